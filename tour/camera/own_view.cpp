#include "tour/camera/own_view.h"

#include "osm/base/error.h"
#include "tour/camera/limits.h"

#include <QCoreApplication>

namespace tour {

OwnView OwnView::of(const Pose &pose, const Obstacles &obstacles)
{
    const auto spotAt = [&](const Vec3 &point) {
        const osm::LatLon place = obstacles.town().projection().toLatLon(point.xy());
        return Spot{{std::round(place.lat * 1e8) / 1e8, std::round(place.lon * 1e8) / 1e8},
                    std::round((point.z - obstacles.groundM(point.xy())) * 1e3) / 1e3};
    };
    return {spotAt(pose.eye()), spotAt(pose.target)};
}

Pose OwnView::poseAmong(const Obstacles &obstacles) const
{
    const auto pointAt = [&](const Spot &spot) {
        const Vec2 point = localOf(spot.place, obstacles.town());
        return atHeight(point, obstacles.groundM(point) + spot.aboveGroundM);
    };
    return Pose::lookingAt(pointAt(target), pointAt(eye));
}

Vec2 localOf(osm::LatLon place, const osm::Town &town)
{
    const Vec2 point = town.projection().toLocal(place);
    if (length(point) > limits::rangeM)
        throw osm::Error(QCoreApplication::translate(
                             "tour", "%1 is more than %2 km from the town. Is the latitude first?")
                             .arg(QString("%1,%2").arg(place.lat).arg(place.lon),
                                  QString::number(limits::rangeM / 1000)));
    return point;
}

} // namespace tour
