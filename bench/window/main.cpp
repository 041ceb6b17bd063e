// Plays the tour in the real window, then pauses it, corrects a house and changes the crop, and
// reports as JSON. It needs a display.
//
//   bench_window [FILE] [OPTIONS of towntour]

#include "app/cli/command_line.h"
#include "app/cli/console.h"
#include "app/models/session.h"
#include "app/window/main_window.h"
#include "app/world/tour_time.h"
#include "bench/figures.h"

#include <QGuiApplication>
#include <QQuickWindow>
#include <QSettings>
#include <QTemporaryDir>
#include <QThread>

#include <ctime>

using bench::percentile;
using bench::rounded;

namespace {

using namespace std::chrono_literals;

/// Times what the GUI thread does apart from drawing, which is done in the window's own events.
class TimedApplication : public QGuiApplication {
public:
    using QGuiApplication::QGuiApplication;

    double takeLongestEventMs() { return std::exchange(m_longestEventMs, 0); }

    bool notify(QObject *receiver, QEvent *event) override
    {
        if (!QThread::isMainThread() || receiver->isWindowType())
            return QGuiApplication::notify(receiver, event);
        QElapsedTimer timer;
        timer.start();
        const bool isHandled = QGuiApplication::notify(receiver, event);
        m_longestEventMs = std::max(m_longestEventMs, timer.nsecsElapsed() / 1e6);
        return isHandled;
    }

private:
    double m_longestEventMs = 0;
};

void runFor(std::chrono::milliseconds duration)
{
    QEventLoop loop;
    QTimer::singleShot(duration, &loop, &QEventLoop::quit);
    loop.exec();
}

template <typename Sender, typename Signal>
void runUntil(Sender *sender, Signal signal)
{
    QEventLoop loop;
    QObject::connect(sender, signal, &loop, &QEventLoop::quit);
    loop.exec();
}

struct Activity {
    int frames = 0;
    std::vector<double> framesMs;
    double cpuPercent = 0; ///< of one core
};

Activity watch(QQuickWindow &window, std::chrono::seconds duration)
{
    Activity seen;
    const QObject scope;
    QElapsedTimer sinceFrame;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &scope, [&] {
        ++seen.frames;
        if (sinceFrame.isValid())
            seen.framesMs.push_back(sinceFrame.nsecsElapsed() / 1e6);
        sinceFrame.start();
    });
    const std::clock_t start = std::clock();
    runFor(duration);
    seen.cpuPercent = 100.0 * (std::clock() - start) / CLOCKS_PER_SEC / duration.count();
    return seen;
}

QJsonObject play(app::Session &session, QQuickWindow &window, const tour::PhaseSpan &span)
{
    constexpr auto settling = 4s;
    constexpr auto watching = 10s;
    session.tour()->setPosition(span.startS / session.document().world()->durationS());
    runFor(settling);
    const Activity seen = watch(window, watching);
    return {{"median_ms", percentile(seen.framesMs, 0.5)},
            {"p95_ms", percentile(seen.framesMs, 0.95)},
            {"worst_ms", percentile(seen.framesMs, 1)},
            {"frames_per_s", double(seen.frames) / watching.count()},
            {"render_scale", rounded(session.frames()->renderScale())}};
}

QJsonObject rest(app::Session &session, QQuickWindow &window)
{
    session.tour()->togglePlaying();
    runFor(5s);
    const Activity seen = watch(window, 5s);
    return {{"frames", seen.frames}, {"cpu_percent", rounded(seen.cpuPercent)}};
}

/// The medians of five new heights for the house that is nearest to the vehicle.
QJsonObject correct(app::Session &session)
{
    app::Document &document = session.document();
    const osm::Vec2 here = session.stage()->moment().vehicle.xy();
    const auto cell = document.world()->atlas->cell(osm::CellId::at(here));
    const auto house =
        std::ranges::min_element(cell->buildings, {}, [&](const osm::Building &building) {
            return building.distanceTo(here);
        });
    if (house == cell->buildings.end())
        return {};
    std::array<qint64, 5> builtMs{};
    std::array<qint64, 5> meshedMs{};
    for (std::size_t i = 0; i < builtMs.size(); ++i) {
        QElapsedTimer timer;
        timer.start();
        document.edit([&](app::Settings &settings) {
            settings.world.corrections[house->id].tags["height"] = std::to_string(10 + i);
        });
        runUntil(&document, &app::Document::worldChanged);
        builtMs[i] = timer.elapsed();
        while (session.stage()->isRenewing())
            runUntil(session.stage(), &app::Stage::progressed);
        meshedMs[i] = timer.elapsed();
        runFor(5s);
    }
    std::ranges::sort(builtMs);
    std::ranges::sort(meshedMs);
    return {{"built_ms", builtMs[2]}, {"meshed_ms", meshedMs[2]}};
}

QJsonObject crop(TimedApplication &application, app::Session &session, QQuickWindow &window)
{
    application.takeLongestEventMs();
    QElapsedTimer timer;
    timer.start();
    session.city()->showCrop(true);
    session.city()->setRadiusM(0.9 * session.city()->radiusM());
    const auto before = session.document().world();
    runUntil(&window, &QQuickWindow::frameSwapped);
    const qint64 shownMs = timer.elapsed();
    if (session.document().world() == before)
        runUntil(&session.document(), &app::Document::worldChanged);
    return {{"shown_ms", shownMs},
            {"route_ms", timer.elapsed()},
            {"longest_event_ms", rounded(application.takeLongestEventMs())}};
}

QJsonObject measure(TimedApplication &application, const app::CommandLine &line,
                    const QElapsedTimer &sinceStart)
{
    app::MainWindow mainWindow({line.settings, line.givenOptions, {}, {}, {}, line.givenSize});
    app::Session &session = mainWindow.session();
    QObject::connect(session.city()->loading(), &app::Activity::failed, [](const QString &reason) {
        app::printMessage(reason);
        std::_Exit(1);
    });
    QQuickWindow &window = mainWindow.show();
    if (!session.document().world())
        runUntil(&session.document(), &app::Document::worldChanged);
    runUntil(&window, &QQuickWindow::frameSwapped);

    QJsonObject report{{"town_shown_ms", sinceStart.elapsed()}};
    for (const tour::PhaseSpan &span : session.document().world()->phases()) {
        if (span.phase != tour::Phase::Descend)
            report[app::phaseName(span.phase)] = play(session, window, span);
    }
    report["rest"] = rest(session, window);
    report["correction"] = correct(session);
    report["crop"] = crop(application, session, window);
    return report;
}

} // namespace

int main(int argc, char **argv)
{
    QElapsedTimer sinceStart;
    sinceStart.start();
    TimedApplication application(argc, argv);
    QCoreApplication::setOrganizationName("towntour");
    // The window remembers its settings; the user's own must neither count nor change.
    const QTemporaryDir settingsFolder;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settingsFolder.path());
    try {
        const app::CommandLine line = app::parseCommandLine(QCoreApplication::arguments());
        app::printJsonLine(measure(application, line, sinceStart));
    } catch (const std::exception &error) {
        app::printMessage(error.what());
        return 1;
    }
    return 0;
}
