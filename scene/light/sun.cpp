#include "scene/light/sun.h"

#include <QTimeZone>

namespace scene {
namespace {

using osm::radians;

constexpr double msecsPerDay = 86'400'000;

struct SunInSky {
    double declination = 0; ///< in radians
    double leadDeg = 0;     ///< over the mean sun, which clocks follow
};

/// From the sun's mean longitude and anomaly; good to 0.01° in this century.
SunInSky sunInSkyAt(QDate date, double dayFraction)
{
    const double days = double(QDate(2000, 1, 1).daysTo(date)) + dayFraction - 0.5;
    const double anomaly = radians(357.528 + 0.9856003 * days);
    const double aheadDeg = 1.915 * std::sin(anomaly) + 0.020 * std::sin(2 * anomaly);
    const double longitude = radians(280.460 + 0.9856474 * days + aheadDeg);
    return {std::asin(std::sin(radians(23.439 - 4e-7 * days)) * std::sin(longitude)),
            2.466 * std::sin(2 * longitude) - 0.053 * std::sin(4 * longitude) - aheadDeg};
}

} // namespace

osm::Vec3 Sun::direction() const
{
    const double elevation = radians(elevationDeg);
    return atHeight(osm::directionOf(azimuthDeg) * std::cos(elevation), std::sin(elevation));
}

Sun sunAt(osm::LatLon place, const QDateTime &solarTime)
{
    const double dayFraction = solarTime.time().msecsSinceStartOfDay() / msecsPerDay;
    const double declination =
        sunInSkyAt(solarTime.date(), dayFraction - place.lon / 360).declination;
    const double hourAngle = radians(360 * dayFraction - 180);
    const double latitude = radians(place.lat);
    const double towardNoon = std::cos(declination) * std::cos(hourAngle);
    const osm::Vec2 level{-std::cos(declination) * std::sin(hourAngle),
                          std::cos(latitude) * std::sin(declination)
                              - std::sin(latitude) * towardNoon};
    const double up = std::sin(latitude) * std::sin(declination) + std::cos(latitude) * towardNoon;
    return {bearingDeg(level), osm::degrees(std::atan2(up, length(level)))};
}

QDateTime solarTimeOf(const QDateTime &moment, double longitudeDeg)
{
    const QDateTime utc = moment.toUTC();
    const double leadDeg =
        sunInSkyAt(utc.date(), utc.time().msecsSinceStartOfDay() / msecsPerDay).leadDeg;
    return utc.addMSecs(std::llround((longitudeDeg + leadDeg) / 360 * msecsPerDay));
}

QDateTime flatteringTime(double latitudeDeg)
{
    constexpr double wantedElevationDeg = 32;
    constexpr int stepS = 300;
    QDateTime time(QDate(2026, latitudeDeg >= 0 ? 6 : 12, 21), QTime(14, 0), QTimeZone::UTC);
    while (sunAt({latitudeDeg, 0}, time).elevationDeg > wantedElevationDeg)
        time = time.addSecs(stepS);
    return time;
}

} // namespace scene
