#pragma once

#include <QStringList>
#include <vector>

namespace app {

enum class Command { Window, Inspect, State, Snapshot, Video, Export, Download };

struct Example {
    const char *purpose;
    QString words; ///< after the program's name
};

/// Texts are untranslated, in the context "options".
struct CommandInfo {
    Command command;
    QString name;
    QString usage;
    const char *summary;
    std::vector<Example> examples;
    QStringList ownOptions;

    QString program() const { return ("towntour " + name).trimmed(); }
    QString synopsis() const { return program() + ' ' + usage; }
};

/// An option that only some commands take, and that is no setting.
struct CommandOption {
    QStringList names; ///< the long one last
    QString valueName;
    const char *help;
};

/// In the order of Command.
const std::vector<CommandInfo> &commands();
const std::vector<CommandOption> &commandOptions();
/// Without the window, which has none.
QStringList commandNames();

} // namespace app
