#include "app/cli/shoot.h"

#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/world/framing.h"
#include "osm/base/parallel.h"

#include <QPainter>

#include <QCoreApplication>

namespace app {
namespace {

/// Frames that are farther apart are stills.
constexpr double lowestFps = 12;

QImage dissolved(QImage incoming, const QImage &outgoing, double outgoingShare)
{
    if (!outgoing.isNull()) {
        QPainter painter(&incoming);
        painter.setOpacity(outgoingShare);
        painter.drawImage(0, 0, outgoing);
    }
    return incoming;
}

} // namespace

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
    const tour::Moment moment = world->at(timeS);
    const QImage outgoing = outgoingFrame(moment);
    return dissolved(frameIn(moment), outgoing, moment.outgoingShare);
}

void Shoot::film(qint64 first, qint64 end, const std::function<void(QImage)> &take)
{
    if (settings.fps >= lowestFps)
        studio->stage().lookAhead();
    // Each change of place bakes the light again, so a dissolve is shot a side at a time.
    constexpr qint64 mostHeldBytes = 200 << 20;
    const qint64 mostHeld =
        mostHeldBytes / (4LL * settings.size->width() * settings.size->height());
    const auto momentOf = [this](qint64 frame) { return world->at(double(frame) / settings.fps); };

    for (qint64 frame = first; frame < end;) {
        std::vector<QImage> outgoing;
        do {
            outgoing.push_back(outgoingFrame(momentOf(frame + std::ssize(outgoing))));
        } while (!outgoing.back().isNull()
                 && std::ssize(outgoing) < std::min(end - frame, mostHeld));

        for (const QImage &earlier : outgoing) {
            const tour::Moment moment = momentOf(frame++);
            take(dissolved(frameIn(moment), earlier, moment.outgoingShare));
        }
    }
}

QImage Shoot::outgoingFrame(const tour::Moment &moment)
{
    if (moment.outgoingShare == 0)
        return {};
    tour::Moment outgoing = world->in(moment.shot - 1, moment.timeS);
    outgoing.fade = moment.fade;
    return frameIn(outgoing);
}

QImage Shoot::frameIn(const tour::Moment &moment)
{
    // The shutter is open for half of each frame.
    const double openS = 0.5 / std::max(settings.fps, lowestFps);
    return frameOf(
        moment, [&](double share) { return world->in(moment.shot, moment.timeS + share * openS); });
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
