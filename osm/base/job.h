#pragma once

#include "osm/base/error.h"

#include <chrono>
#include <functional>

namespace osm {

/// How long work reports progress and learns that it is no longer wanted. Any part may be unset;
/// all are called from worker threads.
struct Job {
    std::function<bool()> isCanceled;
    std::function<void(double fraction)> onProgress;
    std::function<void(const QString &reason)> onWait;

    void throwIfCanceled() const
    {
        if (isCanceled && isCanceled())
            throw Canceled();
    }

    /// Throws Canceled too, so a loop that reports progress can be canceled.
    void report(double fraction) const
    {
        throwIfCanceled();
        if (onProgress)
            onProgress(fraction);
    }

    /// Tells the user why nothing happens for a while. Throws Canceled.
    void wait(std::chrono::milliseconds duration, const QString &reason) const;

    /// A job whose whole progress fills one span of this one's.
    Job part(double from, double to) const
    {
        return {isCanceled,
                [*this, from, to](double fraction) {
                    if (onProgress)
                        onProgress(from + fraction * (to - from));
                },
                onWait};
    }
};

} // namespace osm
