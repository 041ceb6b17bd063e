#include "osm/elevation/terrarium_tiles.h"

#include "osm/base/save_file.h"
#include "osm/elevation/elevation_source.h"
#include "osm/tiles/tile_policy.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QImage>
#include <QStandardPaths>

namespace osm {
namespace {

/// Empty unless the bytes are a square picture of plausible heights.
Grid decodeTerrarium(const QByteArray &bytes)
{
    const QImage image = QImage::fromData(bytes).convertToFormat(QImage::Format_ARGB32);
    if (image.size() != QSize(256, 256) && image.size() != QSize(512, 512))
        return {};
    Grid grid(image.width(), image.height());
    std::size_t implausible = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = pixels[x];
            if (qAlpha(pixel) == 0 || (pixel & RGB_MASK) == 0)
                continue;
            grid.at(x, y) =
                heightOrVoid(256.0 * qRed(pixel) + qGreen(pixel) + qBlue(pixel) / 256.0 - 32768);
            implausible += Grid::isVoid(grid.at(x, y));
        }
    }
    return implausible > grid.cells().size() / 2 ? Grid() : grid;
}

/// Keeps to the pauses that a server asks for, unless they are too long to wait.
HttpReply sendPolitely(HttpClient &http, const QUrl &url, const Job &job)
{
    constexpr int mostAttempts = 3;
    for (int attempt = 1;; ++attempt) {
        const auto pause =
            std::chrono::ceil<std::chrono::seconds>(pauseOf(url).remainingTimeAsDuration());
        const QString request = QCoreApplication::translate("osm", "%1 asks for a pause of %2 s.")
                                    .arg(url.host())
                                    .arg(pause.count());
        if (pause > longestTilePause)
            throw Error(request);
        if (pause.count() > 0)
            job.wait(pause, request);
        HttpReply reply = http.send({url}, job);
        const bool asksForPause = reply.retryAfter && (reply.status == 429 || reply.status == 503);
        if (asksForPause)
            pauseServer(url, *reply.retryAfter);
        if (!asksForPause || attempt == mostAttempts)
            return reply;
    }
}

} // namespace

TerrariumTiles::TerrariumTiles(const QString &urlTemplate, Consent consent)
    : m_urlTemplate(urlTemplate),
      m_consent(std::move(consent)),
      m_folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/terrain/"
               + QCryptographicHash::hash(urlTemplate.toUtf8(), QCryptographicHash::Sha1).toHex())
{
}

const Grid &TerrariumTiles::tile(TileId id, const Job &job)
{
    if (!m_tiles.contains(id))
        m_tiles.emplace(id, load(id, job));
    return m_tiles.at(id);
}

void TerrariumTiles::keepAbsences()
{
    for (const TileId id : std::exchange(m_absent, {}))
        keep(id, {});
}

void TerrariumTiles::rest()
{
    std::erase_if(m_tiles, [](const auto &tile) { return tile.second.width() > 0; });
    m_http.reset();
}

QString TerrariumTiles::pathOf(TileId id) const
{
    return m_folder.filePath(QString("%1-%2-%3").arg(id.zoom).arg(id.x).arg(id.y));
}

void TerrariumTiles::checkConsent() const
{
    if (const QString host = tileUrl(m_urlTemplate, {}).host(); !m_consent.allows(host))
        throw NeedsConsent(host);
}

Grid TerrariumTiles::keptTile(TileId id) const
{
    QFile kept(pathOf(id));
    return kept.open(QIODevice::ReadOnly) ? decodeTerrarium(kept.readAll()) : Grid();
}

Grid TerrariumTiles::pieceTogether(TileId id, int levels) const
{
    Grid whole;
    for (int quarter = 0; quarter < 4 && levels > 0 && id.zoom < deepestZoom; ++quarter) {
        const TileId child = id.child(quarter);
        const Grid part = isKept(child) ? keptTile(child) : pieceTogether(child, levels - 1);
        if (whole.width() == 0)
            whole = Grid(part.width(), part.height());
        const int half = part.width() == whole.width() ? part.width() / 2 : 0;
        for (int y = 0; y < half; ++y) {
            for (int x = 0; x < half; ++x)
                whole.at(child.x % 2 * half + x, child.y % 2 * half + y) =
                    (part.at(2 * x, 2 * y) + part.at(2 * x + 1, 2 * y) + part.at(2 * x, 2 * y + 1)
                     + part.at(2 * x + 1, 2 * y + 1))
                    / 4;
        }
    }
    return whole;
}

Grid TerrariumTiles::load(TileId id, const Job &job)
{
    if (Grid kept = keptTile(id);
        kept.width() > 0 || (isKept(id) && QFileInfo(pathOf(id)).size() == 0))
        return kept;
    const std::optional<HttpReply> reply = ask(id, job);
    if (!reply)
        return pieceTogether(id, 3);
    if (reply->status != 200) {
        m_absent.push_back(id);
        return {};
    }
    Grid grid = decodeTerrarium(reply->body);
    if (grid.width() == 0)
        throw Error(
            QCoreApplication::translate(
                "osm",
                "%1 is not a Terrarium tile: a PNG or WebP of heights, 256 or 512 pixels wide.")
                .arg(tileUrl(m_urlTemplate, id).toDisplayString(QUrl::RemoveQuery)));
    keep(id, reply->body);
    return grid;
}

std::optional<HttpReply> TerrariumTiles::ask(TileId id, const Job &job)
{
    const QUrl url = tileUrl(m_urlTemplate, id);
    if (!m_failure.isEmpty() || !m_consent.allows(url.host()))
        return std::nullopt;
    try {
        HttpReply reply = sendPolitely(m_http ? *m_http : m_http.emplace(), url, job);
        if (reply.status == 200 || reply.status == 204 || reply.status == 404)
            return reply;
        m_failure = QCoreApplication::translate("osm", "%1 answered with HTTP status %2.")
                        .arg(url.host(), QString::number(reply.status));
    } catch (const Error &error) {
        m_failure = error.message();
    }
    return std::nullopt;
}

void TerrariumTiles::keep(TileId id, const QByteArray &bytes)
{
    m_folder.mkpath(".");
    saveFile(pathOf(id), bytes);
}

} // namespace osm
