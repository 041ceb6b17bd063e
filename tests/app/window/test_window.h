#pragma once

#include "app/models/session.h"
#include "app/window/main_window.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QQuickItem>
#include <QQuickWindow>

namespace testing {

/// Generous, because a software renderer may share its cores with other tests.
constexpr int patienceMs = 30'000;

#define EVENTUALLY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, testing::patienceMs)

QString smallTownPath();

/// A small town in a small window, at low quality and without tiles.
app::WindowRequest smallRequest();

/// The same, in cathedralTown().
app::WindowRequest cathedralRequest();

/// A suite whose cases start with no remembered settings, and fail on any Qt or QML warning.
class WindowSuite : public QObject {
    Q_OBJECT

private slots:
    void init();
};

/// The real window, driven as a user would. It is ready once its town is on screen.
class TestWindow {
public:
    explicit TestWindow(const app::WindowRequest &request = smallRequest());

    app::Session &session() { return m_main.session(); }
    QQuickWindow &window() { return m_window; }
    const app::World &world() { return *session().stage()->world(); }
    const app::Settings &settings() { return session().document().settings(); }
    tour::Pose pose() { return session().stage()->moment().pose; }

    /// Every visible item, those of dialogs included.
    QList<QQuickItem *> items() const;

    /// The first visible one with this object name or text; null if there is none.
    QQuickItem *find(const QString &name) const;

    /// These wait for the item, and end the test if it does not come.
    QQuickItem &item(const QString &name);
    QPoint pointIn(const QString &name, double across = 0.5, double down = 0.5);
    void click(const QString &name, double across = 0.5, double down = 0.5);

    void clickAt(QPoint pixel);
    void drag(QPoint from, QPoint step, Qt::MouseButton button = Qt::LeftButton);
    void wheel(QPoint pixel, int notches);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString &text);
    /// Into the field with this name, over what it holds, and then Return.
    void enter(const QString &name, const QString &text);
    void drop(const QStringList &paths);

    /// The one that this window started, if it runs.
    void killTileServer();

    QPoint pixelOf(const osm::Vec3 &point);
    void waitForFrame();

    /// Until the town on screen is the one that the settings ask for.
    void waitForWorld();

private:
    app::MainWindow m_main;
    QQuickWindow &m_window;
};

} // namespace testing
