#include "osm/elevation/terrarium_tiles.h"

#include "osm/base/save_file.h"
#include "osm/tiles/tile_policy.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QImage>
#include <QStandardPaths>

namespace osm {
namespace {

/// Empty unless the bytes are a square picture of plausible heights.
HeightGrid decodeTerrarium(const QByteArray &bytes)
{
    const QImage image = QImage::fromData(bytes).convertToFormat(QImage::Format_ARGB32);
    if (image.size() != QSize(256, 256) && image.size() != QSize(512, 512))
        return {};
    HeightGrid grid(image.width(), image.height());
    std::size_t implausible = 0;
    for (int y = 0; y < image.height(); ++y) {
        const auto *pixels = reinterpret_cast<const QRgb *>(image.constScanLine(y));
        for (int x = 0; x < image.width(); ++x) {
            const QRgb pixel = pixels[x];
            if (qAlpha(pixel) == 0 || (pixel & RGB_MASK) == 0)
                continue;
            grid.at(x, y) = HeightGrid::heightOrVoid(256.0 * qRed(pixel) + qGreen(pixel)
                                                     + qBlue(pixel) / 256.0 - 32768);
            implausible += HeightGrid::isVoid(grid.at(x, y));
        }
    }
    return implausible > grid.cells().size() / 2 ? HeightGrid() : grid;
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

const HeightGrid &TerrariumTiles::tile(TileId id, const Job &job)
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

QString TerrariumTiles::pathOf(TileId id) const
{
    return m_folder.filePath(QString("%1-%2-%3").arg(id.zoom).arg(id.x).arg(id.y));
}

HeightGrid TerrariumTiles::load(TileId id, const Job &job)
{
    if (QFile kept(pathOf(id)); kept.open(QIODevice::ReadOnly)) {
        HeightGrid grid = decodeTerrarium(kept.readAll());
        if (kept.size() == 0 || grid.width() > 0)
            return grid;
    }
    const std::optional<HttpReply> reply = ask(id, job);
    if (!reply)
        return {};
    if (reply->status != 200) {
        m_absent.push_back(id);
        return {};
    }
    HeightGrid grid = decodeTerrarium(reply->body);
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
    if (!m_failure.isEmpty())
        return std::nullopt;
    const QUrl url = tileUrl(m_urlTemplate, id);
    if (!m_consent.allows(url.host()))
        throw NeedsConsent(url.host());
    try {
        HttpReply reply = sendPolitely(m_http, url, job);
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
