#pragma once

#include "app/world/settings.h"

#include <QJsonValue>
#include <functional>

namespace app {

/// One setting, as an option of every command and as a key of a saved tour.
struct Option {
    /// What belongs to the machine is never saved, so a shared tour cannot start a program.
    enum class Scope { Tour, Machine };

    enum Trait {
        Remembered = 1, ///< by the window, from one run to the next
        OfPlace = 2,    ///< it means nothing in another town
        OfRoute = 4,    ///< a change needs a new route
        OfCamera = 8,   ///< a change needs only a new tour
    };
    using PathConversion = std::function<QString(const QString &)>;

    QString name;
    QString valueName;          ///< empty for a switch
    const char *help = nullptr; ///< untranslated, in the context "options"
    Scope scope = Scope::Tour;
    int traits = 0;
    bool addsUp = false; ///< it may be given more than once

    /// Takes the values in the order given, at least one. Throws BadValue.
    std::function<void(Settings &, const QStringList &)> read;

    /// Null for a setting that is unset.
    std::function<QJsonValue(const Settings &)> save;

    std::function<void(Settings &to, const Settings &from)> copy;
    /// Unset unless its value can name files.
    std::function<void(Settings &, const PathConversion &)> convertPaths;
};

/// The options that one job needs.
struct OptionGroup {
    const char *title; ///< untranslated, in the context "options"
    std::vector<Option> options;
};

const std::vector<OptionGroup> &optionGroups();
/// Those of all groups.
const std::vector<Option> &options();

/// `to` with the options that have a trait taken from `from`.
WorldSettings withOptions(Option::Trait trait, const WorldSettings &to, const WorldSettings &from);

/// Whether the two differ in more than the tour: its cameras, shots and length, the corrections,
/// and the stops' names.
bool differInRoute(const WorldSettings &a, const WorldSettings &b);

/// What a command needs beside a saved tour to have all of these settings.
QStringList machineArguments(const Settings &settings);

} // namespace app
