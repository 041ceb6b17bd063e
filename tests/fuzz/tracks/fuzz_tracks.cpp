// Any bytes as a track: unpacked, read and cleaned, then ridden through a town.

#include "app/world/world.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/files.h"

using fuzzing::require;

namespace {

void ride(const QString &path)
{
    constexpr double farthestM = 3000; // a longer ride only takes longer
    const tour::Track track = tour::readTrack(path);
    require(track.fixes.size() >= 2 && !track.fixes.front().followsGap);
    const osm::Projection projection(track.fixes.front().place);
    bool isShort = true;
    for (const tour::Fix &fix : track.fixes) {
        require(std::abs(fix.place.lat) <= 90 && std::abs(fix.place.lon) <= 180);
        require(std::isfinite(fix.timeS.value_or(0)));
        isShort &= length(projection.toLocal(fix.place)) < farthestM;
    }
    if (!isShort)
        return;

    app::WorldSettings settings{.townPath = testing::fixturePath("cases/tracks/town.osm")};
    settings.route = {path};
    settings.privacyM = 20;
    settings.tour.camera = tour::TourOptions::Camera::Follow;
    settings.fitS = 20;
    const auto world = app::buildWorld(settings);
    for (const double share : {0.0, 0.3, 0.6, 0.99})
        require(std::isfinite(length(world->at(share * world->durationS()).pose.eye())));
}

} // namespace

extern "C" std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t room,
                                               unsigned seed)
{
    return fuzzing::mutateNumbers(data, size, room, seed);
}

extern "C" int LLVMFuzzerTestOneInput(const char *data, std::size_t size)
{
    fuzzing::startApplication();
    try {
        ride(fuzzing::writeInput("ride.gpx", QByteArray(data, qsizetype(size))));
    } catch (const osm::Error &) {
        return 0; // a refusal is a right answer to bad input
    }
    return 0;
}
