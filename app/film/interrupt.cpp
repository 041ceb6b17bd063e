#include "app/film/interrupt.h"

#include <atomic>
#include <csignal>

namespace app {
namespace {

std::atomic<bool> isInterruptRaised = false;

void raiseInterrupt(int /*signal*/)
{
    isInterruptRaised = true;
}

} // namespace

void catchInterrupts()
{
    isInterruptRaised = false;
    std::signal(SIGINT, raiseInterrupt);
    std::signal(SIGTERM, raiseInterrupt);
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size then fails a write, as a full disk does
#endif
}

bool wasInterrupted()
{
    return isInterruptRaised;
}

} // namespace app
