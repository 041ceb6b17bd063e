#pragma once

#include "app/world/settings.h"

#include <QJsonValue>
#include <functional>

namespace app {

/// One setting, as an option of every command and as a key of a saved tour.
struct Option {
    /// What belongs to the machine is never saved, so a shared tour cannot start a program.
    enum class Scope { Tour, Machine };

    QString name;
    QString valueName;          ///< empty for a switch
    const char *help = nullptr; ///< untranslated, in the context "options"
    Scope scope = Scope::Tour;
    bool addsUp = false; ///< it may be given more than once

    /// Takes the values in the order given, at least one. Throws BadValue.
    std::function<void(Settings &, const QStringList &)> read;

    /// Null for a setting that is unset.
    std::function<QJsonValue(const Settings &)> save;

    std::function<void(Settings &to, const Settings &from)> copy;
};

const std::vector<Option> &options();

/// A saved value as the texts that Option::read takes; none for null.
QStringList textsOf(const QJsonValue &value);

/// What a command needs beside a saved tour to have all of these settings.
QStringList machineArguments(const Settings &settings);

} // namespace app
