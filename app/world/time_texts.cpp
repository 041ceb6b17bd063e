#include "app/world/time_texts.h"
#include "app/world/option_values.h"

#include <QCoreApplication>
#include <QLocale>

namespace app {

QString stopwatchText(double seconds)
{
    const int whole = int(seconds);
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

QString lengthText(double seconds)
{
    const qint64 tenths = qRound64(10 * seconds);
    if (tenths < 1000)
        return QCoreApplication::translate("app", "%1 s").arg(QLocale().toString(seconds, 'f', 1));
    return stopwatchText(double(tenths) / 10) + QLocale().decimalPoint()
           + QString::number(tenths % 10);
}

QString timeOfDayText(const TownTime &time)
{
    const QString text = QLocale().toString(
        time.reading.time(), QCoreApplication::translate("app", "HH:mm", "a time of day"));
    return time.utcOffsetS ? text + " UTC" + toText(time).right(6) : text;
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
