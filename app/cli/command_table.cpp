#include "app/cli/command_table.h"

#include "app/world/options.h"

#include <QCoreApplication>

namespace app {
namespace {

QString translated(const char *text)
{
    return QCoreApplication::translate("options", text);
}

QString helpRow(const QString &term, const char *meaning)
{
    constexpr int termWidth = 24;
    const QString gap = term.size() < termWidth ? QString() : '\n' + QString(termWidth + 2, ' ');
    return "  " + term.leftJustified(termWidth) + gap + translated(meaning) + '\n';
}

QString spelled(const QStringList &names, const QString &valueName)
{
    QStringList forms;
    for (const QString &name : names)
        forms += (name.size() == 1 ? "-" : "--") + name;
    return (forms.join(", ") + ' ' + valueName).trimmed();
}

} // namespace

const std::vector<CommandInfo> &commands()
{
    static const std::vector<CommandInfo> all{
        {Command::Window,
         "",
         "[COMMAND] [FILE]",
         QT_TRANSLATE_NOOP("options",
                           "Opens an OpenStreetMap town in 3D, circles it and drives its streets."),
         "--place Sigtuna",
         {"place", "overpass", "geocoder"}},
        {Command::Inspect,
         "inspect",
         "[FILE]",
         QT_TRANSLATE_NOOP("options", "Prints one JSON document about the built town."),
         "town.osm.pbf --radius 500",
         {}},
        {Command::State,
         "state",
         "[FILE] --at T",
         QT_TRANSLATE_NOOP("options", "Prints the state of the tour as one JSON line."),
         "town.osm.pbf --at drive:0.5",
         {"at", "every", "eye", "target", "actors"}},
        {Command::Snapshot,
         "snapshot",
         "[FILE] --at T -o OUT.png",
         QT_TRANSLATE_NOOP("options", "Renders one finished frame, and prints its state."),
         "--at drive:0.5 --size 1080p -o street.png",
         {"at", "eye", "target", "output", "draft", "progress"}},
        {Command::Video,
         "video",
         "[FILE] -o OUT.mp4|OUT.webm|DIR/|OUT.m4a",
         QT_TRANSLATE_NOOP("options", "Renders the tour as a film, or as numbered pictures."),
         "trip.tour.json --size 1080p --overlay all -o trip.mp4",
         {"output", "start", "end", "draft", "estimate", "progress"}},
        {Command::Export,
         "export",
         "[FILE] -o OUT.glb",
         QT_TRANSLATE_NOOP("options",
                           "Writes the town as a glTF model, with the tour as its camera."),
         "town.osm.pbf -o town.glb",
         {"output", "progress"}},
        {Command::Download,
         "download",
         "PLACE|TRACK -o OUT.osm",
         QT_TRANSLATE_NOOP(
             "options",
             "Downloads a preset, LAT,LON, geo: URI or map link, or the land along a track."),
         "Sigtuna -o sigtuna.osm",
         {"output", "overpass", "geocoder", "match"}},
    };
    return all;
}

const std::vector<CommandOption> &commandOptions()
{
    static const std::vector<CommandOption> all{
        {{"o", "output"}, "PATH", QT_TRANSLATE_NOOP("options", "Where to write the result.")},
        {{"at"},
         "T",
         QT_TRANSLATE_NOOP("options", "Seconds, or a phase and a fraction, such as drive:0.5.")},
        {{"eye"},
         "LAT,LON,M",
         QT_TRANSLATE_NOOP("options", "Looks from here, M meters above the ground.")},
        {{"target"}, "LAT,LON,M", QT_TRANSLATE_NOOP("options", "What --eye looks at.")},
        {{"every"},
         "SECONDS",
         QT_TRANSLATE_NOOP("options", "Prints one line for each step over a whole loop.")},
        {{"actors"},
         "",
         QT_TRANSLATE_NOOP("options", "Lists the vehicles and people near the target.")},
        {{"start"}, "T", QT_TRANSLATE_NOOP("options", "Leaves out the frames before this time.")},
        {{"end"}, "T", QT_TRANSLATE_NOOP("options", "Leaves out the frames from this time on.")},
        {{"draft"}, "", QT_TRANSLATE_NOOP("options", "A quick, small preview.")},
        {{"estimate"},
         "",
         QT_TRANSLATE_NOOP("options", "Only prints how long the film would take, as JSON.")},
        {{"progress"}, "", QT_TRANSLATE_NOOP("options", "Prints a film's progress as JSON lines.")},
        {{"place"}, "PLACE", QT_TRANSLATE_NOOP("options", "Downloads a place and opens it.")},
        {{"overpass"},
         "URL",
         QT_TRANSLATE_NOOP("options", "The Overpass server to download from.")},
        {{"geocoder"},
         "URL",
         QT_TRANSLATE_NOOP("options", "A Nominatim-compatible server, to look up other names.")},
        {{"match"}, "N", QT_TRANSLATE_NOOP("options", "Which of the geocoder's matches to take.")},
    };
    return all;
}

QString helpText(Command command)
{
    const CommandInfo &info = commands()[int(command)];
    const QString program = ("towntour " + info.name).trimmed();
    QString text =
        QCoreApplication::translate("options", "Usage: %1 [OPTIONS]\n%2\n\nExample: %3\n\n")
            .arg(program + ' ' + info.usage, translated(info.summary),
                 program + ' ' + info.example);
    if (command != Command::Download)
        text += QCoreApplication::translate(
            "options", "FILE is OSM XML, PBF, Overpass JSON, a GIS file, a saved tour, or tracks.\n"
                       "Without one, the embedded town is used.\n\n");
    if (command == Command::Window) {
        text += QCoreApplication::translate("options", "Commands, each with its own --help:\n");
        for (const CommandInfo &other : commands()) {
            if (other.command != command)
                text += helpRow(other.name, other.summary);
        }
        text += '\n';
    }

    text += QCoreApplication::translate("options", "Options:\n");
    for (const CommandOption &option : commandOptions()) {
        if (info.ownOptions.contains(option.names.last()))
            text += helpRow(spelled(option.names, option.valueName), option.help);
    }
    if (command == Command::Download) {
        text += helpRow("--radius M",
                        QT_TRANSLATE_NOOP("options", "How far around the place to download."));
    } else {
        for (const Option &option : options())
            text += helpRow(spelled({option.name}, option.valueName), option.help);
    }
    return text + helpRow("-h, --help", QT_TRANSLATE_NOOP("options", "Prints this help."))
           + helpRow("--version", QT_TRANSLATE_NOOP("options", "Prints the version."));
}

} // namespace app
