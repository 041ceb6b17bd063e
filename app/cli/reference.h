#pragma once

#include "app/cli/command_table.h"

/// What describes the command line. All of it is made from the tables of commands and options.
namespace app {

/// An option as it is described.
struct OptionEntry {
    QStringList names; ///< the long one last
    QString valueName; ///< empty for a switch
    QString help;
    bool addsUp = false;

    /// With their dashes.
    QStringList spellings() const;
    /// The words that are values as they stand.
    QStringList choices() const;
    bool takesPath() const;
};

struct OptionSection {
    QString title;
    std::vector<OptionEntry> entries;
};

QString translatedHelp(const char *text);

/// Those of the command itself, and then those that it shares with the others, job by job.
std::vector<OptionSection> sectionsOf(const CommandInfo &command);
std::vector<OptionEntry> entriesOf(const CommandInfo &command);
/// What FILE may be.
QString fileHelp();

QString helpText(Command command);
/// In roff.
QString manPage();

enum class Shell { Bash, Zsh, Fish };
QString completionScript(Shell shell);

} // namespace app
