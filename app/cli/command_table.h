#pragma once

#include <QStringList>
#include <vector>

namespace app {

enum class Command { Window, Inspect, State, Snapshot, Video, Export, Download };

/// Texts are untranslated, in the context "options".
struct CommandInfo {
    Command command;
    QString name;
    QString usage;
    const char *summary;
    QString example;
    QStringList ownOptions;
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

QString helpText(Command command);

} // namespace app
