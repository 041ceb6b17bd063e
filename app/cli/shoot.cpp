#include "app/cli/shoot.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/world/framing.h"
#include "osm/base/parallel.h"

#include <QCoreApplication>

namespace app {

Settings shootingSettings(const CommandLine &line)
{
    constexpr double draftFps = 15;
    Settings settings = line.settings;
    settings.size = settings.size.value_or(defaultPictureSize);
    if (!line.givenOptions.contains("quality"))
        settings.picture.quality = Quality::High;
    if (line.isDraft) {
        settings.size = draftSizeOf(*settings.size);
        settings.picture.quality = Quality::Low;
        if (settings.fps == Settings().fps && !line.givenOptions.contains("fps"))
            settings.fps = draftFps;
    }
    return settings;
}

Shoot::Shoot(const CommandLine &line, const osm::Job &job) : settings(shootingSettings(line))
{
    osm::Workers workers(osm::Workers::Priority::Asked);
    auto building = workers.resultOf([&] { return buildAndWarn(line, job); });
    studio = std::make_unique<Studio>(settings.picture, *settings.size, job);
    if (studio->target().hadChoice())
        printMessage(QCoreApplication::translate("app", "Drawing with %1. --gpu chooses another.")
                         .arg(studio->target().deviceName()));
    world = building.get();
    QObject::connect(&studio->stage(), &Stage::warned, &studio->stage(), printMessage);
    studio->stage().setWorld(world);
}

QImage Shoot::frameAt(double timeS)
{
    // The shutter is open for half of each frame. Frames that are far apart are stills.
    constexpr double lowestFps = 12;
    const double openS = 0.5 / std::max(settings.fps, lowestFps);
    const tour::Moment moment = world->at(timeS);
    return frameOf(moment, [&](double share) {
        return world->at(std::clamp(moment.timeS + share * openS, 0.0, world->durationS() - 1e-6));
    });
}

QImage Shoot::frameOf(const tour::Moment &moment, const Studio::Motion &motion)
{
    QImage frame = studio->shoot(moment, motion);
    const scene::TileCounters tiles = studio->stage().tileCounters();
    if (tiles.failed == 0)
        return frame;
    const QString message =
        QCoreApplication::translate("app", "%1 of the %2 map tiles in view did not arrive.")
            .arg(tiles.failed)
            .arg(tiles.visible);
    if (tiles.failed == tiles.visible && tiles.cached == 0)
        throw osm::Error(message);
    if (!std::exchange(hasWarned, true))
        printMessage(message);
    return frame;
}

} // namespace app
