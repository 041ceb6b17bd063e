#include "osm/base/parallel.h"

#include <QtConcurrentMap>
#include <numeric>
#include <vector>

namespace osm {

void parallelFor(std::size_t count, const std::function<void(std::size_t)> &work)
{
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    try {
        QtConcurrent::blockingMap(indices, work);
    } catch (const QUnhandledException &wrapped) {
        std::rethrow_exception(wrapped.exception());
    }
}

} // namespace osm
