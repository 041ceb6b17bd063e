#include "app/export/film/interrupt.h"

#include <QtGlobal>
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
#ifdef Q_OS_UNIX
    if (std::signal(SIGHUP, raiseInterrupt) == SIG_IGN)
        std::signal(SIGHUP, SIG_IGN); // under nohup
    std::signal(SIGPIPE, SIG_IGN);    // a reader that has gone then fails a write
    std::signal(SIGXFSZ, SIG_IGN); // a limit on file size then fails a write, as a full disk does
#endif
}

bool wasInterrupted()
{
    return isInterruptRaised;
}

} // namespace app
