#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/towns.h"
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
        towns[source] = testing::openTown(path);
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

/// A made-up ride that winds out of the grid town for 500 km, with a fix every 10 m.
void longestRide(benchmark::State &state)
{
    const auto town = townFor(state, gridPath);
    tour::RouteRequest request{tour::RouteRequest::Kind::Track};
    osm::Vec2 point;
    for (int fix = 0; fix < 49'900; ++fix) {
        request.points.push_back(town->projection().toLatLon(point));
        point = point + osm::directionOf(70 * std::sin(fix / 40.0)) * 10;
    }
    for ([[maybe_unused]] auto iteration : state) {
        const auto obstacles = std::make_shared<tour::Obstacles>(town);
        const auto route = std::make_shared<tour::Route>(planRoute(*obstacles, request));
        benchmark::DoNotOptimize(tour::Tour(obstacles, route, {}).durationS());
        state.counters["km"] = route->lengthM / 1000;
    }
}

BENCHMARK(longestRide)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK_CAPTURE(routeAndCamera, embedded, testing::embeddedTownPath)
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routeAndCamera, grid, gridPath)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(routeAndCamera, porto, portoPath)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(pose, embedded, testing::embeddedTownPath)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(pose, grid, gridPath)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(pose, porto, portoPath)->Unit(benchmark::kMicrosecond);
