#include "app/cli/progress.h"

#include "app/cli/console.h"
#include "app/world/time_texts.h"

#include <QCoreApplication>

namespace app {
namespace {

using namespace std::chrono_literals;

std::chrono::milliseconds steadyTime()
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(
        std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace

Progress::Progress(QString task, Clock clock)
    : m_task(std::move(task)),
      m_clock(clock ? std::move(clock) : steadyTime),
      m_nextLine(m_clock() + (isOnTerminal() ? 1s : 5s))
{
}

Progress::~Progress()
{
    printStatus({});
}

void Progress::report(double fraction, const QString &count)
{
    const std::scoped_lock lock(m_mutex);
    const std::chrono::milliseconds now = m_clock();
    if (!m_first)
        m_first = {now, fraction};
    if (fraction >= 1)
        m_secondsLeft = 0;
    else if (fraction > m_first->fraction)
        m_secondsLeft = std::chrono::duration<double>(now - m_first->time).count() * (1 - fraction)
                        / (fraction - m_first->fraction);
    if (m_task.isEmpty() || now < m_nextLine || !m_secondsLeft || fraction >= 1)
        return;
    m_nextLine = now + (isOnTerminal() ? 500ms : 10s);
    printStatus(QCoreApplication::translate("app", "%1: %2, about %3 left")
                    .arg(m_task, count.isEmpty() ? QString("%1%").arg(int(100 * fraction)) : count,
                         roughDurationText(*m_secondsLeft)));
}

osm::Job Progress::of(osm::Job job)
{
    job.onProgress = [this](double fraction) { report(fraction); };
    return job;
}

} // namespace app
