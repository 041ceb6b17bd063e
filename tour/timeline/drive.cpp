#include "tour/timeline/drive.h"

#include "tour/camera/creep.h"
#include "tour/curves/samples.h"

namespace tour {
namespace {

double cruiseMps(const Route &route, const TourOptions &options)
{
    constexpr osm::PerTravel<double> usualMps{{11.5, 6, 3}};
    if (options.speedKmh)
        return std::clamp(*options.speedKmh, 0.5, 500.0) / 3.6;
    return usualMps[route.path.empty() ? osm::Travel::Foot : route.travel];
}

} // namespace

Drive::Drive(const Route &route, const TourOptions &options, const Obstacles &obstacles)
    : m_path(route.path.empty() ? creepPath(obstacles) : route.path),
      m_spacingM((route.path.empty() ? distancesAlong(m_path).back() : route.lengthM)
                 / double(m_path.size() - 1)),
      m_rig(options.camera == TourOptions::Camera::Driver
                ? driverRig(m_path, obstacles)
                : chaseRig(m_path, std::clamp(options.chaseM, 5.0, 500.0), obstacles)),
      m_pace(m_path, m_rig, cruiseMps(route, options))
{
}

Moment Drive::at(double timeS) const
{
    constexpr double instantS = 0.01;
    const double position = std::clamp(m_pace.positionAt(timeS), 0.0, double(m_path.size() - 1));
    const double advance =
        m_pace.positionAt(timeS + instantS) - m_pace.positionAt(timeS - instantS);
    return {.pose = m_rig.poseAt(position),
            .vehicle = splineAt(m_path, position),
            .vehicleForward =
                normalized(splineAt(m_path, position + 1) - splineAt(m_path, position - 1)),
            .speedMps = std::max(0.0, advance * m_spacingM / (2 * instantS)),
            .progressM = position * m_spacingM};
}

} // namespace tour
