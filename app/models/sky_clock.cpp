#include "app/models/sky_clock.h"

#include "app/world/time_texts.h"
#include <QTimeZone>

namespace app {

SkyClock::SkyClock(Document &document) : m_document(document)
{
    connect(&document, &Document::changed, this, &SkyClock::changed);
}

void SkyClock::setHour(double hour)
{
    setTime(time().atHour(hour));
}

QString SkyClock::hourText() const
{
    return timeOfDayText(time());
}

void SkyClock::setDay(int day)
{
    moveTo(time().reading.date().addDays(std::clamp(day, 1, 365) - this->day()));
}

QString SkyClock::dayText() const
{
    return QLocale().toString(time().reading.date(), tr("MMMM d", "a day of the year"));
}

void SkyClock::setDate(const QString &text)
{
    if (const QDate date = QDate::fromString(text.trimmed(), "yyyy-M-d");
        date.isValid() && date.year() > 0)
        moveTo(date);
    else
        emit refused(tr("“%1” is no date. Give one such as 2026-06-21.").arg(text));
}

void SkyClock::setClock(const QString &text)
{
    const QTime clock = QTime::fromString(text.trimmed().replace('.', ':'), "H:mm");
    const QDate date = time().reading.date();
    if (clock.isValid())
        setTime({QDateTime(date, clock, QTimeZone::UTC),
                 time().utcOffsetS.value_or(usualOffsetS(date))});
    else
        emit refused(tr("“%1” is no time. Give one such as 18:30.").arg(text));
}

int SkyClock::zone() const
{
    const std::optional<int> offsetS = time().utcOffsetS;
    return offsetS ? 1 + int(offsetsS().indexOf(*offsetS)) : 0;
}

void SkyClock::setZone(int zone)
{
    TownTime chosen{time().reading, {}};
    if (zone > 0)
        chosen.utcOffsetS = offsetsS().value(zone - 1);
    setTime(chosen);
}

QStringList SkyClock::zones() const
{
    QStringList names{tr("Solar time")};
    for (const int offsetS : offsetsS())
        names += QTimeZone::fromSecondsAheadOfUtc(offsetS).displayName(
            QTimeZone::StandardTime, QTimeZone::OffsetName, QLocale::c());
    return names;
}

void SkyClock::setToNow()
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    const int offsetS = time().utcOffsetS.value_or(usualOffsetS(now.date()));
    const TownTime there{now.addSecs(offsetS), offsetS};
    setTime(there.atHour(there.hour()));
}

int SkyClock::usualOffsetS(QDate date) const
{
    return usualUtcOffsetS(m_document.settings().world.center.value_or(osm::LatLon()), date);
}

QList<int> SkyClock::offsetsS() const
{
    std::set<int> offsets{time().utcOffsetS.value_or(0)};
    for (int hours = -12; hours <= 14; ++hours)
        offsets.insert(3600 * hours);
    for (const double hours : {-3.5, -2.5, 3.5, 4.5, 5.5, 5.75, 6.5, 9.5, 10.5})
        offsets.insert(int(3600 * hours));
    return {offsets.begin(), offsets.end()};
}

/// A clock that is set to the usual zone goes along into summer time.
void SkyClock::moveTo(QDate date)
{
    TownTime moved = time();
    if (moved.utcOffsetS == usualOffsetS(moved.reading.date()))
        moved.utcOffsetS = usualOffsetS(date);
    moved.reading.setDate(date);
    setTime(moved);
}

void SkyClock::setTime(const TownTime &chosen)
{
    m_document.edit([&](Settings &settings) {
        settings.picture.time = chosen;
        settings.picture.timeEnd = {};
    });
}

} // namespace app
