#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>

/// All work on other threads, scheduled by oneTBB.
namespace osm {

/// Calls `work` for each index below `count`, on all cores, and rethrows the first exception.
void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work);

/// Does two things at once, where there is more than one core.
inline void sideBySide(const std::function<void()> &first, const std::function<void()> &second)
{
    parallelFor(2, [&](std::size_t task) { (task == 0 ? first : second)(); });
}

/// Starts work that goes on while its caller does, and waits for it when destroyed.
class Workers {
public:
    enum class Priority {
        Asked,      ///< someone waits for it, and it may itself wait, as for a server
        Background, ///< shares one thread for each core
    };

    explicit Workers(Priority priority) : m_priority(priority) {}
    ~Workers() { wait(); }

    /// The work must not throw.
    void start(std::function<void()> work);
    /// The future gives what the work returns or throws.
    template <typename Work>
    auto resultOf(Work work)
    {
        const auto task = std::make_shared<std::packaged_task<decltype(work())()>>(std::move(work));
        auto result = task->get_future();
        start([task] { (*task)(); });
        return result;
    }

    void wait();

private:
    Priority m_priority;
    std::mutex m_mutex;
    std::condition_variable m_ended;
    int m_running = 0;
};

int coreCount();

} // namespace osm
