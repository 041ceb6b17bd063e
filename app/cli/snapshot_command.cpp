#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/shoot.h"
#include "app/export/film/picture_file.h"
#include "app/world/reports.h"
#include "osm/base/save_file.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace app {

void runSnapshot(const CommandLine &line)
{
    if (!pictureSuffixes().contains(QFileInfo(line.output).suffix().toLower()))
        throw UsageError(
            QCoreApplication::translate(
                "app", "A picture's name must end in .png, .jpg or .webp, unlike “%1”.")
                .arg(line.output));
    const osm::Job job = interruptibleJob();
    osm::checkSavable(line.output);

    Progress progress = progressOf(line, QCoreApplication::translate("app", "Drawing the picture"));
    Shoot shoot(line, progress.of(job));
    const double timeS =
        line.at ? line.at->secondsIn(*shoot.world) : shoot.world->phases().front().durationS / 2;
    const QImage frame =
        line.view ? shoot.frameOf(momentAt(line, *shoot.world, timeS)) : shoot.frameAt(timeS);
    job.throwIfCanceled();
    savePicture(frame, line.output);

    const Stage &stage = shoot.studio->stage();
    const scene::BuildingCounter counter(shoot.world->town);
    QJsonObject state = stateReport(*shoot.world, shoot.settings.picture, stage.moment(),
                                    counter.count(stage.view()), !line.view);
    const scene::TileCounters tiles = stage.tileCounters();
    state["tiles"] = QJsonObject{{"visible", tiles.visible},
                                 {"loaded", tiles.loaded},
                                 {"cached", tiles.cached},
                                 {"evicted", tiles.evicted},
                                 {"failed", tiles.failed}};
    printJsonLine(state);
}

} // namespace app
