#pragma once

#include "osm/base/error.h"

#include <functional>

namespace testing {

/// The message of the osm::Error that the work throws, or an empty text if it succeeds.
inline QString errorOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const osm::Error &error) {
        return error.message();
    }
    return {};
}

} // namespace testing
