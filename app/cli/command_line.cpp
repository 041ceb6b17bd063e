#include "app/cli/command_line.h"

#include "app/cli/reference.h"
#include "app/export/film/film_writer.h"
#include "app/world/option_values.h"
#include "app/world/options.h"
#include "app/world/tour_file.h"
#include "osm/base/save_file.h"
#include "osm/elevation/terrain_sources.h"
#include "osm/tiles/tile_policy.h"

#include "tour/track/track.h"
#include <QCommandLineParser>
#include <QFileInfo>
#include <QRegularExpression>

namespace app {
namespace {

class Arguments {
    Q_DECLARE_TR_FUNCTIONS(app)

public:
    explicit Arguments(QStringList arguments) : m_arguments(arguments)
    {
        for (const Option &option : options())
            m_parser.addOption({option.name, {}, option.valueName});
        for (const CommandOption &option : commandOptions())
            m_parser.addOption({option.names, {}, option.valueName});
        m_parser.addOptions(
            {QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});

        // A southern LAT,LON is a value, not an option.
        static const QRegularExpression southernPlace(R"(^(-[\d.]+, ?-?[\d.]+)$)");
        m_isParsed = m_parser.parse(arguments.replaceInStrings(southernPlace, " \\1"));
        m_words = m_parser.positionalArguments();
        const auto named = std::ranges::find(commands(), m_words.value(0), &CommandInfo::name);
        if (named != commands().end() && named->command != Command::Window) {
            m_command = named->command;
            m_words.removeFirst();
        }
    }

    Command command() const { return m_command; }

    CommandLine read() const
    {
        if (!m_isParsed)
            throw UsageError(parsingFault());
        CommandLine line{m_command, answer()};
        if (!line.answer.isEmpty())
            return line;
        checkCombination();
        checkRepeats();
        readOwnOptions(line);
        readSettings(line); // so that a usage error comes before any file's
        line.givenSize = line.settings.size;
        if (m_command == Command::Download) {
            line.place = m_words.join(' ').trimmed();
            if (std::ranges::all_of(m_words, tour::isTrackFile))
                line.settings.world.route = m_words;
        } else if (areTracks()) {
            line.settings.world.route = m_words;
            line.settings.world.seeksTown = true;
        } else if (!m_words.isEmpty() && isTourFile(m_words.first())) {
            line.tourPath = QFileInfo(m_words.first()).absoluteFilePath();
            line.settings = loadTour(m_words.first());
            line.givenOptions.clear();
            for (const Option &option : options()) {
                if (option.scope == Option::Scope::Tour)
                    line.givenOptions += option.name;
            }
            readSettings(line);
        } else {
            line.settings.world.townPath = m_words.value(0);
        }
        const WorldSettings &world = line.settings.world;
        if (m_command != Command::Download || world.followsTrack())
            checkOutput(line.output, m_words + world.terrain + line.settings.filmFiles()
                                         + world.tracks() + QStringList(world.townPath));
        return line;
    }

private:
    QString parsingFault() const
    {
        const QString unknown = m_parser.unknownOptionNames().value(0);
        // With one dash, each letter is taken for an option.
        const auto hasUnknown = [&](const QString &word) {
            return word.startsWith("--") ? word.section('=', 0, 0) == "--" + unknown
                                         : word.startsWith('-') && word.contains(unknown);
        };
        const auto word = std::ranges::find_if(m_arguments, hasUnknown);
        if (unknown.isEmpty() || word == m_arguments.end())
            return m_parser.errorText();
        QStringList known;
        for (const OptionEntry &entry : entriesOf(commands()[int(m_command)]))
            known += entry.spellings().last();
        const QString typed = word->section('=', 0, 0);
        return tr("There is no option %1.").arg(typed) + suggestionFor(typed, known);
    }

    QString answer() const
    {
        if (m_parser.isSet("help"))
            return helpText(m_command);
        if (m_parser.isSet("version"))
            return "towntour " TOWNTOUR_VERSION "\n";
        QString generated;
        ifGiven("generate", [&](const QString &text) {
            const int kind = toChoice(text, {"man", "bash", "zsh", "fish"});
            generated = kind == 0 ? manPage() : completionScript(Shell(kind - 1));
        });
        return generated;
    }

    /// With a route of its own, FILE is a map whatever it looks like.
    bool areTracks() const
    {
        return !m_words.isEmpty() && !m_parser.isSet("route") && !m_parser.isSet("via")
               && !m_parser.isSet("place") && std::ranges::all_of(m_words, tour::isTrackFile);
    }

    void checkCombination() const
    {
        const CommandInfo &info = commands()[int(m_command)];
        static const QRegularExpression bareWord("^[a-z-]+$");
        if (const QString word = m_words.value(0); m_command == Command::Window
                                                   && bareWord.match(word).hasMatch()
                                                   && !QFileInfo::exists(word))
            throw UsageError(tr("“%1” is neither a command nor a file.").arg(word)
                             + suggestionFor(word, commandNames()));
        for (const CommandOption &option : commandOptions()) {
            if (const QString name = option.names.last();
                m_parser.isSet(name) && !info.ownOptions.contains(name))
                throw UsageError(tr("--%1 is not an option of %2.").arg(name, info.program()));
        }
        for (const auto &[one, other] :
             {std::pair{"at", "every"}, {"route", "via"}, {"fit", "duration"}}) {
            if (m_parser.isSet(one) && m_parser.isSet(other))
                throw UsageError(tr("--%1 and --%2 cannot be used together.").arg(one, other));
        }
        if (m_parser.isSet("eye") != m_parser.isSet("target"))
            throw UsageError(tr("--eye and --target go together."));
        if (info.ownOptions.contains("output") && !m_parser.isSet("output")
            && !m_parser.isSet("estimate"))
            throw UsageError(tr("%1 needs -o to say where to write.").arg(info.name));
        if (m_command == Command::Download) {
            if (m_words.isEmpty())
                throw UsageError(tr("download needs a place."));
            return;
        }
        if (!areTracks() && m_words.size() + m_parser.isSet("place") > 1)
            throw UsageError(tr("One town at a time: “%1” is one too many.").arg(m_words.last()));
        if (m_words.contains(QString()))
            throw UsageError(tr("The file's name is empty."));
    }

    void checkRepeats() const
    {
        QStringList singles;
        for (const Option &option : options()) {
            if (!option.addsUp && !option.valueName.isEmpty())
                singles += option.name;
        }
        for (const CommandOption &option : commandOptions()) {
            if (!option.valueName.isEmpty())
                singles += option.names.last();
        }
        for (const QString &name : std::as_const(singles)) {
            if (const QStringList values = m_parser.values(name); values.size() > 1)
                throw UsageError(tr("--%1 can be given only once, not as both “%2” and “%3”.")
                                     .arg(name, values[0].trimmed(), values[1].trimmed()));
        }
    }

    template <typename Read>
    void ifGiven(const QString &name, const Read &read) const
    {
        try {
            if (m_parser.isSet(name))
                read(m_parser.value(name));
        } catch (const BadValue &expected) {
            throw UsageError(
                tr("--%1 must be %2, not “%3”.")
                    .arg(name, expected.message(), m_parser.values(name).join(' ').trimmed())
                + expected.suggestion);
        }
    }

    static QUrl toServer(const QString &text)
    {
        QUrl url(text, QUrl::StrictMode);
        if (url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https"))
            throw BadValue(tr("an http or https URL"));
        return url;
    }

    void readOwnOptions(CommandLine &line) const
    {
        ifGiven("at", [&](const QString &text) { line.at.emplace(text); });
        ifGiven("start", [&](const QString &text) { line.start.emplace(text); });
        ifGiven("end", [&](const QString &text) { line.end.emplace(text); });
        ifGiven("every",
                [&](const QString &text) { line.everyS = toNumber(text, {0.001, 86400}); });
        ifGiven("match", [&](const QString &text) { line.match = toWholeNumber(text, {1, 50}); });
        ifGiven("overpass", [&](const QString &text) { line.overpass = toServer(text); });
        ifGiven("geocoder", [&](const QString &text) { line.geocoder = toServer(text); });
        ifGiven("eye", [&](const QString &text) { line.view = {toSpot(text)}; });
        ifGiven("target", [&](const QString &text) { line.view.value().target = toSpot(text); });
        if (line.view && line.view->eye == line.view->target)
            throw UsageError(tr("--eye and --target must be two different points."));
        if (line.view && line.view->eye.aboveGroundM <= 0)
            throw UsageError(tr("--eye must be above the ground."));
        line.output = m_parser.value("output");
        line.place = m_parser.value("place").trimmed();
        line.listsActors = m_parser.isSet("actors");
        line.isDraft = m_parser.isSet("draft");
        line.onlyEstimates = m_parser.isSet("estimate");
        line.printsProgress = m_parser.isSet("progress");
    }

    void readSettings(CommandLine &line) const
    {
        if (m_parser.isSet("route"))
            line.settings.world.via.clear();
        if (m_parser.isSet("route") || m_parser.isSet("via"))
            line.settings.world.trim.reset();
        if (m_parser.isSet("around")) {
            // A saved tour is turned to the house, with its corrections and its look.
            WorldSettings &world = line.settings.world;
            world.center.reset();
            world.shots.clear();
        }
        if (m_parser.isSet("tour"))
            line.settings.world.shots.clear();
        if (m_parser.isSet("fit"))
            line.settings.world.durationS.reset();
        for (const Option &option : options()) {
            if (!m_parser.isSet(option.name))
                continue;
            line.givenOptions += option.name;
            if (option.valueName.isEmpty())
                option.read(line.settings, {"on"});
            else
                ifGiven(option.name, [&](const QString &) {
                    option.read(line.settings, m_parser.values(option.name));
                });
        }
        line.settings.world.consent.hosts = osm::consentTo(m_parser.values("terrain")).hosts;
        const TileSourceSettings &tiles = line.settings.picture.tiles;
        if (tiles.prefetchesRemote && !osm::allowsBulkUse(tiles.url))
            throw UsageError(
                tr("The usage policy of tile.openstreetmap.org forbids --tile-prefetch."));
    }

    QStringList m_arguments;
    QCommandLineParser m_parser;
    bool m_isParsed = false;
    Command m_command = Command::Window;
    QStringList m_words;
};

} // namespace

void checkOutput(const QString &output, const QStringList &inputs)
{
    QStringList written{output};
    if (QFileInfo(output).isDir()) {
        for (const QFileInfo &frame : framesIn(output))
            written += frame.filePath();
    }
    for (const QString &path : std::as_const(written)) {
        if (osm::isAmongFiles(path, inputs))
            throw UsageError(
                QCoreApplication::translate(
                    "app", "%1 is one of the inputs, and would be destroyed. Choose another name.")
                    .arg(path));
    }
}

Command commandOf(const QStringList &arguments)
{
    return Arguments(arguments).command();
}

CommandLine parseCommandLine(const QStringList &arguments)
{
    return Arguments(arguments).read();
}

} // namespace app
