#pragma once

#include "tour/track/fix.h"

namespace tour {

/// Drops the fixes that no rider could have reached, and gives their number.
int dropLeaps(Fixes &fixes);

} // namespace tour
