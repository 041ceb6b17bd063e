// Any bytes as a saved tour. One that opens must save and open the same, and play in a town.

#include "app/world/tour_file.h"
#include "app/world/world.h"
#include "tests/fuzz/fuzzing.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"

using fuzzing::require;

namespace {

void checkRoundTrip(const app::Settings &settings)
{
    const QString first = fuzzing::writeInput("first.tour.json", {});
    const QString second = fuzzing::writeInput("second.tour.json", {});
    try {
        app::saveTour(settings, first);
        app::saveTour(app::loadTour(first), second);
    } catch (const osm::Error &error) {
        qFatal("%s", error.what());
    }
    require(testing::readFile(first) == testing::readFile(second));
}

/// In our own town, and with none of the files or servers that the tour names.
void play(app::WorldSettings settings)
{
    static const auto village =
        app::buildWorld({.townPath = fuzzing::writeInput("village.osm", testing::village().toXml()),
                         .radiusM = 200});
    settings.townPath = village->settings.townPath;
    settings.center.reset();
    settings.radiusM = village->settings.radiusM;
    settings.terrain.clear();
    settings.photos.clear();
    if (settings.followsTrack())
        settings.route = village->settings.route;
    const auto world = app::buildWorld(settings, village);
    require(std::isfinite(world->durationS()) && world->durationS() > 0);
    for (const tour::PhaseSpan &span : world->phases())
        require(std::isfinite(length(world->at(span.startS + span.durationS / 2).pose.eye())));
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
        const app::Settings settings = app::loadTour(
            fuzzing::writeInput("input.tour.json", QByteArray(data, qsizetype(size))));
        checkRoundTrip(settings);
        play(settings.world);
    } catch (const osm::Error &) {
        return 0; // a refusal is a right answer to bad input
    }
    return 0;
}
