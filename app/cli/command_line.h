#pragma once

#include "app/cli/command_table.h"
#include "app/world/settings.h"
#include "app/world/tour_time.h"
#include "osm/base/error.h"

#include <QUrl>

namespace app {

/// A mistake in the arguments themselves: exit code 2.
class UsageError : public osm::Error {
public:
    using Error::Error;
};

struct CommandLine {
    Command command = Command::Window;
    QString answer; ///< if there is one, such as the help, printing it is all that is asked

    Settings settings;
    QStringList givenOptions; ///< by name, those of a saved tour included

    std::optional<QSize> givenSize; ///< by --size, rather than by a tour

    QString tourPath; ///< empty unless FILE is a saved tour
    QString output;
    std::optional<TourTime> at;
    std::optional<TourTime> start;
    std::optional<TourTime> end;
    std::optional<double> everyS;
    std::optional<tour::OwnView> view;
    bool listsActors = false;
    bool isDraft = false;
    bool onlyEstimates = false;
    bool printsProgress = false;

    QString place;
    QUrl overpass;
    QUrl geocoder;
    std::optional<int> match; ///< counted from 1
};

/// Throws UsageError if the output is one of the inputs, or is a folder whose frames are.
void checkOutput(const QString &output, const QStringList &inputs);

/// Which command the arguments ask for, however wrong they are. The first is the program's name.
Command commandOf(const QStringList &arguments);

/// Throws UsageError, or osm::Error for a saved tour that cannot be read.
CommandLine parseCommandLine(const QStringList &arguments);

} // namespace app
