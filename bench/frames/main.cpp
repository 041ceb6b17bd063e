// Flies the real scene through the whole tour and reports the frame times of each phase as JSON.
//
//   bench_frames [FILE] [--every SECONDS] [OPTIONS of towntour state]
//
// It draws with Vulkan, as snapshots do, or with QSG_RHI_BACKEND=opengl and a display, as the
// window does. With BENCH_PICTURES set to a folder, it also saves the middle frame of each phase
// there.

#include "app/cli/console.h"
#include "app/cli/shoot.h"
#include "bench/figures.h"

#include <QElapsedTimer>
#include <QFile>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QRegularExpression>

using bench::percentile;

namespace {

struct Samples {
    std::vector<double> frameMs;
    std::vector<double> ownMs;
    std::vector<double> quickMs; ///< until Qt Quick has recorded its commands
    std::vector<double> deviceMs;
    std::vector<double> drawCalls;
    std::vector<double> triangles;
};

QJsonObject summaryOf(const Samples &samples)
{
    return {{"frames", qint64(samples.frameMs.size())},
            {"median_ms", percentile(samples.frameMs, 0.5)},
            {"p95_ms", percentile(samples.frameMs, 0.95)},
            {"worst_ms", percentile(samples.frameMs, 1)},
            {"own_cpu_ms", percentile(samples.ownMs, 0.5)},
            {"quick_ms", percentile(samples.quickMs, 0.5)},
            {"device_ms", percentile(samples.deviceMs, 0.5)},
            {"draw_calls", percentile(samples.drawCalls, 0.5)},
            {"triangles", percentile(samples.triangles, 0.5)},
            {"most_triangles", percentile(samples.triangles, 1)}};
}

/// 0 on a system that does not say.
double peakMemoryMb()
{
    QFile status("/proc/self/status");
    if (!status.open(QIODevice::ReadOnly))
        return 0;
    return std::round(
        QRegularExpression(R"(VmHWM:\s*(\d+))").match(status.readAll()).captured(1).toDouble()
        / 1024);
}

QObject *renderStatsOf(QQuickItem &picture)
{
    return picture.findChild<QObject *>("townView")->property("renderStats").value<QObject *>();
}

template <typename Work>
double millisecondsFor(const Work &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return timer.nsecsElapsed() / 1e6;
}

using SamplesByPhase = std::map<QString, Samples>;

void timeFrames(app::Shoot &shoot, double stepS, SamplesByPhase &samples)
{
    app::Studio &studio = *shoot.studio;
    QElapsedTimer drawing;
    double quickMs = 0;
    const QObject scope;
    QObject::connect(&studio.target().window(), &QQuickWindow::afterRendering, &scope,
                     [&] { quickMs = drawing.nsecsElapsed() / 1e6; });
    for (double timeS = 0; timeS < shoot.world->durationS(); timeS += stepS) {
        // The first draws take in the tiles of the jump, which a real flight spreads over many
        // frames, and bring a card that has been idle back to its speed.
        studio.pose(shoot.world->at(timeS));
        drawing.start();
        do {
            studio.stage().show(shoot.world->at(timeS));
            studio.target().draw();
        } while (drawing.elapsed() < 150);
        tour::Moment moment;
        const double ownMs = millisecondsFor(
            [&] { studio.stage().show(moment = shoot.world->at(timeS + 1.0 / 60)); });
        drawing.start();
        const double frameMs = ownMs + millisecondsFor([&] { studio.target().draw(); });
        for (const QString &name : {app::phaseName(moment.phase), QString("all")}) {
            samples[name].frameMs.push_back(frameMs);
            samples[name].ownMs.push_back(ownMs);
            samples[name].quickMs.push_back(quickMs);
            samples[name].deviceMs.push_back(frameMs - ownMs - quickMs);
        }
    }
}

/// A flight of its own: counting slows Quick 3D, and works only when it draws into a texture.
void countDraws(app::Shoot &shoot, double stepS, SamplesByPhase &samples)
{
    scene::Look look = shoot.studio->stage().look();
    look.isAntialiased = true;
    shoot.studio->stage().setLook(look);
    QObject &stats = *renderStatsOf(shoot.studio->picture());
    stats.setProperty("extendedDataCollectionEnabled", true);
    for (const tour::PhaseSpan &span : shoot.world->phases()) {
        for (double timeS = span.startS; timeS < span.startS + span.durationS; timeS += stepS) {
            shoot.frameAt(timeS);
            shoot.frameAt(timeS); // the counts come a frame late
            for (const QString &name : {app::phaseName(span.phase), QString("all")}) {
                samples[name].drawCalls.push_back(stats.property("drawCallCount").toDouble());
                samples[name].triangles.push_back(
                    double(shoot.studio->stage().town()->load().triangles));
            }
        }
    }
}

QJsonObject measure(const app::CommandLine &line, const QElapsedTimer &sinceStart)
{
    app::Shoot shoot(line, {});
    app::Studio &studio = *shoot.studio;
    const app::World &world = *shoot.world;
    studio.stage().setLook(lookOf(shoot.settings.picture.quality, studio.target().isSoftware()));
    studio.pose(world.at(0));
    studio.target().draw();
    QJsonObject report{{"device", studio.target().deviceName()},
                       {"first_frame_ms", sinceStart.elapsed()}};

    SamplesByPhase samples;
    const double stepS = line.everyS.value_or(0.5);
    timeFrames(shoot, stepS, samples);
    report["peak_memory_mb"] = peakMemoryMb();

    countDraws(shoot, std::max(stepS, 10.0), samples);
    for (const auto &[name, taken] : samples)
        report[name] = summaryOf(taken);

    if (const QString folder = qEnvironmentVariable("BENCH_PICTURES"); !folder.isEmpty()) {
        for (const tour::PhaseSpan &span : world.phases())
            shoot.frameAt(span.startS + span.durationS / 2)
                .save(folder + '/' + app::phaseName(span.phase) + ".png");
    }
    return report;
}

} // namespace

int main(int argc, char **argv)
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    if (qEnvironmentVariable("QSG_RHI_BACKEND") != "opengl")
        app::prepareOffscreenPlatform();
    const QGuiApplication application(argc, argv);
    QStringList arguments = QCoreApplication::arguments();
    arguments.insert(1, "state");
    try {
        app::printJsonLine(measure(app::parseCommandLine(arguments), sinceStart));
    } catch (const std::exception &error) {
        app::printMessage(error.what());
        return 1;
    }
    return 0;
}
