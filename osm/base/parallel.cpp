#include "osm/base/parallel.h"

#include <QSemaphore>
#include <QThreadPool>
#include <atomic>
#include <mutex>

namespace osm {

// QtConcurrent's blocking map deadlocks when nested. Here the caller works too, and waits only for
// helpers that have really started.
void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work)
{
    static QThreadPool helpers;
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            const std::scoped_lock lock(mutex);
            if (!failure)
                failure = std::current_exception();
        }
    };

    QSemaphore finished;
    const auto help = [&] {
        takeTurns();
        finished.release();
    };
    const std::size_t threads = std::min<std::size_t>(count, helpers.maxThreadCount());
    std::size_t started = 0;
    while (started + 1 < threads && helpers.tryStart(help))
        ++started;
    takeTurns();
    finished.acquire(started);
    if (failure)
        std::rethrow_exception(failure);
}

} // namespace osm
