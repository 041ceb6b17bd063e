#include "bench/read/region_file.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/towns.h"

#include <benchmark/benchmark.h>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace {

void measureReading(benchmark::State &state, const testing::ClipRequest &request)
{
    for ([[maybe_unused]] auto iteration : state)
        state.counters["areas"] = double(testing::readClip(request).areas.size());
#ifdef Q_OS_LINUX
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    state.counters["process_peak_mb"] = double(usage.ru_maxrss) / 1024;
#endif
}

void readEmbeddedTown(benchmark::State &state)
{
    measureReading(state, {testing::embeddedTownPath()});
}

void readGridTown(benchmark::State &state)
{
    measureReading(state, {testing::gridTown(int(state.range())).save("grid.osm")});
}

void readRegionAtCenter(benchmark::State &state)
{
    measureReading(state, {bench::writeRegionFile(int(state.range())), bench::regionCenter});
    state.SetComplexityN(state.range());
}

void readRegionFindingCore(benchmark::State &state)
{
    measureReading(state, {bench::writeRegionFile(int(state.range()))});
    state.SetComplexityN(state.range());
}

void onWallClock(benchmark::internal::Benchmark *cases)
{
    cases->Unit(benchmark::kMillisecond)->UseRealTime()->MeasureProcessCPUTime();
}

void upToAMillionBuildings(benchmark::internal::Benchmark *cases)
{
    cases->Arg(250'000)->Arg(500'000)->Arg(1'000'000)->Iterations(1)->Complexity(benchmark::oN);
}

} // namespace

BENCHMARK(readEmbeddedTown)->Apply(onWallClock);
BENCHMARK(readGridTown)->Apply(onWallClock)->Arg(12);
BENCHMARK(readRegionAtCenter)->Apply(onWallClock)->Apply(upToAMillionBuildings);
BENCHMARK(readRegionFindingCore)->Apply(onWallClock)->Apply(upToAMillionBuildings);
