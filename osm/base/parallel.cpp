#include "osm/base/parallel.h"

#include "osm/base/mishaps.h"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <atomic>
#include <malloc.h>
#include <memory>
#include <thread>

namespace osm {
namespace {

/// A download, a search and a new town may all be under way, and none may hold up another.
constexpr int mostWaitingThreads = 4;

/// With a heap for each thread, what one has freed lies idle while the next one grows: a third more
/// memory.
[[maybe_unused]] const int heapsAreShared = mallopt(M_ARENA_MAX, std::max(2, coreCount()));
/// Left alone, both thresholds rise with the largest block freed, and the heaps then keep the
/// light maps and meshes of places long passed: a tenth more memory.
[[maybe_unused]] const int largeBlocksAreMapped = mallopt(M_MMAP_THRESHOLD, 256 << 10);
[[maybe_unused]] const int heapsAreTrimmed = mallopt(M_TRIM_THRESHOLD, 4 << 20);

#ifdef __SANITIZE_THREAD__

// ThreadSanitizer cannot see how the system's oneTBB hands work over, and would take each handover
// for a race. So it gets plain threads.
void share(std::size_t count, const std::function<void(std::size_t)> &work)
{
    std::atomic<std::size_t> next = 0;
    const auto takeTurns = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            work(index);
    };
    std::future<void> other = std::async(std::launch::async, takeTurns);
    takeTurns();
    other.get();
}

void enqueue(Workers::Priority, std::function<void()> work)
{
    std::thread(std::move(work)).detach();
}

#else

void share(std::size_t count, const std::function<void(std::size_t)> &work)
{
    // Not isolated, a waiting thread could take up work that needs what it is itself making.
    tbb::this_task_arena::isolate([&] {
        // In a context bound to an outer loop, it would end early and unnoticed when that throws.
        tbb::task_group_context context(tbb::task_group_context::isolated);
        tbb::parallel_for(std::size_t(0), count, work, context);
    });
}

void enqueue(Workers::Priority priority, std::function<void()> work)
{
    static const tbb::global_control threads(tbb::global_control::max_allowed_parallelism,
                                             2 * coreCount() + mostWaitingThreads);
    static tbb::task_arena asked(coreCount() + mostWaitingThreads, 0);
    static tbb::task_arena background(coreCount(), 0, tbb::task_arena::priority::low);
    (priority == Workers::Priority::Asked ? asked : background).enqueue(std::move(work));
}

#endif

} // namespace

void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work)
{
    share(count, sharingMishaps(work));
}

void Workers::start(std::function<void()> work)
{
    const std::scoped_lock lock(m_mutex);
    ++m_running;
    enqueue(m_priority, [this, held = std::make_shared<decltype(work)>(std::move(work))] {
        (*held)();
        *held = nullptr; // what it holds must not outlive the wait
        const std::scoped_lock ending(m_mutex);
        --m_running;
        m_ended.notify_all();
    });
}

void Workers::wait()
{
    std::unique_lock lock(m_mutex);
    m_ended.wait(lock, [this] { return m_running == 0; });
}

int coreCount()
{
    return tbb::info::default_concurrency();
}

} // namespace osm
