#pragma once

#include "tour/track/fix.h"

#include <QStringList>

namespace tour {

/// Puts the fixes in order, drops those that nobody rode, and marks the gaps. Gives a translated
/// sentence for each kind of change.
QStringList cleanFixes(Fixes &fixes);

} // namespace tour
