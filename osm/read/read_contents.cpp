#include "osm/read/read_contents.h"

#include "osm/base/error.h"
#include "osm/base/parallel.h"
#include "osm/read/add_water.h"
#include "osm/read/data_bounds.h"
#include "osm/read/load_around.h"
#include "osm/read/open_source.h"
#include "osm/read/points.h"
#include "osm/read/read_limits.h"
#include "osm/read/town_signs.h"
#include "osm/rules/tag_rules.h"

#include <QCoreApplication>

#include <set>

namespace osm {

namespace {

using namespace reading;

/// Farther from the heart, north would be visibly askew.
constexpr double widestTownM = 100'000;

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

LatLon heartOf(const std::vector<TownSign> &signs, bool hasWays)
{
    if (!signs.empty())
        return findCore(signs, heartRadiusM);
    if (hasWays) {
        throw Error(QCoreApplication::translate(
            "osm", "There is nothing to show: the file has ways but not their nodes. Export it "
                   "again with the nodes or with “out geom”."));
    }
    throw Error(QCoreApplication::translate(
        "osm", "There is nothing to show: the file holds no buildings, roads or areas."));
}

Projection projectionNear(LatLon place)
{
    constexpr double stepsPerDeg = 10;
    return Projection({std::round(place.lat * stepsPerDeg) / stepsPerDeg,
                       std::round(place.lon * stepsPerDeg) / stepsPerDeg});
}

/// Fills the data, and all of the gist that says where the town is.
Contents loadTown(const ReadRequest &request, const Job &job)
{
    const Source source = openSource(request.path, job.part(0, 0.05));
    Contents contents;
    LatLon heart;
    double servedM = widestTownM;
    if (auto whole = loadWhole(source, request.maxObjects, job.part(0.05, 0.5))) {
        contents.data = std::move(*whole);
        checkNotAllDeleted(contents.data);
        heart = heartOf(townSignsOf(contents.data), !contents.data.ways.empty());
        contents.isAroundHeart =
            !request.place || isWithin(*request.place, Projection(heart), servedM);
        heart = contents.isAroundHeart ? heart : *request.place;
    } else {
        contents.isAroundHeart = !request.place;
        heart = request.place ? *request.place
                              : heartOf(sampleTownSigns(source, job.part(0.5, 0.6)), false);
        const Projection around(heart);
        const double keptM =
            radiusHolding(source, around, request.maxObjects * 3 / 4, job.part(0.6, 0.65));
        contents.data = loadAround(source, around, keptM, job.part(0.65, 1));
        servedM = std::clamp(keptM - limits::leastKeptM, 1000.0, servedM);
    }
    Gist &gist = contents.gist;
    gist.projection = projectionNear(heart);
    gist.heart = gist.projection.toLocal(heart);
    gist.served = {gist.heart, 1.001 * servedM};
    return contents;
}

std::vector<CellId> mappedCells(const Outlines &outlines, const Box &dataBounds)
{
    // A larger one, such as a border or a main road, may run on far beyond the extract.
    constexpr double largestM = 3000;
    std::set<CellId> cells;
    for (const std::vector<Outline> *list : {&outlines.lines, &outlines.areas}) {
        for (const Outline &outline : *list) {
            if (length(outline.bounds.size()) < largestM && isDrawable(outline.tags))
                std::ranges::copy(cellsTouching(outline.bounds), std::inserter(cells, cells.end()));
        }
    }
    std::erase_if(cells, [&](CellId id) {
        return !dataBounds.grown(id.sizeM / 4.0).contains(id.square().center());
    });
    return {cells.begin(), cells.end()};
}

QString lettersOf(const Dataset &data)
{
    std::set<char32_t> letters;
    const auto add = [&](const auto &elements) {
        for (const Element &element : elements) {
            for (const char32_t letter : element.tags.text("name").toUcs4())
                letters.insert(letter);
        }
    };
    add(data.nodes);
    add(data.ways);
    add(data.relations);
    return QString::fromStdU32String({letters.begin(), letters.end()});
}

/// An extract leaves out members wherever they lie, but nodes only beyond its edge.
void markCutOffs(const Box &dataBounds, Clip &clip)
{
    constexpr double rimM = 100;
    const Box inner = dataBounds.grown(-std::min(rimM, dataBounds.size().x / 4));
    for (auto &[problem, bounds] : clip.problems) {
        const bool isWithin = inner.contains(bounds.min) && inner.contains(bounds.max);
        problem.isCutOff = problem.kind == Problem::Kind::MissingMember
                           || (problem.kind == Problem::Kind::MissingNode && !isWithin);
    }
}

} // namespace

Contents readContents(const ReadRequest &request, const Job &job)
{
    if (request.place && !Position::of(*request.place))
        throw Error(QCoreApplication::translate("osm", "The position is not on Earth."));
    Contents contents = loadTown(request, job.part(0, 0.7));
    Dataset &data = contents.data;
    Gist &gist = contents.gist;
    Clip &ready = contents.ready;
    sideBySide([&] { contents.outlines = traceOutlines(data, gist.projection, limits::reachM); },
               [&] {
                   gist.dataBounds = dataBoundsOf(data, gist.projection, gist.heart);
                   gist.settlements = settlementsOf(data);
                   gist.letters = lettersOf(data);
                   ready.points = pointsOf(data, gist.projection);
                   ready.restrictions = restrictionsOf(data, gist.projection);
               });
    gist.mapped = mappedCells(contents.outlines, gist.dataBounds);
    job.report(0.9);

    ready.problems = std::move(contents.outlines.problems);
    for (const Problem &problem : data.problems)
        ready.problems.push_back({problem});
    addWater(data, contents.outlines.shores, gist.projection, gist.dataBounds, ready);
    markCutOffs(gist.dataBounds, ready);
    joinCornersToPoints(data);
    job.report(1);
    return contents;
}

} // namespace osm
