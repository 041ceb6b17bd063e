#include "app/document/activity.h"

namespace app {

void Activity::begin(const QString &text)
{
    m_isBusy = true;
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
    emit changed();
}

} // namespace app
