// Opens a made-up ride of 200 km, with 100,000 fixes and 200 photos, as a film of a minute.
// TOWNTOUR_KEEP_RIDE names a folder to copy it to, for timing the film itself.

#include "app/world/world.h"
#include "tests/support/rides.h"

#include <benchmark/benchmark.h>

#include <filesystem>

namespace {

void openLongRide(benchmark::State &state)
{
    const auto [track, photos] = testing::writeLongRide();
    if (const std::filesystem::path kept = qEnvironmentVariable("TOWNTOUR_KEEP_RIDE").toStdString();
        !kept.empty()) {
        std::filesystem::create_directories(kept);
        std::filesystem::copy(track.toStdString(), kept / "ride.gpx");
        std::filesystem::copy(photos.toStdString(), kept / "photos");
    }
    const app::WorldSettings settings{.route = {track},
                                      .photos = photos,
                                      .tour = {.camera = tour::TourOptions::Camera::Follow},
                                      .fitS = 60};
    while (state.KeepRunning())
        benchmark::DoNotOptimize(app::buildWorld(settings));
}

BENCHMARK(openLongRide)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(3);

} // namespace
