#include "osm/base/head_start.h"
#include "osm/base/random.h"
#include "osm/elevation/load_elevation.h"
#include "osm/generate/atlas/build_town.h"
#include "osm/read/read_clip.h"
#include "scene/mesh/town_mesh.h"
#include "scene/meshers/mesh_town.h"
#include "tests/support/files.h"

#include <benchmark/benchmark.h>

namespace {

constexpr double radiusM = 750;

bool hasAndorra(benchmark::State &state)
{
    if (testing::outsideFile("N42E001.hgt.zip").isEmpty()
        || testing::outsideFile("andorra.osm.pbf").isEmpty())
        state.SkipWithMessage("TOWNTOUR_TOWNS needs andorra.osm.pbf and N42E001.hgt.zip");
    return !state.skipped();
}

std::shared_ptr<const osm::Elevation>
andorrasHills(const osm::Projection &projection = osm::Projection({42.509, 1.53}),
              const osm::MapSupply &map = {})
{
    return osm::loadElevation({{testing::outsideFile("N42E001.hgt.zip")}, {}, map}, projection,
                              radiusM)
        .elevation;
}

void loadHills(benchmark::State &state)
{
    if (!hasAndorra(state))
        return;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(andorrasHills());
}

void askHeight(benchmark::State &state)
{
    if (!hasAndorra(state))
        return;
    const auto hills = andorrasHills();
    osm::Random random(1);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(hills->heightAt(
            {random.between(-radiusM, radiusM), random.between(-radiusM, radiusM)}));
}

/// From the files to the meshes, in the order of app::buildWorld().
void buildAndorra(benchmark::State &state, bool hasTerrain)
{
    if (!hasAndorra(state))
        return;
    while (state.KeepRunning()) {
        std::optional<osm::HeadStart<std::shared_ptr<const osm::Elevation>>> hills;
        std::promise<const osm::Clip *> clipRead;
        const osm::MapSupply map = [read = clipRead.get_future().share()]() -> const osm::Clip & {
            return *read.get();
        };
        osm::ReadRequest request{testing::outsideFile("andorra.osm.pbf")};
        request.onCentered = [&](const osm::Projection &projection) {
            if (hasTerrain)
                hills.emplace([=](const osm::Job &) { return andorrasHills(projection, map); },
                              osm::Job());
        };
        const osm::Clip clip = osm::readClip(request);
        clipRead.set_value(&clip);
        const osm::Town town = osm::buildTown(clip, radiusM, hills ? hills->take() : nullptr);
        benchmark::DoNotOptimize(scene::meshTown(town));
    }
}

} // namespace

// The first load of a run also sets up GDAL and PROJ.
BENCHMARK(loadHills)->Name("loadHills/first")->Iterations(1)->Unit(benchmark::kMillisecond);
BENCHMARK(loadHills)->Unit(benchmark::kMillisecond);
BENCHMARK(askHeight);
BENCHMARK_CAPTURE(buildAndorra, flat, false)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(buildAndorra, terrain, true)
    ->UseRealTime()
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
