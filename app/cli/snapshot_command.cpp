#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/shoot.h"
#include "app/world/reports.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QSaveFile>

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
    QSaveFile file(line.output);
    const auto failure = [&] {
        return osm::Error(QCoreApplication::translate("app", "Cannot write %1: %2")
                              .arg(line.output, file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        throw failure();

    Shoot shoot(line, job);
    const QImage frame = shoot.frameAt(line.at ? line.at->secondsIn(*shoot.world)
                                               : shoot.world->phases().front().durationS / 2);
    job.throwIfCanceled();
    constexpr int lossyQuality = 90;
    if (!frame.convertToFormat(QImage::Format_RGB888)
             .save(&file, format, format == "png" ? -1 : lossyQuality)
        || !file.commit())
        throw failure();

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
