#pragma once

#include "app/tileserver/server_process.h"
#include "osm/geometry/projection.h"

#include <QTimer>
#include <optional>

namespace osm {
class TileFetcher;
}

namespace app {

/// Starts a tile server, proves that it serves, and watches it. No call waits, and each start is
/// answered from the event loop by ready() or failed(); failed() may also follow ready().
class TileServer : public QObject {
    Q_OBJECT

public:
    explicit TileServer(QObject *parent = nullptr);
    ~TileServer() override;

    /// Runs towntour-tiles.
    void startBuiltIn(const QString &townPath, osm::LatLon center);

    /// Runs a command without a shell. If `urlTemplate` is empty, the command must print a loopback
    /// template or base URL.
    void startCommand(const QString &commandLine, const QString &urlTemplate, osm::LatLon center);

    void restart();
    void stop();

    /// How long a server may take to deliver its first tile, in place of the defaults.
    void setDeadline(std::chrono::milliseconds deadline) { m_deadline = deadline; }

    bool isReady() const { return m_state == State::Ready; }
    qint64 processId() const { return m_process.processId(); }

    /// For "map" or "natural"; a server without that style gives its first. Empty until ready.
    QString urlTemplate(const QString &style) const;

signals:
    void ready();
    void failed(const QString &reason);

private:
    enum class State { Stopped, Queued, Starting, Ready };
    struct Launch {
        QStringList command;
        QString urlTemplate;
        osm::LatLon center;
        std::chrono::milliseconds deadline;
    };

    void launchIfQueued();
    void learnTemplates(const QStringList &lines);
    void probe();
    void endProbe();
    void onEnded(const QString &reason);
    void fail(const QString &reason);

    State m_state = State::Stopped;
    std::optional<Launch> m_launch;
    std::optional<std::chrono::milliseconds> m_deadline;
    ServerProcess m_process;
    QTimer m_deadlineTimer;
    QStringList m_templates;
    osm::TileFetcher *m_probe = nullptr;
    QString m_lastTrouble;
};

} // namespace app
