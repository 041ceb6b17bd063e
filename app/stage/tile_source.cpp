#include "app/stage/tile_source.h"

namespace app {

TileSource::TileSource()
{
    connect(&m_server, &TileServer::ready, this, [this] { setState(State::Served); });
    connect(&m_server, &TileServer::failed, this, [this](const QString &reason) {
        setState(State::Off);
        emit failed(reason);
    });
}

void TileSource::configure(const TileSourceSettings &settings, const World &world)
{

    const bool isBuiltIn = settings.url.isEmpty() && settings.serverCommand.isEmpty();
    const bool isSame = m_settings && m_settings->url == settings.url
                        && m_settings->serverCommand == settings.serverCommand
                        && (!isBuiltIn || m_store.lock() == world.store);
    m_settings = settings;
    m_townPath = world.townPath;
    m_center = world.center;
    m_store = world.store;
    if (!isSame)
        restart();
}

QString TileSource::groundUrl(GroundStyle ground) const
{
    if (m_state == State::Served)
        return m_server.urlTemplate(ground == GroundStyle::Map ? "map" : "natural");
    return m_state == State::Remote ? m_settings->url : QString();
}

void TileSource::restart()
{
    m_server.stop();
    const bool hasNoMap = m_townPath.isEmpty() && m_settings && m_settings->url.isEmpty()
                          && m_settings->serverCommand.isEmpty();
    if (!m_settings || m_settings->url == "none" || hasNoMap) {
        setState(State::Off);
    } else if (!m_settings->serverCommand.isEmpty()) {
        setState(State::Starting);
        m_server.startCommand(m_settings->serverCommand, m_settings->url, m_center);
    } else if (m_settings->url.isEmpty()) {
        setState(State::Starting);
        m_server.startBuiltIn(m_townPath, m_center);
    } else {
        setState(State::Remote);
    }
}

void TileSource::giveUp()
{
    m_server.stop();
    setState(State::Off);
}

void TileSource::setState(State state)
{
    m_state = state;
    emit changed();
}

} // namespace app
