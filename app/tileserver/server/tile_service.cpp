#include "app/tileserver/server/tile_service.h"

#include <QRegularExpression>

namespace app {
namespace {

using Status = QHttpServerResponder::StatusCode;

constexpr std::size_t maxWaitingBlocks = 256;

void sendTile(QHttpServerResponder &responder, const QByteArray &file)
{
    responder.write(file, "image/png");
}

} // namespace

QString TileService::Block::key() const
{
    return QString("%1/%2/%3/%4").arg(style).arg(corner.zoom).arg(corner.x).arg(corner.y);
}

TileService::TileService(std::shared_ptr<const osm::Store> store, const osm::Crop &mapped,
                         qsizetype cacheBytes)
    : m_store(std::move(store)),
      m_mapped(mapped),
      m_server(std::bind_front(&TileService::answer, this)),
      m_blocks(cacheBytes)
{
    // Only labels need blocks of several tiles, and a wide margin.
    m_styles["map"] = {
        std::make_unique<MapRenderer>("map", m_store->gist()), streetMapLayers, {3, 0.3, 12}};
    m_styles["natural"] = {
        std::make_unique<MapRenderer>("natural", m_store->gist()), naturalLayers, {1, 0.02, 13}};
}

QStringList TileService::listen(quint16 port)
{
    const QString origin = m_server.listen(port);
    QStringList templates;
    for (const auto &[name, style] : m_styles)
        templates.append(origin + '/' + name + "/{z}/{x}/{y}.png");
    return templates;
}

void TileService::answer(const QHttpServerRequest &request, QHttpServerResponder &responder)
{
    static const QRegularExpression route(R"(^/(\w+)/(\d{1,9})/(\d{1,9})/(\d{1,9})\.png\z)");
    const QRegularExpressionMatch match = route.match(request.url().path());
    const auto style = m_styles.find(match.captured(1));
    if (style == m_styles.end())
        return refuseRequest(responder, Status::NotFound,
                             tr("Ask for /map/{z}/{x}/{y}.png or /natural/{z}/{x}/{y}.png."));
    if (request.method() != QHttpServerRequest::Method::Get)
        return refuseRequest(responder, Status::MethodNotAllowed, tr("Only GET is served."));
    const osm::TileId tile{match.captured(2).toInt(), match.captured(3).toInt(),
                           match.captured(4).toInt()};
    if (tile.zoom > maxZoom || std::max(tile.x, tile.y) >= 1 << tile.zoom)
        return refuseRequest(responder, Status::BadRequest,
                             tr("z must be 0 to %1, and x and y less than 2^z.").arg(maxZoom));

    const int side = std::min(style->second.needs.blockSide, 1 << tile.zoom);
    const Block block{style->first, {tile.zoom, tile.x / side * side, tile.y / side * side}, side};
    const int index = tile.y % side * side + tile.x % side;
    if (const QByteArrayList *files = m_blocks.object(block.key()))
        return sendTile(responder, files->at(index));
    if (!m_waiters.contains(block.key())) {
        if (m_waiters.size() >= maxWaitingBlocks)
            return refuseRequest(responder, Status::ServiceUnavailable, tr("Too busy; try again."));
        render(block);
    }
    m_waiters[block.key()].push_back({std::move(responder), index});
}

void TileService::render(const Block &block)
{
    m_workers.start([this, block, &style = m_styles.at(block.style)] {
        QByteArrayList files;
        try {
            const osm::Clip clip = clipForTiles(*m_store, m_mapped, block.corner, style.needs);
            files = style.renderer->render(style.layersOf(clip, m_store->gist().projection),
                                           block.corner, block.side);
        } catch (const std::exception &error) {
            qWarning("%s: %s", qPrintable(block.key()), error.what());
        }
        QMetaObject::invokeMethod(this, [this, block, files] { deliver(block, files); });
    });
}

/// No files means that rendering failed.
void TileService::deliver(const Block &block, const QByteArrayList &files)
{
    auto waiters = m_waiters.extract(block.key());
    for (auto &[responder, index] : waiters.mapped()) {
        if (files.isEmpty())
            refuseRequest(responder, Status::InternalServerError, tr("The tile cannot be drawn."));
        else
            sendTile(responder, files[index]);
    }
    qsizetype bytes = 0;
    for (const QByteArray &file : files)
        bytes += file.size();
    if (!files.isEmpty())
        m_blocks.insert(block.key(), new QByteArrayList(files), bytes);
}

} // namespace app
