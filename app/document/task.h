#pragma once

#include "app/document/activity.h"
#include "osm/base/job.h"
#include "osm/base/parallel.h"

namespace app {

/// Runs one piece of work at a time on a worker. A new one silently replaces the one under way.
class Task : public Activity {
public:
    ~Task() override;

    /// `work` gets an osm::Job on the worker, and `done` gets its result on this thread. If `work`
    /// throws, failed() is emitted instead.
    template <typename Work, typename Done>
    void run(const QString &text, Work work, Done done)
    {
        start(text, [work = std::move(work), done = std::move(done)](const osm::Job &job) {
            return Ending([done, result = work(job)] { done(result); });
        });
    }

    void cancel() override;

private:
    using Ending = std::function<void()>;
    struct Run;

    void start(const QString &text, const std::function<Ending(const osm::Job &)> &work);
    osm::Job jobFor(const std::shared_ptr<Run> &run);
    void post(const std::shared_ptr<Run> &run, const Ending &action);
    void abandon();

    std::shared_ptr<Run> m_run;
    std::mutex m_turn; ///< so that work that was replaced ends before the next begins
    osm::Workers m_workers{osm::Workers::Priority::Asked};
};

} // namespace app
