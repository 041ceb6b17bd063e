// The stages from a store to a frame's numbers. The argument is 0 for the embedded town, or the
// number of blocks along the side of a generated grid town.

#include "app/world/framing.h"
#include "scene/light/light_map.h"
#include "scene/light/sun.h"
#include "scene/meshers/building_counter.h"
#include "scene/meshers/mesh_cell.h"
#include "tests/support/osm_document.h"
#include "tests/support/towns.h"

#include <benchmark/benchmark.h>

namespace {

std::shared_ptr<const app::World> worldFor(const benchmark::State &state)
{
    const int blocks = state.range(0);
    if (blocks == 0)
        return app::buildWorld({});
    return app::buildWorld({.townPath = testing::gridTown(blocks).save("grid.osm"),
                            .radiusM = std::clamp(43.0 * blocks, 100.0, 3000.0)});
}

std::vector<std::shared_ptr<const osm::Cell>> cellsOf(const app::World &world)
{
    std::vector<std::shared_ptr<const osm::Cell>> cells;
    for (const osm::CellId id : world.town->core.cells())
        cells.push_back(world.atlas->cell(id));
    return cells;
}

void crop(benchmark::State &state)
{
    const auto world = worldFor(state);
    for (auto _ : state)
        benchmark::DoNotOptimize(
            testing::openTown(world->store, world->center, world->town->crop.radiusM));
}

void mesh(benchmark::State &state)
{
    const auto world = worldFor(state);
    const auto cells = cellsOf(*world);
    for (auto _ : state) {
        for (const auto &cell : cells)
            benchmark::DoNotOptimize(scene::meshCell(*cell));
    }
}

void bakeLight(benchmark::State &state)
{
    const auto world = worldFor(state);
    for (auto _ : state)
        benchmark::DoNotOptimize(scene::bakeTownLight(cellsOf(*world), {}, world->town->crop.center,
                                                      scene::Sun{250, 30}.direction()));
}

void countVisible(benchmark::State &state)
{
    const auto world = worldFor(state);
    const scene::BuildingCounter counter(world->town);
    double timeS = 0;
    for (auto _ : state)
        benchmark::DoNotOptimize(
            counter.count(app::viewOf(world->at(timeS += 1).pose, 50, {1280, 720})));
}

/// What the crop slider sets off: the new route and tour. The picture does not wait for them.
void changeRadius(benchmark::State &state)
{
    const auto world = worldFor(state);
    app::WorldSettings settings = world->settings;
    settings.center = world->center;
    settings.radiusM = world->town->crop.radiusM + 10;
    for (auto _ : state)
        benchmark::DoNotOptimize(buildWorld(settings, world));
}

void onBothTowns(benchmark::internal::Benchmark *cases)
{
    const int blocks = qEnvironmentVariableIntValue("TOWNTOUR_GRID");
    cases->Arg(0)->Arg(blocks > 0 ? blocks : 12)->Unit(benchmark::kMillisecond)->UseRealTime();
}

} // namespace

BENCHMARK(crop)->Apply(onBothTowns);
BENCHMARK(mesh)->Apply(onBothTowns);
BENCHMARK(bakeLight)->Apply(onBothTowns);
BENCHMARK(countVisible)->Apply(onBothTowns);
BENCHMARK(changeRadius)->Apply(onBothTowns);
