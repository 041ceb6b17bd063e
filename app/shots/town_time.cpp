#include "app/shots/town_time.h"

#include <QTimeZone>

namespace app {

TownTime TownTime::atHour(double hour) const
{
    const int minutes = std::clamp(qRound(hour * 60), 0, 24 * 60 - 1);
    return {QDateTime(reading.date(), {minutes / 60, minutes % 60}, QTimeZone::UTC), utcOffsetS};
}

QDateTime solarTimeOf(const TownTime &time, osm::LatLon place)
{
    if (time.isNull())
        return scene::flatteringTime(place.lat);
    return time.utcOffsetS ? scene::solarTimeOf(time.reading.addSecs(-*time.utcOffsetS), place.lon)
                           : time.reading;
}

int usualUtcOffsetS(osm::LatLon place, QDate date)
{
    constexpr double widestLeadH = 1.7; // of clocks over the sun, as in Galicia
    constexpr double widestLagH = 0.7;
    const QTimeZone zone = QTimeZone::systemTimeZone();
    const QDateTime noon(date, {12, 0}, QTimeZone::UTC);
    const double leadH = zone.standardTimeOffset(noon) / 3600.0 - place.lon / 15;
    return leadH < widestLeadH && leadH > -widestLagH ? zone.offsetFromUtc(noon)
                                                      : 3600 * qRound(place.lon / 15);
}

} // namespace app
