#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/shoot.h"
#include "app/world/reports.h"
#include "osm/base/save_file.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

namespace app {

void runSnapshot(const CommandLine &line)
{
    const QByteArray format = QFileInfo(line.output).suffix().toLower().toUtf8();
    if (!QList<QByteArray>{"png", "jpg", "jpeg", "webp"}.contains(format))
        throw UsageError(
            QCoreApplication::translate(
                "app", "A picture's name must end in .png, .jpg or .webp, unlike “%1”.")
                .arg(line.output));
    const osm::Job job = interruptibleJob();
    osm::checkSavable(line.output);

    Shoot shoot(line, job);
    const QImage frame = shoot.frameAt(line.at ? line.at->secondsIn(*shoot.world)
                                               : shoot.world->phases().front().durationS / 2);
    job.throwIfCanceled();
    constexpr int lossyQuality = 90;
    QBuffer encoded;
    if (!frame.convertToFormat(QImage::Format_RGB888)
             .save(&encoded, format, format == "png" ? -1 : lossyQuality))
        throw osm::Error(
            QCoreApplication::translate("app", "This installation cannot write %1 pictures.")
                .arg(format));
    osm::saveFile(line.output, encoded.data());

    const Stage &stage = shoot.studio->stage();
    const scene::BuildingCounter counter(*shoot.world->mesh, shoot.world->town->terrain);
    QJsonObject state = stateReport(*shoot.world, stage.moment(), counter.count(stage.view()));
    const scene::TileCounters tiles = stage.tileCounters();
    state["tiles"] = QJsonObject{{"visible", tiles.visible},
                                 {"loaded", tiles.loaded},
                                 {"cached", tiles.cached},
                                 {"evicted", tiles.evicted},
                                 {"failed", tiles.failed}};
    printJsonLine(state);
}

} // namespace app
