#pragma once

namespace testing {

/// Sends seeded random user actions to the real window, with its real tile server. It fails the
/// test on an invalid pose, on a town that never comes, and on a growing count of live objects.
void soak(int actionCount, unsigned seed);

} // namespace testing
