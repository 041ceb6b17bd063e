#pragma once

#include "osm/base/error.h"

#include <functional>

namespace osm {

/// How long work reports progress and learns that it is no longer wanted. Either part may be unset;
/// both are called from worker threads.
struct Job {
    std::function<bool()> isCanceled;
    std::function<void(double fraction)> onProgress;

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

    /// A job whose whole progress fills one span of this one's.
    Job part(double from, double to) const
    {
        return {isCanceled, [*this, from, to](double fraction) {
                    if (onProgress)
                        onProgress(from + fraction * (to - from));
                }};
    }
};

} // namespace osm
