#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/export/film/interrupt.h"
#include "app/export/gltf/write_gltf.h"
#include "app/world/framing.h"
#include "app/world/reports.h"

#include <QCoreApplication>

namespace app {

Progress progressOf(const CommandLine &line, const QString &task)
{
    return Progress(line.printsProgress ? QString() : task);
}

std::shared_ptr<const World> buildAndWarn(const CommandLine &line, const osm::Job &job)
{
    Progress progress = progressOf(line, QCoreApplication::translate("app", "Building the town"));
    auto world = buildWorld(line.settings.world, {}, progress.of(job), line.settings.picture.time);
    checkOutput(line.output, world->inputs());
    for (const QString &notice : world->notices())
        printMessage(notice);
    if (const QString note = world->privacyNote(); !note.isEmpty())
        printMessage(note + ' ' + QCoreApplication::translate("app", "--privacy changes that."));
    if (world->isBare())
        printMessage(QCoreApplication::translate(
                         "app", "No map that is kept here covers the ride, so it is shown on bare "
                                "ground. “towntour download %1 -o ride.osm” fetches one.")
                         .arg(line.settings.world.route.join(' ')));
    return world;
}

osm::Job interruptibleJob()
{
    catchInterrupts();
    return {wasInterrupted, {}, printMessage};
}

tour::Moment momentAt(const CommandLine &line, const World &world, double timeS)
{
    const tour::Moment moment = world.at(timeS);
    return line.view ? moment.seenFrom(line.view->poseAmong(*world.obstacles)) : moment;
}

void runInspect(const CommandLine &line)
{
    printJsonLine(inspectReport(*buildAndWarn(line)));
}

void runState(const CommandLine &line)
{
    const auto world = buildAndWarn(line);
    const scene::BuildingCounter counter(world->town);
    const auto printAt = [&](double timeS) {
        const tour::Moment moment = momentAt(line, *world, timeS);
        const scene::View view =
            viewOf(moment.pose, moment.lens.fovDeg(line.settings.picture.fovDeg),
                   line.settings.size.value_or(defaultPictureSize));
        QJsonObject report =
            stateReport(*world, line.settings.picture, moment, counter.count(view), !line.view);
        if (line.listsActors)
            report["actors"] = actorsReport(*world, line.settings.picture, moment);
        printJsonLine(report);
    };
    if (!line.everyS) {
        printAt(line.at ? line.at->secondsIn(*world) : 0);
        return;
    }
    for (qint64 step = 0; step * *line.everyS < world->durationS(); ++step)
        printAt(step * *line.everyS);
}

void runExport(const CommandLine &line)
{
    if (!line.output.endsWith(".glb", Qt::CaseInsensitive))
        throw UsageError(
            QCoreApplication::translate("app", "A model's name must end in .glb, unlike “%1”.")
                .arg(line.output));
    const osm::Job job = interruptibleJob();
    const auto world = buildAndWarn(line, job);
    Progress progress = progressOf(line, QCoreApplication::translate("app", "Making the model"));
    const PictureSettings &picture = line.settings.picture;
    const QSize size = line.settings.size.value_or(defaultPictureSize);
    const tour::Moment start = world->at(0);
    writeGltf(
        {modelOf(*world->town, world->center, picture.roofAccent, *world->thoroughfare,
                 progress.of(job).part(0, 0.5)),
         [&](double timeS) { return world->at(timeS).pose; }, world->durationS(),
         viewOf(start.pose, start.lens.fovDeg(picture.fovDeg), size).verticalFovDeg,
         world->placeName, world->terrainCredit(), double(size.width()) / size.height(),
         daylightOf(sunAt(*world, picture, start), pictureAt(*world, picture, start).weather)},
        line.output, progress.of(job).part(0.5, 1));
}

} // namespace app
