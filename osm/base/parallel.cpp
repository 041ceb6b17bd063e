#include "osm/base/parallel.h"

#include "osm/base/mishaps.h"

#include <QThread>
#include <atomic>
#include <future>
#include <vector>

namespace osm {

// It has threads of its own because QtConcurrent's blocking map deadlocks when nested.
void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        try {
            for (std::size_t index = next++; index < count; index = next++)
                work(index);
        } catch (...) {
            next = count;
            throw;
        }
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min<std::size_t>(count, QThread::idealThreadCount()))
        helpers.push_back(std::async(std::launch::async, sharingMishaps(takeTurns)));
    takeTurns();
    for (std::future<void> &helper : helpers)
        helper.get();
}

} // namespace osm
