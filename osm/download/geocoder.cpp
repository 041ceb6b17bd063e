#include "osm/download/geocoder.h"

#include "osm/base/save_file.h"
#include "osm/net/http.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QStandardPaths>
#include <QThread>
#include <QUrlQuery>

namespace osm {
namespace {

QUrl searchUrl(QUrl server, const QString &name)
{
    server = server.adjusted(QUrl::StripTrailingSlash);
    if (!server.fileName().startsWith("search"))
        server.setPath(QDir::cleanPath(server.path() + "/search"));
    QUrlQuery query(server);
    query.addQueryItem("q", QUrl::toPercentEncoding(name));
    query.addQueryItem("format", "jsonv2");
    query.addQueryItem("limit", "5");
    server.setQuery(query);
    return server;
}

/// Nothing if the bytes are no geocoder's answer.
std::optional<std::vector<PlaceMatch>> readMatches(const QByteArray &answer)
{
    const QJsonDocument document = QJsonDocument::fromJson(answer);
    if (!document.isArray())
        return std::nullopt;
    std::vector<PlaceMatch> matches;
    for (const QJsonValue entry : document.array()) {
        bool hasLat = false;
        bool hasLon = false;
        const LatLon center{entry["lat"].toVariant().toDouble(&hasLat),
                            entry["lon"].toVariant().toDouble(&hasLon)};
        if (!hasLat || !hasLon || !isOnEarth(center))
            return std::nullopt;
        const QString description = entry["display_name"].toString().simplified();
        const QString name = entry["name"].toString().simplified();
        matches.push_back(
            {name.isEmpty() ? description.section(',', 0, 0) : name, description, center});
    }
    return matches;
}

/// Whoever asks holds the lock, and waits until a second after the last request's end.
HttpReply askInTurn(const QUrl &url, const QDir &folder, const Job &job)
{
    constexpr int pollMs = 20;
    QLockFile lock(folder.filePath("turn.lock"));
    lock.setStaleLockTime(0);
    while (!lock.tryLock(pollMs) && lock.error() == QLockFile::LockFailedError)
        job.throwIfCanceled();
    QFile stamp(folder.filePath("last-request"));
    const QDateTime last = QFileInfo(stamp).lastModified();
    if (!lock.isLocked() || !stamp.open(QIODevice::Append))
        throw Error(QCoreApplication::translate("osm", "Cannot write in the folder %1.")
                        .arg(folder.path()));
    const auto markTime = qScopeGuard(
        [&] { stamp.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime); });
    while (last.isValid() && std::abs(last.msecsTo(QDateTime::currentDateTimeUtc())) <= 1000) {
        job.throwIfCanceled();
        QThread::msleep(pollMs);
    }
    return HttpClient().send({url}, job);
}

QString geocoderRefusal(int status)
{
    if (status == 403 || status == 429)
        return QCoreApplication::translate("osm", "The geocoder at %1 refused the search (HTTP "
                                                  "status %2). Try later, or use another one.");
    return QCoreApplication::translate("osm", "The geocoder at %1 answered with HTTP status %2.");
}

} // namespace

std::vector<PlaceMatch> geocode(const QString &name, const QUrl &server, const Job &job)
{
    if (name.simplified().isEmpty())
        return {};
    const QUrl url = searchUrl(server, name.simplified());
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation)
                      + "/geocoder");
    const QByteArray key = searchUrl(server, name.simplified().toCaseFolded()).toEncoded();
    QFile kept(
        folder.filePath(QCryptographicHash::hash(key, QCryptographicHash::Sha1).toHex() + ".json"));
    if (kept.open(QIODevice::ReadOnly)) {
        // A name that was not found may be on the map by tomorrow.
        const bool isRecent =
            QFileInfo(kept).lastModified().addDays(1) > QDateTime::currentDateTimeUtc();
        if (const auto matches = readMatches(kept.readAll());
            matches && (isRecent || !matches->empty()))
            return *matches;
        kept.close();
    }

    folder.mkpath(".");
    const HttpReply reply = askInTurn(url, folder, job);
    if (reply.status != 200)
        throw Error(geocoderRefusal(reply.status).arg(url.host(), QString::number(reply.status)));
    const auto matches = readMatches(reply.body);
    if (!matches)
        throw Error(QCoreApplication::translate("osm", "%1 did not answer like a Nominatim server.")
                        .arg(url.host()));
    saveFile(kept.fileName(), reply.body);
    return *matches;
}

QUrl publicNominatimUrl()
{
    return {"https://nominatim.openstreetmap.org/search"};
}

QUrl nominatimPolicyUrl()
{
    return {"https://operations.osmfoundation.org/policies/nominatim/"};
}

} // namespace osm
