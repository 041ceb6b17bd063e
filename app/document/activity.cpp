#include "app/document/activity.h"
#include <utility>

namespace app {

Activity::Activity()
{
    m_grace.setSingleShot(true);
    m_grace.setInterval(std::chrono::milliseconds(400));
    connect(&m_grace, &QTimer::timeout, this, &Activity::changed);
}

void Activity::begin(const QString &text)
{
    if (!std::exchange(m_isBusy, true))
        m_grace.start();
    m_text = text;
    report(0);
}

void Activity::report(double progress, const QString &detail)
{
    m_progress = progress;
    m_detail = detail;
    emit changed();
}

void Activity::end()
{
    m_isBusy = false;
    m_grace.stop();
    emit changed();
}

} // namespace app
