// Compares exporting a film with only drawing its frames.
//
//   bench_film [FILE] [OPTIONS of towntour state]

#include "app/cli/console.h"
#include "app/cli/shoot.h"
#include "app/export/film/film_writer.h"

#include <QElapsedTimer>
#include <QGuiApplication>
#include <QTemporaryDir>

namespace {

QJsonObject measure(const app::CommandLine &line)
{
    constexpr int frames = 45;
    app::Shoot shoot(line, {});
    const double startS = app::TourTime("drive:0.5").secondsIn(*shoot.world);
    const auto timeOf = [&](int frame) { return startS + frame / shoot.settings.fps; };
    shoot.frameAt(startS);

    QElapsedTimer timer;
    timer.start();
    for (int frame = 0; frame < frames; ++frame) {
        shoot.studio->pose(shoot.world->at(timeOf(frame)));
        shoot.studio->target().draw();
    }
    const double bareMs = timer.restart();

    const QTemporaryDir folder;
    const auto film = app::FilmWriter::open(folder.filePath("film.mp4"),
                                            {*shoot.settings.size, shoot.settings.fps});
    for (int frame = 0; frame < frames; ++frame)
        film->write(shoot.frameAt(timeOf(frame)));
    film->finish();
    const double exportMs = timer.elapsed();

    return {{"device", shoot.studio->target().deviceName()},
            {"bare_ms_per_frame", std::round(bareMs / frames)},
            {"export_ms_per_frame", std::round(exportMs / frames)},
            {"overhead_percent", std::round(100 * (exportMs / bareMs - 1))}};
}

} // namespace

int main(int argc, char **argv)
{
    app::prepareOffscreenPlatform();
    const QGuiApplication application(argc, argv);
    try {
        app::printJsonLine(measure(app::parseCommandLine(QStringList{"", "state"}
                                                         + QCoreApplication::arguments().mid(1))));
    } catch (const std::exception &error) {
        app::printMessage(error.what());
        return 1;
    }
    return 0;
}
