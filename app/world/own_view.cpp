#include "app/world/own_view.h"

#include "app/world/option_values.h"
#include "osm/read/read_limits.h"

#include <QCoreApplication>

namespace app {

Spot toSpot(const QString &text)
{
    try {
        return {toLatLon(text.section(',', 0, 1)),
                toNumber(text.section(',', 2), {-15'000, 30'000})};
    } catch (const BadValue &) {
        throw BadValue(QCoreApplication::translate(
            "app", "LAT,LON,M with the meters above the ground, such as 52.518,13.4,40"));
    }
}

QString toText(const Spot &spot)
{
    return toText(spot.place) + ',' + toText(spot.aboveGroundM);
}

OwnView OwnView::of(const tour::Pose &pose, const World &world)
{
    const auto spotAt = [&](const osm::Vec3 &point) {
        return Spot{world.town->projection().toLatLon(point.xy()),
                    point.z - world.obstacles->groundM(point.xy())};
    };
    return {spotAt(pose.eye()), spotAt(pose.target)};
}

tour::Pose OwnView::poseIn(const World &world) const
{
    const auto pointAt = [&](const Spot &spot) {
        const osm::Vec2 point = world.town->projection().toLocal(spot.place);
        if (length(point) > osm::limits::reachM)
            throw osm::Error(
                QCoreApplication::translate(
                    "app", "%1 is more than %2 km from the town. Is the latitude first?")
                    .arg(toText(spot.place), toText(osm::limits::reachM / 1000)));
        return atHeight(point, world.obstacles->groundM(point) + spot.aboveGroundM);
    };
    return tour::Pose::lookingAt(pointAt(target), pointAt(eye));
}

} // namespace app
