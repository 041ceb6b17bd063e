#include "app/cli/command_table.h"

#include <QCoreApplication>

namespace app {

const std::vector<CommandInfo> &commands()
{
    static const std::vector<CommandInfo> all{
        {Command::Window,
         "",
         "[COMMAND] [FILE]",
         QT_TRANSLATE_NOOP("options",
                           "Opens an OpenStreetMap town in 3D, circles it and drives its streets."),
         {{QT_TRANSLATE_NOOP("options", "Download a town, and tour it in the window"),
           "--place Sigtuna"},
          {QT_TRANSLATE_NOOP("options", "A film of your house"),
           R"(video town.osm.pbf --around "Storgatan 12" --fit 30 -o home.mp4)"},
          {QT_TRANSLATE_NOOP("options", "A 45-second film of your town"),
           "video town.osm.pbf --tour highlights --fit 45 -o town.mp4"},
          {QT_TRANSLATE_NOOP("options", "A ride as a film for a phone"),
           "video ride.fit --camera follow --fit 60 --overlay ride --size portrait -o ride.mp4"},
          {QT_TRANSLATE_NOOP("options", "The houses that lack a height on the map"),
           "town.osm.pbf --guesses height"}},
         {"place", "overpass", "geocoder", "generate"}},
        {Command::Inspect,
         "inspect",
         "[FILE]",
         QT_TRANSLATE_NOOP("options", "Prints one JSON document about the built town."),
         {{QT_TRANSLATE_NOOP("options", "The buildings within 500 m of the center"),
           "inspect town.osm.pbf --radius 500"}},
         {}},
        {Command::State,
         "state",
         "[FILE] --at T",
         QT_TRANSLATE_NOOP("options", "Prints the state of the tour as one JSON line."),
         {{QT_TRANSLATE_NOOP("options", "Where the camera is, halfway through the drive"),
           "state town.osm.pbf --at drive:0.5"},
          {QT_TRANSLATE_NOOP("options", "The same for each second of the tour"),
           "state town.osm.pbf --every 1"}},
         {"at", "every", "eye", "target", "actors"}},
        {Command::Snapshot,
         "snapshot",
         "[FILE] --at T -o OUT.png",
         QT_TRANSLATE_NOOP("options", "Renders one finished frame, and prints its state."),
         {{QT_TRANSLATE_NOOP("options", "A street of the embedded town"),
           "snapshot --at drive:0.5 --size 1080p -o street.png"},
          {QT_TRANSLATE_NOOP("options", "Your house from the street"),
           R"(snapshot town.osm.pbf --around "Storgatan 12" --at drive:0.99 -o home.jpg)"}},
         {"at", "eye", "target", "output", "draft", "progress"}},
        {Command::Video,
         "video",
         "[FILE] -o OUT.mp4|OUT.webm|DIR/|OUT.m4a",
         QT_TRANSLATE_NOOP("options", "Renders the tour as a film, or as numbered pictures."),
         {{QT_TRANSLATE_NOOP("options", "The best sights, with music"),
           "video town.osm.pbf --tour highlights --fit 45 --music song.mp3 -o town.mp4"},
          {QT_TRANSLATE_NOOP("options", "A ride in a town that you have as a file"),
           "video town.osm.pbf --route ride.fit --camera follow --fit 60 -o ride.mp4"},
          {QT_TRANSLATE_NOOP("options", "A tour that you saved in the window"),
           "video trip.tour.json --size 1080p --overlay all -o trip.mp4"}},
         {"output", "start", "end", "draft", "estimate", "progress"}},
        {Command::Export,
         "export",
         "[FILE] -o OUT.glb",
         QT_TRANSLATE_NOOP("options",
                           "Writes the town as a glTF model, with the tour as its camera."),
         {{QT_TRANSLATE_NOOP("options", "A model for Blender"), "export town.osm.pbf -o town.glb"}},
         {"output", "progress"}},
        {Command::Download,
         "download",
         "PLACE|TRACK -o OUT.osm",
         QT_TRANSLATE_NOOP(
             "options",
             "Downloads a preset, LAT,LON, geo: URI or map link, or the land along a track."),
         {{QT_TRANSLATE_NOOP("options", "A preset town"), "download Sigtuna -o sigtuna.osm"},
          {QT_TRANSLATE_NOOP("options", "The land along a ride"), "download ride.fit -o ride.osm"}},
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
        {{"progress"},
         "",
         QT_TRANSLATE_NOOP("options",
                           "Prints a film's progress as JSON lines, and none on stderr.")},
        {{"place"}, "PLACE", QT_TRANSLATE_NOOP("options", "Downloads a place and opens it.")},
        {{"overpass"},
         "URL",
         QT_TRANSLATE_NOOP("options", "The Overpass server to download from.")},
        {{"geocoder"},
         "URL",
         QT_TRANSLATE_NOOP("options", "A Nominatim-compatible server, to look up other names.")},
        {{"match"}, "N", QT_TRANSLATE_NOOP("options", "Which of the geocoder's matches to take.")},
        {{"generate"},
         "man|bash|zsh|fish",
         QT_TRANSLATE_NOOP("options", "Prints the man page, or the completions for a shell.")},
    };
    return all;
}

QStringList commandNames()
{
    QStringList names;
    for (const CommandInfo &command : commands()) {
        if (command.command != Command::Window)
            names += command.name;
    }
    return names;
}

} // namespace app
