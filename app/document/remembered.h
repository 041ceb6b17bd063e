#pragma once

#include "app/world/settings.h"

/// The settings that the window carries from one run to the next. No command reads them.
namespace app {

/// `settings` with what was remembered, except for the options that are named.
Settings withRemembered(Settings settings, const QStringList &givenOptions);

/// Keeps those that differ, so that an option given for one run is not remembered.
void rememberChanges(const Settings &before, const Settings &after);

} // namespace app
