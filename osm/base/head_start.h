#pragma once

#include "osm/base/job.h"

#include <atomic>
#include <future>

namespace osm {

/// Work that begins on a thread of its own before its result is needed. It shows progress only
/// while it is waited for, and is canceled if it is destroyed first.
template <typename Result>
class HeadStart {
public:
    HeadStart(std::function<Result(const Job &)> work, const Job &job)
        : m_result(std::async(std::launch::async, std::move(work), guarded(job)))
    {
    }
    ~HeadStart() { m_isDropped = true; }
    Q_DISABLE_COPY_MOVE(HeadStart)

    /// Waits for the work, and throws what it threw. Call it once.
    Result take()
    {
        m_isAwaited = true;
        return m_result.get();
    }

private:
    Job guarded(const Job &job) const
    {
        return {[this, job] { return m_isDropped || (job.isCanceled && job.isCanceled()); },
                [this, job](double fraction) {
                    if (m_isAwaited && job.onProgress)
                        job.onProgress(fraction);
                },
                job.onWait};
    }

    std::atomic<bool> m_isDropped = false;
    std::atomic<bool> m_isAwaited = false;
    std::future<Result> m_result; ///< last, so that its destructor waits while the flags still live
};

} // namespace osm
