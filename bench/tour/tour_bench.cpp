#include "osm/generate/atlas/build_town.h"
#include "osm/read/read_clip.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tour/route/plan_route.h"
#include "tour/timeline/tour.h"

#include <benchmark/benchmark.h>

namespace {

using PathSource = QString (*)();

QString gridPath()
{
    const int blocks = qEnvironmentVariableIntValue("TOWNTOUR_GRID");
    return testing::gridTown(blocks > 0 ? blocks : 12).save("grid.osm");
}

QString portoPath()
{
    return testing::outsideFile("porto.osm.pbf");
}

/// Null, with the case skipped, if the file is not at hand.
std::shared_ptr<const osm::Town> townFor(benchmark::State &state, PathSource source)
{
    static std::map<PathSource, std::shared_ptr<const osm::Town>> towns;
    if (const QString path = source(); path.isEmpty())
        state.SkipWithMessage("TOWNTOUR_TOWNS does not have this town");
    else if (!towns[source])
        towns[source] = std::make_shared<osm::Town>(osm::buildTown(osm::readClip({path}), 750));
    return towns[source];
}

tour::Tour planTour(const std::shared_ptr<const osm::Town> &town)
{
    const auto obstacles = std::make_shared<tour::Obstacles>(town);
    return {obstacles, std::make_shared<tour::Route>(planRoute(*obstacles, {})), {}};
}

/// The obstacle index, the scenic route and the camera.
void routeAndCamera(benchmark::State &state, PathSource source)
{
    const auto town = townFor(state, source);
    if (!town)
        return;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(planTour(town).durationS());
}

void pose(benchmark::State &state, PathSource source)
{
    const auto town = townFor(state, source);
    if (!town)
        return;
    const tour::Tour tour = planTour(town);
    double timeS = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(tour.at(timeS += 0.37));
}

} // namespace

BENCHMARK_CAPTURE(routeAndCamera, embedded, testing::embeddedTownPath)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routeAndCamera, grid, gridPath)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routeAndCamera, porto, portoPath)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pose, embedded, testing::embeddedTownPath)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(pose, grid, gridPath)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(pose, porto, portoPath)->Unit(benchmark::kMicrosecond);
