#include "app/tileserver/tile_relay.h"

#include <QBuffer>
#include <QImage>
#include <QRegularExpression>
#include <QUuid>

namespace app {
namespace {

/// An error would only make QtLocation ask again.
const QByteArray &blankTile()
{
    static const QByteArray png = [] {
        QImage clear(256, 256, QImage::Format_ARGB32);
        clear.fill(Qt::transparent);
        QBuffer file;
        clear.save(&file, "png");
        return file.data();
    }();
    return png;
}

} // namespace

TileRelay::TileRelay(const QString &urlTemplate)
    : m_fetcher(urlTemplate),
      m_server(std::bind_front(&TileRelay::answer, this)),
      m_origin(m_server.listen(0)),
      m_secretPath('/' + QUuid::createUuid().toString(QUuid::Id128) + '/')
{
    connect(m_fetcher.source(), &osm::TileFetcher::arrived, this,
            [this](osm::TileId tile, const osm::TileImage &, const QByteArray &file) {
                deliver(tile, file);
            });
    connect(m_fetcher.source(), &osm::TileFetcher::failed, this,
            [this](osm::TileId tile, const QString &, bool isFinal) {
                if (isFinal)
                    deliver(tile, blankTile());
            });
    connect(m_fetcher.source(), &osm::TileFetcher::stopped, this, [this] {
        m_isStopped = true;
        while (!m_waiters.empty())
            deliver(m_waiters.front().tile, blankTile());
    });
}

void TileRelay::answer(const QHttpServerRequest &request, QHttpServerResponder &responder)
{
    constexpr std::size_t mostWaiters = 32; // QtLocation drops a request without a word
    static const QRegularExpression route(R"(^(/\w+/)([12]?\d)/(\d{1,9})/(\d{1,9})\.png\z)");
    const QRegularExpressionMatch match = route.match(request.url().path());
    if (match.captured(1) != m_secretPath)
        return responder.write(QHttpServerResponder::StatusCode::NotFound);
    const osm::TileId tile{match.captured(2).toInt(), match.captured(3).toInt(),
                           match.captured(4).toInt()};
    m_waiters.push_front({tile, std::move(responder)});
    if (m_isStopped || m_waiters.size() > mostWaiters)
        deliver(m_waiters.back().tile, blankTile());
    askForWaiters();
}

void TileRelay::deliver(osm::TileId tile, const QByteArray &file)
{
    std::list<Waiter> served;
    for (auto waiter = m_waiters.begin(); waiter != m_waiters.end();) {
        if (const auto current = waiter++; current->tile == tile)
            served.splice(served.end(), m_waiters, current);
    }
    askForWaiters();
    for (Waiter &waiter : served)
        waiter.responder.write(file, "image/png");
}

void TileRelay::askForWaiters()
{
    std::vector<osm::TileId> tiles;
    for (const Waiter &waiter : m_waiters)
        tiles.push_back(waiter.tile);
    m_fetcher.want(tiles);
}

} // namespace app
