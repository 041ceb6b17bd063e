#pragma once

#include "tour/track/fix.h"

namespace tour {

/// Drops the drift of a receiver at rest, all but the arrival and the departure. Gives the number
/// of fixes dropped, or 0 if they all lay still.
int dropStandstills(Fixes &fixes);

} // namespace tour
