#include "tour/track/track.h"

#include "osm/base/unpacked_file.h"
#include "osm/geometry/polygon.h"
#include "tour/curves/samples.h"
#include "tour/track/clean_fixes.h"
#include "tour/track/track_formats.h"

#include "tour/track/nature.h"
#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <ranges>

namespace tour {
namespace {

bool isFit(const QByteArray &head)
{
    return head.mid(8, 4) == ".FIT";
}

Track readContent(const QString &path, const osm::Job &job)
{
    constexpr qint64 mostBytes = 200'000'000;
    osm::UnpackedFile content(path, mostBytes, job);
    if (content.members().size() > 1 && content.members().first() != "doc.kml")
        throw osm::Error(QCoreApplication::translate(
            "tour", "the archive holds several files; unpack the one with the ride"));
    const QByteArray head = content.peek(4096);
    const QString start = QTextStream(head).readAll().trimmed();
    if (isFit(head))
        return readFitTrack(content.readAll(), job);
    if (start.startsWith('<'))
        return readXmlTrack(content);
    if (start.startsWith('{'))
        return readGeoJsonTrack(QTextStream(content.readAll()).readAll().toUtf8());
    throw osm::Error(start.isEmpty() ? QCoreApplication::translate("tour", "the file is empty")
                                     : QCoreApplication::translate(
                                           "tour", "it is not GPX, FIT, TCX, KML or GeoJSON"));
}

bool looksLikeTrack(const QByteArray &head)
{
    static const QRegularExpression trackOnly("<(\\w+:)?(gpx|TrainingCenterDatabase)\\b");
    static const QRegularExpression line("LineString[\">]|<(\\w+:)?Track>");
    static const QRegularExpression mapped(
        "Polygon[\">]|\"(highway|building|railway|waterway|fclass|subtype)\"");
    const QString text = QTextStream(head).readAll();
    return isFit(head) || text.contains(trackOnly)
           || (text.contains(line) && !text.contains(mapped));
}

} // namespace

Track readTrack(const QString &path, const osm::Job &job)
{
    try {
        Track track = readContent(path, job);
        track.isRecorded =
            std::ranges::count_if(track.fixes, [](const Fix &fix) { return fix.timeS.has_value(); })
            >= 2;
        track.warnings += cleanFixes(track.fixes);
        if (track.fixes.size() < 2)
            throw osm::Error(QCoreApplication::translate(
                "tour", "it has no track or route of two or more points"));
        track.hasClock = track.isRecorded && !hasPlannedTimes(track.fixes);
        track.travel = travelOf(track.sport, track.fixes);
        return track;
    } catch (const osm::Error &error) {
        throw osm::Error(QCoreApplication::translate("tour", "Cannot read the track %1: %2")
                             .arg(path, error.message()));
    }
}

Track readTracks(const QStringList &paths, const osm::Job &job)
{
    std::vector<Track> tracks;
    std::size_t fixCount = 0;
    for (const QString &path : paths) {
        job.report(double(tracks.size()) / double(paths.size()));
        fixCount += tracks.emplace_back(readTrack(path, job)).fixes.size();
        if (fixCount > mostFixes)
            throw osm::Error(
                QCoreApplication::translate(
                    "tour", "The tracks together have more than the limit of %L1 points.")
                    .arg(mostFixes));
        for (QString &warning : tracks.back().warnings)
            warning.prepend(paths.size() > 1 ? QFileInfo(path).fileName() + ": " : QString());
    }
    if (std::ranges::all_of(tracks, &Track::hasClock))
        std::ranges::stable_sort(tracks, {},
                                 [](const Track &track) { return track.fixes.front().timeS; });

    Track all = std::move(tracks.front());
    for (Track &next : tracks | std::views::drop(1)) {
        next.fixes.front().startsFile = true;
        next.fixes.front().followsGap = true;
        std::ranges::copy(next.fixes, std::back_inserter(all.fixes));
        std::ranges::copy(next.waypoints, std::back_inserter(all.waypoints));
        all.warnings += next.warnings;
        all.isRecorded |= next.isRecorded;
        all.hasClock &= next.hasClock;
        all.travel = all.travel ? all.travel : next.travel;
    }
    return all;
}

bool isTrackFile(const QString &path)
{
    constexpr qint64 headBytes = 1 << 18;
    if (QDir::match("*.gpx *.fit *.tcx", QFileInfo(path).fileName()))
        return true;
    try {
        return QFileInfo(path).isFile()
               && looksLikeTrack(
                   osm::UnpackedFile(path, std::numeric_limits<qint64>::max()).read(headBytes));
    } catch (const osm::Error &) {
        return false;
    }
}

TrackFrame frameTrack(const std::vector<osm::LatLon> &track, double townRadiusM, double hiddenM,
                      const std::function<bool(osm::LatLon)> &isOnMap)
{
    constexpr double leastRadiusM = 100;
    constexpr double mostRadiusM = 3000;
    constexpr double marginM = 80;
    if (track.size() < 2)
        return {track.empty() ? osm::LatLon{} : track.front(), leastRadiusM};

    const osm::Projection projection(track[track.size() / 2]);
    std::vector<Vec3> line;
    osm::Box bounds;
    for (const osm::LatLon place : track) {
        line.push_back(atHeight(projection.toLocal(place), 0));
        bounds.add(line.back().xy());
    }
    double radiusM = 0;
    for (const Vec3 &point : line)
        radiusM = std::max(radiusM, distance(point.xy(), bounds.center()));
    if (radiusM < mostRadiusM) {
        return {projection.toLatLon(bounds.center()),
                std::clamp(std::ceil(radiusM + marginM), leastRadiusM, mostRadiusM)};
    }
    const std::vector<double> distancesM = distancesAlong(line);
    const double firstM = std::min(hiddenM + townRadiusM / 2, distancesM.back() / 2);
    const auto after = track.begin() + std::lround(positionOf(distancesM, firstM));
    const auto onMap = std::find_if(after, track.end(), isOnMap);
    return {onMap == track.end() ? *after : *onMap, townRadiusM};
}

} // namespace tour
