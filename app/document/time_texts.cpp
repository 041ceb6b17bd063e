#include "app/document/time_texts.h"

#include <QCoreApplication>

namespace app {

QString stopwatchText(double seconds)
{
    const int whole = int(seconds);
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

QString roughDurationText(double seconds)
{
    if (seconds < 90)
        return QCoreApplication::translate("app", "%1 s").arg(std::max(1, qRound(seconds)));
    const int minutes = qRound(seconds / 60);
    if (minutes < 60)
        return QCoreApplication::translate("app", "%1 min").arg(minutes);
    return QCoreApplication::translate("app", "%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
}

} // namespace app
