#include "osm/base/random.h"
#include "scene/mesh/cell_mesh.h"
#include "tests/support/files.h"
#include "tests/support/towns.h"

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

std::shared_ptr<const osm::Elevation> andorrasHills()
{
    return testing::loadElevation({{testing::outsideFile("N42E001.hgt.zip")}},
                                  osm::Projection({42.509, 1.53}), radiusM)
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

/// From the files to the crop's cells.
void buildAndorra(benchmark::State &state, bool hasTerrain)
{
    if (!hasAndorra(state))
        return;
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            testing::openTown(testing::outsideFile("andorra.osm.pbf"), {}, radiusM,
                              hasTerrain ? testing::outsideFile("N42E001.hgt.zip") : QString()));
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
