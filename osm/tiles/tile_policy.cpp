#include "osm/tiles/tile_policy.h"

#include "osm/tiles/tile_id.h"

#include <QHostAddress>
#include <QRegularExpression>

namespace osm {
namespace {

bool namesThisMachine(const QUrl &url)
{
    return url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
}

} // namespace

bool isLoopback(const QString &urlTemplate)
{
    return namesThisMachine(tileUrl(urlTemplate, {}));
}

bool allowsHeadlessUse(const QString &urlTemplate)
{
    static const QRegularExpression foundationHost(R"((^|\.)(openstreetmap|osm)\.org\.?$)");
    return !tileUrl(urlTemplate, {}).host().contains(foundationHost);
}

bool allowsRedirect(const QUrl &from, const QUrl &to)
{
    const bool isSafe =
        to.scheme() == "https" || (to.scheme() == "http" && from.scheme() == "http");
    return isSafe && namesThisMachine(from) == namesThisMachine(to);
}

} // namespace osm
