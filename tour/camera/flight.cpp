#include "tour/camera/flight.h"

#include "tour/camera/limits.h"

namespace tour {
namespace {

/// The target and the azimuth are in place by then, so the rest runs along the arrival's line.
constexpr double alignedAt = 0.82;

/// Starts and ends with neither speed nor acceleration.
double ease(double fraction)
{
    const double t = std::clamp(fraction, 0.0, 1.0);
    return t * t * t * (10 + t * (6 * t - 15));
}

} // namespace

Flight::Flight(const Pose &from, const Pose &to, Style style, const Obstacles &obstacles)
    : m_from(from), m_to(to), m_style(style)
{
    const auto meetsWall = [&](double end, double sense) {
        constexpr double nearM = 4;
        for (int i = 1; i < Lift::checks / 4; ++i) {
            const Vec3 eye = unlifted(end + sense * i / Lift::checks).eye();
            if (distance(eye, unlifted(end).eye()) > nearM || obstacles.isHighAbove(eye, 0))
                break;
            if (obstacles.isInsideBuilding(eye))
                return true;
        }
        return false;
    };
    m_crane = {style.circlingDeg == 0 && meetsWall(0, 1), meetsWall(1, -1)};
    m_lift.add(liftsNeededM(obstacles));
}

Flight Flight::descent(const Pose &from, const Pose &to, double circlingDeg,
                       const Obstacles &obstacles)
{
    std::vector<Flight> flights;
    for (const double steepeningDeg : {0, 12, 24, 36})
        flights.emplace_back(from, to, Style{circlingDeg, steepeningDeg}, obstacles);
    return std::ranges::min(flights, {}, &Flight::abruptness);
}

Pose Flight::at(double fraction) const
{
    if (fraction <= 0 || fraction >= 1)
        return fraction <= 0 ? m_from : m_to;
    const Pose pose = unlifted(fraction);
    return Pose::lookingAt(pose.target, pose.eye() + Vec3{0, 0, m_lift.atM(fraction)});
}

Pose Flight::unlifted(double fraction) const
{
    fraction = m_crane.movedAt(fraction);
    const double aligning = std::min(fraction / alignedAt, 1.0);
    const double coasting = alignedAt * aligning * std::pow(1 - aligning, 3);
    const double turnDeg = osm::turnDeg(m_from.azimuthDeg, m_to.azimuthDeg);
    const double progress = ease(fraction);
    const double midway = 4 * progress * (1 - progress);

    // The target travels while the eye is far off, so that the ground never rushes by.
    const double hopM =
        0.45 * distance(m_from.target, m_to.target) - std::max(m_from.distanceM, m_to.distanceM);
    const double zoomM = m_from.distanceM * std::pow(m_to.distanceM / m_from.distanceM, progress);
    const double slide = m_to.distanceM < m_from.distanceM
                             ? 1 - (1 - ease(aligning)) * zoomM / m_from.distanceM
                             : ease(aligning) * zoomM / m_to.distanceM;
    const double elevationDeg = osm::mix(m_from.elevationDeg, m_to.elevationDeg, progress);
    const double headroom = 1 - std::max(elevationDeg, 0.0) / limits::highestElevationDeg;
    return {mix(m_from.target, m_to.target, slide),
            m_from.azimuthDeg + turnDeg * ease(aligning) + m_style.circlingDeg * coasting,
            elevationDeg + headroom * m_style.steepeningDeg * humpAt(0.68, fraction),
            zoomM + std::max(0.0, hopM) * midway};
}

std::vector<double> Flight::liftsNeededM(const Obstacles &obstacles) const
{
    const Vec3 start = m_from.eye();
    const Vec3 end = m_to.eye();
    std::vector<double> needsM(Lift::checks);
    for (int i = 1; i < Lift::checks; ++i) {
        const Pose pose = unlifted(double(i) / Lift::checks);
        const Vec3 eye = pose.eye();
        const double strideM = distance(eye, unlifted(double(i + 1) / Lift::checks).eye());
        // Either end may lie close to a wall, so the room asked for shrinks toward them.
        const double fromEndM = std::min(distance(eye, start), distance(eye, end));
        const double roomM = std::min({0.15 * fromEndM, 4 + 0.02 * fromEndM, 60.0});
        if (obstacles.isHighAbove(eye, roomM + strideM)) {
            needsM[i] = -osm::Box::infinity;
            continue;
        }
        const double groundM = obstacles.groundM(eye.xy());
        const double skylineM = obstacles.skylineM(eye.xy(), roomM + strideM);
        const bool isUnderCover = fromEndM < 1.5 && skylineM > eye.z;
        needsM[i] = std::max(isUnderCover ? groundM : skylineM + roomM,
                             groundM + limits::lowestAltitudeM + roomM / 2)
                    - eye.z;
    }
    return needsM;
}

double Flight::abruptness() const
{
    constexpr double perSteepeningDeg = 8;
    return perSteepeningDeg * m_style.steepeningDeg + m_lift.abruptness();
}

} // namespace tour
