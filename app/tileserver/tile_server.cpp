#include "app/tileserver/tile_server.h"

#include "osm/tiles/tile_fetcher.h"
#include "osm/tiles/tile_policy.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace app {
namespace {

constexpr std::chrono::seconds commandDeadline{30};
constexpr std::chrono::seconds builtInDeadline{120}; // it may have a whole region to read
constexpr int probeZoom = 16;

/// Other hosts are passed over: a link in a server's greeting is no consent to contact it.
std::optional<QString> templateInLine(const QString &line)
{
    static const QRegularExpression url(R"(https?://[^\s"'<>()]*[^\s"'<>().,;])");
    QString found = url.match(line).captured();
    if (!found.contains('{'))
        found += found.endsWith('/') ? "{z}/{x}/{y}.png" : "/{z}/{x}/{y}.png";
    return osm::isTileTemplate(found) && osm::isLoopback(found) ? std::optional(found)
                                                                : std::nullopt;
}

} // namespace

TileServer::TileServer(QObject *parent) : QObject(parent)
{
    m_deadlineTimer.setSingleShot(true);
    connect(&m_deadlineTimer, &QTimer::timeout, this, [this] {
        fail(tr("The tile server delivered no tile within %1 seconds: %2.")
                 .arg(QString::number(m_deadlineTimer.interval() / 1000.0), m_lastTrouble));
    });
    connect(&m_process, &ServerProcess::printed, this, &TileServer::learnTemplates);
    connect(&m_process, &ServerProcess::ended, this, &TileServer::onEnded);
}

TileServer::~TileServer() = default;

void TileServer::startBuiltIn(const QString &townPath, osm::LatLon center)
{
    const QString place = QString("%1,%2").arg(center.lat, 0, 'f', 7).arg(center.lon, 0, 'f', 7);
    m_launch = {{QCoreApplication::applicationDirPath() + "/towntour-tiles", "--center=" + place,
                 "--radius=600000", "--", townPath},
                {},
                center,
                builtInDeadline};
    restart();
}

void TileServer::startCommand(const QString &commandLine, const QString &urlTemplate,
                              osm::LatLon center)
{
    m_launch = {QProcess::splitCommand(commandLine), urlTemplate, center, commandDeadline};
    restart();
}

void TileServer::restart()
{
    if (!m_launch)
        return;
    stop();
    m_state = State::Queued;
    QTimer::singleShot(0, this, &TileServer::launchIfQueued);
}

void TileServer::stop()
{
    m_state = State::Stopped;
    endProbe();
    m_process.stop();
}

QString TileServer::urlTemplate(const QString &style) const
{
    if (!isReady())
        return {};
    return m_templates.filter('/' + style + "/{z}").value(0, m_templates.first());
}

/// The last server must be gone first, because the next may need its port.
void TileServer::launchIfQueued()
{
    if (m_state != State::Queued || m_process.isRunning())
        return;
    m_state = State::Starting;
    m_templates.clear();
    if (m_launch->command.isEmpty()) {
        fail(tr("The tile server command is empty."));
        return;
    }
    m_lastTrouble = tr("it printed no loopback URL");
    m_deadlineTimer.start(m_deadline.value_or(m_launch->deadline));
    m_process.start(m_launch->command.first(), m_launch->command.sliced(1));
    if (m_state == State::Starting && !m_launch->urlTemplate.isEmpty()) {
        m_templates = {m_launch->urlTemplate};
        probe();
    }
}

void TileServer::learnTemplates(const QStringList &lines)
{
    if (m_state != State::Starting || !m_launch->urlTemplate.isEmpty())
        return;
    for (const QString &line : lines) {
        if (const auto found = templateInLine(line))
            m_templates.append(*found);
    }
    if (!m_probe && !m_templates.isEmpty())
        probe();
}

void TileServer::probe()
{
    m_lastTrouble = tr("it does not answer");
    m_probe = new osm::TileFetcher(m_templates.first(), {},
                                   {.firstRetry = std::chrono::milliseconds(50),
                                    .longestRetry = std::chrono::milliseconds(500)});
    m_probe->setParent(this);
    connect(m_probe, &osm::TileFetcher::arrived, this, [this] {
        endProbe();
        m_state = State::Ready;
        emit ready();
    });
    connect(m_probe, &osm::TileFetcher::failed, this,
            [this](osm::TileId, const QString &reason) { m_lastTrouble = reason; });
    connect(m_probe, &osm::TileFetcher::stopped, this, &TileServer::fail);
    const osm::Vec2 position = osm::toTileGrid(m_launch->center, probeZoom);
    m_probe->want({{probeZoom, int(position.x), int(position.y)}});
}

void TileServer::endProbe()
{
    m_deadlineTimer.stop();
    if (osm::TileFetcher *probe = std::exchange(m_probe, nullptr)) {
        probe->disconnect(this);
        probe->want({});
        probe->deleteLater();
    }
}

void TileServer::onEnded(const QString &reason)
{
    if (m_state == State::Queued)
        QTimer::singleShot(0, this, &TileServer::launchIfQueued);
    else if (m_state != State::Stopped)
        fail(reason);
}

void TileServer::fail(const QString &reason)
{
    QStringList lines = m_process.lastLines();
    lines.removeIf([this](const QString &line) { return m_templates.contains(line); });
    lines.prepend(reason);
    stop();
    emit failed(lines.join('\n'));
}

} // namespace app
