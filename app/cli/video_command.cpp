#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/shoot.h"
#include "app/export/film/film_writer.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QElapsedTimer>

namespace app {
namespace {

/// Frame N shows the time N / fps, whichever span it is rendered in.
struct FrameSpan {
    qint64 first = 0;
    qint64 count = 0;
    qint64 wholeCount = 0; ///< of the whole tour
};

FrameSpan spanOf(const CommandLine &line, const World &world, double fps)
{
    const auto firstFrameFrom = [&](double timeS) {
        constexpr double rounding = 1e-6;
        return qint64(std::ceil(std::min(timeS, world.durationS()) * fps - rounding));
    };
    const qint64 first = line.start ? firstFrameFrom(line.start->secondsIn(world)) : 0;
    const qint64 end = firstFrameFrom(line.end ? line.end->secondsIn(world) : world.durationS());
    if (end <= first)
        throw UsageError(
            QCoreApplication::translate(
                "app", "No frame lies between --start and --end. The tour lasts %1 seconds.")
                .arg(world.durationS(), 0, 'f', 1));
    return {first, end - first, firstFrameFrom(world.durationS())};
}

/// Frames that can follow each other in one film have the same place, length, size and rate.
QString stampOf(const Shoot &shoot, FrameSpan span)
{
    const osm::LatLon center = shoot.world->center;
    const QString film = QString::asprintf("%.3f %.3f %lld %dx%d %g", center.lat, center.lon,
                                           span.wholeCount, shoot.settings.size->width(),
                                           shoot.settings.size->height(), shoot.settings.fps);
    return QCryptographicHash::hash(film.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

Soundtrack soundtrackOf(const Settings &settings, FrameSpan span)
{
    return {settings.music, double(span.wholeCount) / settings.fps,
            double(span.first) / settings.fps, double(span.first + span.count) / settings.fps};
}

void saveSoundAlone(const CommandLine &line, const osm::Job &job)
{
    const Settings settings = shootingSettings(line);
    if (settings.music.isEmpty())
        throw UsageError(QCoreApplication::translate(
                             "app", "%1 is a file of sound alone, and the tour has no music.")
                             .arg(line.output));
    saveSoundtrack(soundtrackOf(settings, spanOf(line, *buildAndWarn(line, job), settings.fps)),
                   line.output, job);
}

void printEstimate(Shoot &shoot, FrameSpan span)
{
    constexpr int samples = 3;
    double sampledS = 0;
    for (int sample = 0; sample < samples; ++sample) {
        // The jump to a sample fetches tiles that a film would already have.
        const qint64 frame = span.first + span.count * (2 * sample + 1) / (2 * samples);
        shoot.frameAt(frame / shoot.settings.fps);
        QElapsedTimer timer;
        timer.start();
        shoot.frameAt((frame + 1) / shoot.settings.fps);
        sampledS += timer.nsecsElapsed() / 1e9;
    }
    printJsonLine(
        {{"frames", span.count}, {"seconds", std::ceil(sampledS / samples * span.count)}});
}

} // namespace

void runVideo(const CommandLine &line)
{
    const osm::Job job = interruptibleJob();
    if (!line.settings.music.isEmpty())
        checkMusic(line.settings.music, job);
    if (isSoundFile(line.output))
        return saveSoundAlone(line, job);

    Shoot shoot(line, job);
    const double fps = shoot.settings.fps;
    const FrameSpan span = spanOf(line, *shoot.world, fps);
    if (line.onlyEstimates) {
        printEstimate(shoot, span);
        return;
    }

    const auto film = FilmWriter::open(
        line.output,
        {*shoot.settings.size, fps, span.first, line.isDraft, span.wholeCount, stampOf(shoot, span),
         soundtrackOf(shoot.settings, span), !shoot.studio->target().isSoftware()});
    Progress progress = progressOf(line, QCoreApplication::translate("app", "Filming"));
    qint64 done = 0;
    shoot.film(span.first, span.first + span.count, [&](QImage frame) {
        film->write(std::move(frame));
        ++done;
        progress.report(
            double(done) / double(span.count),
            QCoreApplication::translate("app", "frame %1 of %2").arg(done).arg(span.count));
        if (line.printsProgress && progress.secondsLeft())
            printJsonLine({{"frame", done},
                           {"frames", span.count},
                           {"seconds_left", std::round(*progress.secondsLeft())}});
    });
    film->finish();
}

} // namespace app
