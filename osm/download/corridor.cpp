#include "osm/download/corridor.h"

#include "osm/base/save_file.h"
#include "osm/download/ask_overpass.h"
#include "osm/download/overpass_reply.h"
#include "osm/geometry/polygon.h"
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QSaveFile>
#include <QStandardPaths>

namespace osm {
namespace {

QString digestOf(const QString &text)
{
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex();
}

DegreeBox joined(const DegreeBox &a, const DegreeBox &b)
{
    return {std::min(a.south, b.south), turnDeg(a.west, b.west) < 0 ? b.west : a.west,
            std::max(a.north, b.north), turnDeg(a.east, b.east) > 0 ? b.east : a.east};
}

DegreeBox degreesOf(const Box &box, const Projection &projection)
{
    const auto pointAt = [&](Vec2 point) {
        const LatLon place = projection.toLatLon(point);
        return DegreeBox{place.lat, place.lon, place.lat, place.lon};
    };
    DegreeBox degrees = pointAt(box.center());
    for (const Vec2 corner : rectangle(box).outer)
        degrees = joined(degrees, pointAt(corner));
    return degrees;
}

/// Adds boxes for what those before them leave out, as a way home on the same road needs none.
void cover(const Polyline &line, std::vector<Box> &boxes)
{
    constexpr double halfWidthM = 700;
    constexpr double longestM = 5000;
    constexpr double stepM = 100;
    Box open;
    const auto close = [&] {
        if (!open.isEmpty())
            boxes.push_back(std::exchange(open, {}).grown(halfWidthM));
        if (boxes.size() > Corridor::mostPieces)
            throw Error(QCoreApplication::translate(
                            "osm", "The ride needs more than the limit of %1 pieces of map, or "
                                   "about %2 km. Open a regional "
                                   "extract instead, such as one from download.geofabrik.de.")
                            .arg(Corridor::mostPieces)
                            .arg(Corridor::mostPieces * longestM / 1000));
    };
    for (std::size_t i = 1; i < line.size(); ++i) {
        const int steps = 1 + int(distance(line[i - 1], line[i]) / stepM);
        for (int step = 0; step <= steps; ++step) {
            const Vec2 point = mix(line[i - 1], line[i], double(step) / steps);
            if (std::ranges::any_of(boxes, [&](const Box &box) {
                    return box.grown(2 * stepM - halfWidthM).contains(point);
                }))
                continue;
            Box wider = open;
            wider.add(point);
            if (length(wider.size()) > longestM)
                close();
            open.add(point);
        }
    }
    close();
}

} // namespace

Corridor Corridor::along(const std::vector<std::vector<LatLon>> &stretches)
{
    const Projection projection(stretches.front().front());
    std::vector<Box> boxes;
    for (const std::vector<LatLon> &stretch : stretches) {
        Polyline line;
        for (const LatLon place : stretch)
            line.push_back(projection.toLocal(place));
        cover(line, boxes);
    }

    Corridor corridor;
    Box all;
    QString names;
    for (const Box &box : boxes) {
        all.join(box);
        names += OverpassQuery{corridor.pieces.emplace_back(degreesOf(box, projection)), {}}.text();
    }
    corridor.place = {"ride " + digestOf(names).left(8),
                      {},
                      projection.toLatLon(all.center()),
                      length(all.size()) / 2};
    return corridor;
}

void downloadCorridor(const Corridor &corridor, const QUrl &overpass, const QString &outPath,
                      const Job &job, std::chrono::milliseconds firstWait)
{
    constexpr int keptDays = 7;
    QFileInfo(outPath).dir().mkpath(".");
    checkSavable(outPath);
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/pieces");
    folder.mkpath(".");
    for (const QFileInfo &old : folder.entryInfoList(QDir::Files)) {
        if (old.lastModified().daysTo(QDateTime::currentDateTime()) > keptDays)
            QFile::remove(old.filePath());
    }

    QStringList paths;
    DegreeBox all = corridor.pieces.front();
    const double share = 0.95 / double(corridor.pieces.size());
    for (bool hasAsked = false; const DegreeBox &box : corridor.pieces) {
        all = joined(all, box);
        const OverpassQuery query{
            box, {(box.south + box.north) / 2, box.west + turnDeg(box.west, box.east) / 2}};
        const Job part = job.part(double(paths.size()) * share, double(paths.size() + 1) * share);
        paths += folder.filePath(digestOf(overpass.toString() + query.text()) + ".osm");
        if (QFileInfo::exists(paths.last()))
            continue;
        if (std::exchange(hasAsked, true))
            job.wait(firstWait / 5, QCoreApplication::translate("osm", "Piece %1 of %2…")
                                        .arg(paths.size())
                                        .arg(corridor.pieces.size()));
        try {
            saveFile(paths.last(),
                     townXmlOf(askOverpass(query, overpass, firstWait, part.part(0, 0.9)), box,
                               part.part(0.9, 1)));
        } catch (const Error &error) {
            throw Error(QCoreApplication::translate(
                            "osm", "Piece %1 of %2: %3 The next attempt goes on from here.")
                            .arg(QString::number(paths.size()),
                                 QString::number(corridor.pieces.size()), error.message()));
        }
    }

    QStringList filled = paths;
    filled.removeIf([](const QString &path) { return QFileInfo(path).size() == 0; });
    if (!filled.isEmpty()) {
        QSaveFile file(outPath);
        if (file.open(QIODevice::WriteOnly))
            joinTownXml(filled, all, file, job);
        if (!file.commit())
            throw cannotWrite(outPath, file.errorString());
    }
    for (const QString &path : std::as_const(paths))
        QFile::remove(path);
    if (filled.isEmpty())
        throw noMapDataThere();
}

} // namespace osm
