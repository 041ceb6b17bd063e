#include "osm/base/job.h"

#include <QDeadlineTimer>
#include <QThread>

namespace osm {

void Job::wait(std::chrono::milliseconds duration, const QString &reason) const
{
    constexpr int pollMs = 20;
    if (onWait)
        onWait(reason);
    for (const QDeadlineTimer end(duration, Qt::PreciseTimer); !end.hasExpired();
         QThread::msleep(pollMs))
        throwIfCanceled();
}

} // namespace osm
