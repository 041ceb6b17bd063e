#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "app/offscreen/render_target.h"
#include "app/window/run_window.h"
#include "osm/base/mishaps.h"

#include <QGuiApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace {

using app::Command;

constexpr int exitFailure = 1;
constexpr int exitUsage = 2;

/// Qt says so when it falls back to UTF-8 under a locale that is not installed, or to another font
/// for a script. That is what we want, and no concern of the user's.
void hideFallbackNotices()
{
    static const QtMessageHandler standard = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext &context, const QString &message) {
            if (!message.startsWith("Detected locale") && !message.startsWith("OpenType support"))
                standard(type, context, message);
        });
}

bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY")
           || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

std::unique_ptr<QCoreApplication> makeApplication(int &argc, char **argv,
                                                  const QStringList &arguments)
{
    const Command command = app::commandOf(arguments);
    const bool isOffscreen = command == Command::Snapshot || command == Command::Video;
    const bool onlyTalks = std::ranges::any_of(arguments, [](const QString &word) {
        return QStringList{"--help", "-h", "--version", "--generate"}.contains(
            word.section('=', 0, 0));
    });
    const bool draws = isOffscreen || (command == Command::Window && hasDisplay());
    if (onlyTalks || !draws)
        return std::make_unique<QCoreApplication>(argc, argv);
    if (isOffscreen)
        app::prepareOffscreenPlatform();
#ifdef Q_OS_LINUX
    // For the desktop's own file dialogs. The programs that the window starts must not inherit it.
    const bool usesPortal = !qEnvironmentVariableIsSet("QT_QPA_PLATFORMTHEME");
    if (usesPortal)
        qputenv("QT_QPA_PLATFORMTHEME", "xdgdesktopportal");
    const auto restore = qScopeGuard([usesPortal] {
        if (usesPortal)
            qunsetenv("QT_QPA_PLATFORMTHEME");
    });
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

void installTranslators(QCoreApplication &application)
{
    // The English plurals serve every language that has no catalog.
    if (auto *plurals = new QTranslator(&application); plurals->load("towntour_en", ":/i18n"))
        QCoreApplication::installTranslator(plurals);
    const std::pair<QString, QString> catalogs[]{
        {"qt", QLibraryInfo::path(QLibraryInfo::TranslationsPath)}, {"towntour", ":/i18n"}};
    for (const auto &[name, folder] : catalogs) {
        auto *translator = new QTranslator(&application);
        if (translator->load(QLocale(), name, "_", folder))
            QCoreApplication::installTranslator(translator);
    }
}

int run(const app::CommandLine &line)
{
    if (!line.answer.isEmpty()) {
        app::printText(line.answer);
        return 0;
    }
    switch (line.command) {
    case Command::Window:
        if (!hasDisplay())
            throw osm::Error(
                QCoreApplication::translate("app", "There is no display to open a window on. The "
                                                   "snapshot and video commands need none."));
        return app::runWindow({line.settings, line.givenOptions, line.place, line.overpass,
                               line.geocoder, line.givenSize, line.tourPath});
    case Command::Inspect:
        runInspect(line);
        break;
    case Command::State:
        runState(line);
        break;
    case Command::Snapshot:
        runSnapshot(line);
        break;
    case Command::Video:
        runVideo(line);
        break;
    case Command::Export:
        runExport(line);
        break;
    case Command::Download:
        runDownload(line);
        break;
    }
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    hideFallbackNotices();
    QCoreApplication::setOrganizationName("towntour");
    QCoreApplication::setApplicationName("towntour");
    QCoreApplication::setApplicationVersion(TOWNTOUR_VERSION);

    // Qt sees only the program's name: it would take --title for one of its own options.
    QStringList arguments;
    for (int i = 0; i < argc; ++i)
        arguments += QString::fromLocal8Bit(argv[i]);
    int onlyTheName = 1;
    const auto application = makeApplication(onlyTheName, argv, arguments);
    installTranslators(*application);

    try {
        return run(app::parseCommandLine(arguments));
    } catch (const app::UsageError &error) {
        app::printMessage(error.message() + '\n'
                          + QCoreApplication::translate("app", "See %1 --help.")
                                .arg(app::commands()[int(app::commandOf(arguments))].program()));
        return exitUsage;
    } catch (const osm::Canceled &) {
        app::printMessage(QCoreApplication::translate("app", "Canceled. Nothing was written."));
    } catch (...) {
        app::printMessage(osm::describeCurrentFailure());
    }
    return exitFailure;
}
