#pragma once

namespace app {

/// From now on, Ctrl-C, a closed terminal and requests to terminate only raise a flag, so that work
/// can clean up.
void catchInterrupts();

bool wasInterrupted();

} // namespace app
