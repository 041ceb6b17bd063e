#pragma once

#include "osm/base/job.h"

#include <QDeadlineTimer>
#include <optional>

class QProcess;

namespace osm {

/// Waits for a started program, and gives what it printed; nothing if it fails or outlasts the
/// deadline. Throws Canceled. Either way, the program has ended.
std::optional<QByteArray> outputOf(QProcess &process, const Job &job,
                                   QDeadlineTimer deadline = QDeadlineTimer::Forever);

} // namespace osm
