#include "app/document/task.h"

#include "osm/base/mishaps.h"
#include "osm/net/consent.h"

#include <atomic>

namespace app {

struct Task::Run {
    std::atomic<bool> isOver = false;
    std::atomic<int> percent = 0;
};

Task::~Task()
{
    abandon();
}

void Task::cancel()
{
    if (!isBusy())
        return;
    abandon();
    end();
    emit canceled();
}

void Task::start(const QString &text, const std::function<Ending(const osm::Job &)> &work)
{
    abandon();
    m_run = std::make_shared<Run>();
    m_workers.start([this, work, run = m_run] {
        const std::scoped_lock turn(m_turn);
        if (run->isOver)
            return;
        Ending ending;
        try {
            ending = work(jobFor(run));
        } catch (const osm::NeedsConsent &refusal) {
            ending = [this, host = refusal.host] { emit neededConsent(host); };
        } catch (...) {
            ending = [this, message = osm::describeCurrentFailure()] { emit failed(message); };
        }
        post(run, [this, ending] {
            end();
            ending();
        });
    });
    begin(text);
}

osm::Job Task::jobFor(const std::shared_ptr<Run> &run)
{
    const auto onProgress = [this, run](double fraction) {
        const int percent = int(100 * fraction);
        if (run->percent.exchange(percent) != percent)
            post(run, [this, fraction] { report(fraction); });
    };
    const auto onWait = [this, run](const QString &reason) {
        run->percent = -1; // so that the next progress ends the message
        post(run, [this, reason] { report(0, reason); });
    };
    return {[run] { return run->isOver.load(); }, onProgress, onWait};
}

void Task::post(const std::shared_ptr<Run> &run, const Ending &action)
{
    const auto actIfWanted = [run, action] {
        if (!run->isOver)
            action();
    };
    QMetaObject::invokeMethod(this, actIfWanted, Qt::QueuedConnection);
}

void Task::abandon()
{
    if (m_run)
        m_run->isOver = true;
}

} // namespace app
