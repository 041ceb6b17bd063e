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

} // namespace app
