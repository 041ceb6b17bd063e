// The stages from a clip to a frame's numbers. The argument is 0 for the embedded town, or the
// number of blocks along the side of a generated grid town.

#include "app/world/framing.h"
#include "osm/generate/atlas/build_town.h"
#include "scene/light/light_map.h"
#include "scene/light/sun.h"
#include "scene/mesh/visibility.h"
#include "scene/meshers/mesh_town.h"
#include "tests/support/osm_document.h"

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

void crop(benchmark::State &state)
{
    const auto world = worldFor(state);
    for (auto _ : state)
        benchmark::DoNotOptimize(osm::buildTown(*world->clip, world->town->radiusM));
}

void mesh(benchmark::State &state)
{
    const auto world = worldFor(state);
    for (auto _ : state)
        benchmark::DoNotOptimize(scene::meshTown(*world->town));
}

void bakeLight(benchmark::State &state)
{
    const auto world = worldFor(state);
    for (auto _ : state)
        benchmark::DoNotOptimize(
            bakeTownLight(*world->town, *world->mesh, scene::Sun{250, 30}.direction()));
}

void countVisible(benchmark::State &state)
{
    const auto world = worldFor(state);
    const scene::BuildingCounter counter(*world->mesh, world->town->terrain);
    double timeS = 0;
    for (auto _ : state)
        benchmark::DoNotOptimize(
            counter.count(app::viewOf(world->at(timeS += 1).pose, 50, {1280, 720})));
}

/// What the crop slider sets off, up to the light.
void changeRadius(benchmark::State &state)
{
    const auto world = worldFor(state);
    app::WorldSettings settings = world->settings;
    settings.center = world->town->projection.center();
    settings.radiusM = world->town->radiusM + 10;
    for (auto _ : state) {
        const auto next = buildWorld(settings, world);
        benchmark::DoNotOptimize(
            bakeTownLight(*next->town, *next->mesh, scene::Sun{250, 30}.direction()));
    }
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
