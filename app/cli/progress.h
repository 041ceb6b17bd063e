#pragma once

#include "osm/base/job.h"

#include <mutex>

namespace app {

/// Tells on stderr how far long work has come, and about how long is left: on a terminal in one
/// line that changes, and else in a line now and then. Short work says nothing.
class Progress {
public:
    using Clock = std::function<std::chrono::milliseconds()>;

    /// Without a task it is silent.
    explicit Progress(QString task, Clock clock = {});
    ~Progress();

    /// From any thread. `count` says how far it has come, in place of a percentage.
    void report(double fraction, const QString &count = {});
    /// At the pace since the first report, as getting started is often slow.
    std::optional<double> secondsLeft() const { return m_secondsLeft; }

    /// The same job, reporting here. It must not outlive this.
    osm::Job of(osm::Job job);

private:
    struct Report {
        std::chrono::milliseconds time;
        double fraction;
    };

    QString m_task;
    Clock m_clock;
    std::mutex m_mutex;
    std::chrono::milliseconds m_nextLine;
    std::optional<Report> m_first;
    std::optional<double> m_secondsLeft;
};

} // namespace app
