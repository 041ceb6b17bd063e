#include "tour/camera/pose.h"

namespace tour {

Pose Pose::lookingAt(const Vec3 &target, const Vec3 &eye)
{
    const Vec3 back = eye - target;
    return {target, bearingDeg(back.xy()), osm::degrees(std::atan2(back.z, length(back.xy()))),
            length(back)};
}

Vec3 Pose::eye() const
{
    const double elevation = osm::radians(elevationDeg);
    return target
           + atHeight(osm::directionOf(azimuthDeg) * std::cos(elevation), std::sin(elevation))
                 * distanceM;
}

} // namespace tour
