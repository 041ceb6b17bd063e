#include "osm/read/read_clip.h"

#include "osm/read/add_geometry.h"
#include "osm/read/add_points.h"
#include "osm/read/add_water.h"
#include "osm/read/data_bounds.h"
#include "osm/read/find_core.h"
#include "osm/read/landmarks.h"
#include "osm/read/load_around.h"
#include "osm/read/open_source.h"
#include "osm/read/read_limits.h"
#include "osm/rules/tag_rules.h"

#include <QCoreApplication>
#include <QDir>

namespace osm {
namespace reading {
namespace {

void checkRequest(const ReadRequest &request)
{
    for (const double radiusM : {request.coreRadiusM, request.coverRadiusM}) {
        if (std::isnan(radiusM) || radiusM < 1 || radiusM > limits::coverRadiusM) {
            throw Error(QCoreApplication::translate("osm", "The radius must be from 1 to %L1 m.")
                            .arg(limits::coverRadiusM));
        }
    }
    if (request.center && !Position::of(*request.center))
        throw Error(QCoreApplication::translate("osm", "The position is not on Earth."));
}

void checkNotAllDeleted(const Dataset &data)
{
    if (data.deletedBuildingsAndRoads > 0
        && std::ranges::none_of(data.ways, isBuildingOrRoad, &OsmWay::tags)
        && std::ranges::none_of(data.relations, isBuilding, &OsmRelation::tags)) {
        throw Error(QCoreApplication::translate(
            "osm", "There is nothing to show: every building and road in the file is marked as "
                   "deleted."));
    }
}

LatLon coreOf(const std::vector<LatLon> &landmarks, bool hasWays, double radiusM)
{
    if (!landmarks.empty())
        return findCore(landmarks, radiusM);
    if (hasWays) {
        throw Error(QCoreApplication::translate(
            "osm", "There is nothing to show: the file has ways but not their nodes. Export it "
                   "again with the nodes or with “out geom”."));
    }
    throw Error(QCoreApplication::translate(
        "osm", "There is nothing to show: the file holds no buildings, roads or areas."));
}

std::pair<Dataset, Projection> loadTown(const ReadRequest &request, const Job &job)
{
    const Source source = openSource(request.path, job.part(0, 0.05));
    if (auto data = loadWhole(source, request.maxObjectsHeldWhole, job.part(0.05, 0.2))) {
        checkNotAllDeleted(*data);
        const Projection projection(
            request.center && !data->nodes.empty()
                ? *request.center
                : coreOf(landmarksOf(*data), !data->ways.empty(), request.coreRadiusM));
        return {std::move(*data), projection};
    }
    const double surveyEnd = request.center ? 0.2 : 0.4;
    const Projection projection(request.center
                                    ? *request.center
                                    : coreOf(sampleLandmarks(source, job.part(0.2, surveyEnd)),
                                             false, request.coreRadiusM));
    return {loadAround(source, projection, request.coverRadiusM + limits::marginM,
                       job.part(surveyEnd, 1)),
            projection};
}

void checkNotEmpty(const Clip &clip)
{
    const auto isPlaced = [](const LocatedProblem &problem) { return !problem.bounds.isEmpty(); };
    if (!clip.lines.empty() || !clip.areas.empty() || std::ranges::any_of(clip.problems, isPlaced))
        return;
    const LatLon center = clip.projection.center();
    throw Error(QCoreApplication::translate("osm", "There is nothing to show: the file holds no "
                                                   "buildings, roads or areas near %1, %2.")
                    .arg(center.lat, 0, 'f', 5)
                    .arg(center.lon, 0, 'f', 5));
}

/// An extract leaves out members wherever they lie, but nodes only beyond its edge.
void markCutOffs(Clip &clip)
{
    constexpr double rimM = 100;
    const Box inner = clip.dataBounds.grown(-std::min(rimM, clip.dataBounds.size().x / 4));
    for (auto &[problem, bounds] : clip.problems) {
        const bool isWithin = inner.contains(bounds.min) && inner.contains(bounds.max);
        problem.isCutOff = problem.kind == Problem::Kind::MissingMember
                           || (problem.kind == Problem::Kind::MissingNode && !isWithin);
    }
}

Clip makeClip(const ReadRequest &request, const Job &job)
{
    checkRequest(request);
    const auto [data, projection] = loadTown(request, job.part(0, 0.7));
    if (request.onCentered)
        request.onCentered(projection);
    Clip clip{projection, request.coverRadiusM, dataBoundsOf(data, projection)};
    const Outlines outlines = traceOutlines(data, projection, request.coverRadiusM);
    clip.problems = outlines.problems;
    for (const Problem &problem : data.problems)
        clip.problems.push_back({problem});
    addGeometry(outlines, clip, job.part(0.7, 0.95));
    addWater(data, outlines.shores, clip);
    checkNotEmpty(clip);
    markCutOffs(clip);
    addPoints(data, clip);
    addRestrictions(data, clip);
    addSettlements(data, clip);
    std::ranges::stable_sort(clip.areas, {}, &AreaFeature::id);
    job.report(1);
    return clip;
}

} // namespace
} // namespace reading

Clip readClip(const ReadRequest &request, const Job &job)
{
    const auto refusal = [&](const QString &cause) {
        return Error(QCoreApplication::translate("osm", "Cannot open %1: %2")
                         .arg(QDir::toNativeSeparators(request.path), cause));
    };
    try {
        return reading::makeClip(request, job);
    } catch (const TooLarge &error) {
        throw refusal(
            error.message() + ' '
            + QCoreApplication::translate(
                "osm", "Cut the town out first, for example with “osmium extract” or “ogr2ogr”."));
    } catch (const Error &error) {
        throw refusal(error.message());
    }
}

} // namespace osm
