#include "osm/tiles/tile_policy.h"

#include "osm/net/http.h"
#include "osm/tiles/tile_id.h"

#include <QRegularExpression>
#include <map>
#include <mutex>

namespace osm {
namespace {

bool isOsmServer(const QUrl &url)
{
    static const QRegularExpression foundationHost(R"((^|\.)(openstreetmap|osm)\.org\.?$)");
    return url.host().contains(foundationHost);
}

struct ServerPauses {
    std::mutex mutex;
    std::map<QString, QDeadlineTimer> ends;
};

ServerPauses &serverPauses()
{
    static ServerPauses all;
    return all;
}

} // namespace

bool isLoopback(const QString &urlTemplate)
{
    return namesThisMachine(tileUrl(urlTemplate, {}));
}

bool allowsBulkUse(const QString &urlTemplate)
{
    return !isOsmServer(tileUrl(urlTemplate, {}));
}

bool isPlainHttpToOsm(const QUrl &url)
{
    return url.scheme() == "http" && isOsmServer(url);
}

void pauseServer(const QUrl &url, std::chrono::milliseconds duration)
{
    const std::scoped_lock lock(serverPauses().mutex);
    QDeadlineTimer &end = serverPauses().ends[url.authority()];
    end = std::max(end, QDeadlineTimer(duration, Qt::PreciseTimer));
}

QDeadlineTimer pauseOf(const QUrl &url)
{
    const std::scoped_lock lock(serverPauses().mutex);
    return serverPauses().ends[url.authority()];
}

} // namespace osm
