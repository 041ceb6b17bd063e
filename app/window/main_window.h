#pragma once

#include "app/window/run_window.h"

#include <QQmlApplicationEngine>

class QQuickWindow;

namespace app {

class Session;

/// A session with its QML. It remembers its place on screen and the user's settings as it ends.
class MainWindow {
public:
    /// It starts to load the town, so that this overlaps the loading of the QML.
    explicit MainWindow(const WindowRequest &request);
    ~MainWindow();
    Q_DISABLE_COPY_MOVE(MainWindow)

    Session &session() { return *m_session; }

    /// Call it once. Throws osm::Error if the QML cannot be loaded.
    QQuickWindow &show();

private:
    WindowRequest m_request;
    Settings m_startSettings;
    std::unique_ptr<Session> m_session;
    QQmlApplicationEngine m_engine;
    QQuickWindow *m_window = nullptr;
};

} // namespace app
