#include "app/cli/reference.h"

#include "app/world/options.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace app {

QStringList OptionEntry::spellings() const
{
    QStringList forms;
    for (const QString &name : names)
        forms += (name.size() == 1 ? "-" : "--") + name;
    return forms;
}

QStringList OptionEntry::choices() const
{
    static const QRegularExpression word("^[0-9]*[a-z]+$");
    return valueName.split('|').filter(word);
}

bool OptionEntry::takesPath() const
{
    static const QRegularExpression path("FILE|FOLDER|PATH");
    return valueName.contains(path);
}

QString translatedHelp(const char *text)
{
    return QCoreApplication::translate("options", text);
}

std::vector<OptionSection> sectionsOf(const CommandInfo &command)
{
    OptionSection own{QCoreApplication::translate("options", "Options of this command")};
    for (const CommandOption &option : commandOptions()) {
        if (command.ownOptions.contains(option.names.last()))
            own.entries.push_back({option.names, option.valueName, translatedHelp(option.help)});
    }
    if (command.command == Command::Download)
        own.entries.push_back(
            {{"radius"},
             "M",
             QCoreApplication::translate("options", "How far around the place to download.")});
    own.entries.push_back(
        {{"h", "help"}, {}, QCoreApplication::translate("options", "Prints this help.")});
    own.entries.push_back(
        {{"version"}, {}, QCoreApplication::translate("options", "Prints the version.")});

    std::vector sections{own};
    if (command.command == Command::Download)
        return sections;
    for (const OptionGroup &group : optionGroups()) {
        OptionSection &section = sections.emplace_back(translatedHelp(group.title));
        for (const Option &option : group.options)
            section.entries.push_back(
                {{option.name}, option.valueName, translatedHelp(option.help), option.addsUp});
    }
    return sections;
}

std::vector<OptionEntry> entriesOf(const CommandInfo &command)
{
    std::vector<OptionEntry> entries;
    for (const OptionSection &section : sectionsOf(command))
        std::ranges::copy(section.entries, std::back_inserter(entries));
    return entries;
}

QString fileHelp()
{
    return QCoreApplication::translate("options",
                                       "FILE is OSM XML, PBF, Overpass JSON, a GIS file, a saved "
                                       "tour, or tracks. Without one, the embedded town is used.");
}

} // namespace app
