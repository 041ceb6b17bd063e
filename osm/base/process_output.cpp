#include "osm/base/process_output.h"

#include <QProcess>

namespace osm {

std::optional<QByteArray> outputOf(QProcess &process, const Job &job, QDeadlineTimer deadline)
{
    constexpr int pollMs = 50;
    const auto stop = qScopeGuard([&] {
        process.kill();
        process.waitForFinished();
    });
    while (process.state() != QProcess::NotRunning && !process.waitForFinished(pollMs)) {
        job.throwIfCanceled();
        if (deadline.hasExpired())
            return std::nullopt;
    }
    job.throwIfCanceled();
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return std::nullopt;
    return process.readAllStandardOutput();
}

} // namespace osm
