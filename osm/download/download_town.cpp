#include "osm/download/download_town.h"

#include "osm/base/save_file.h"
#include "osm/download/ask_overpass.h"
#include "osm/download/overpass_reply.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace osm {
namespace {

DegreeBox boxToDownload(const PlaceMatch &place)
{
    constexpr double marginM = 100; // so that streets and shores run on past the crop's edge
    constexpr double maxLatitudeDeg = 85;
    if (std::isnan(place.radiusM) || place.radiusM <= 0 || place.radiusM > maxDownloadRadiusM)
        throw Error(QCoreApplication::translate(
                        "osm", "A download's radius must be above 0 and at most %1 m. For a larger "
                               "area, open a regional extract instead.")
                        .arg(maxDownloadRadiusM));
    if (!isOnEarth(place.center) || std::abs(place.center.lat) > maxLatitudeDeg)
        throw Error(QCoreApplication::translate(
                        "osm", "Only places within %1° of the equator can be downloaded.")
                        .arg(maxLatitudeDeg));
    return DegreeBox::around(place.center, place.radiusM + marginM);
}

QString downloadsFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/towns";
}

} // namespace

QUrl defaultOverpassUrl()
{
    return {"https://overpass-api.de/api/interpreter"};
}

void downloadTown(const PlaceMatch &place, const QUrl &overpass, const QString &outPath,
                  const Job &job, std::chrono::milliseconds firstWait)
{
    const DegreeBox box = boxToDownload(place);
    QFileInfo(outPath).dir().mkpath(".");
    checkSavable(outPath);

    const HttpReply reply = askOverpass({box, place.center}, overpass, firstWait, job.part(0, 0.9));
    const QByteArray town = townXmlOf(reply, box, job.part(0.9, 1));
    if (town.isEmpty())
        throw noMapDataThere();
    job.report(1);
    saveFile(outPath, town);
}

QString downloadPath(const PlaceMatch &place)
{
    const QString name = foldedName(place.name).left(40);
    const bool hasLetters = std::ranges::any_of(name, [](QChar c) { return c.isLetter(); });
    return downloadsFolder() + '/' + (hasLetters ? name : "place")
           + QString::asprintf("_%.4f_%.4f_%.0fm.osm", place.center.lat, place.center.lon,
                               place.radiusM);
}

QMap<QString, PlaceMatch> keptDownloads()
{
    static const QRegularExpression named(R"(^(.*)_(-?[\d.]+)_(-?[\d.]+)_(\d+)m\.osm$)");
    QMap<QString, PlaceMatch> places;
    for (const QFileInfo &file : QDir(downloadsFolder()).entryInfoList(QDir::Files)) {
        if (const auto match = named.match(file.fileName()); match.hasMatch())
            places[file.filePath()] = {match.captured(1),
                                       {},
                                       {match.captured(2).toDouble(), match.captured(3).toDouble()},
                                       match.captured(4).toDouble()};
    }
    return places;
}

} // namespace osm
