#include "tour/camera/wake.h"

#include "tour/curves/samples.h"

namespace tour {
namespace {

constexpr double widestSwingM = 4;
constexpr double swingWallGapM = 1.8;
constexpr double foresightM = 24;
constexpr double fullSwingDeg = 60;

} // namespace

Wake::Wake(const std::vector<Vec3> &targets, double longestM, const Obstacles &obstacles)
    : m_spacingM(distancesAlong(targets).back() / double(targets.size() - 1)),
      m_leadIn(std::size_t(longestM / m_spacingM) + 1)
{
    const Vec3 start = targets.front();
    const Vec2 forward = normalized((linearAt(targets, 4) - start).xy());
    const double altitudeM = start.z - obstacles.groundM(start.xy());
    for (std::size_t i = m_leadIn; i > 0; --i) {
        const Vec2 point = start.xy() - forward * (double(i) * m_spacingM);
        m_points.push_back(atHeight(point, obstacles.groundM(point) + altitudeM));
    }
    m_points.insert(m_points.end(), targets.begin(), targets.end());
    m_headingsDeg = blurred(headingsAlong(m_points), 6);

    constexpr double reachM = widestSwingM + swingWallGapM;
    for (std::size_t i = 0; i < m_points.size(); ++i) {
        const Vec2 point = m_points[i].xy();
        const Vec2 left = leftOf(osm::directionOf(m_headingsDeg[i]));
        const Surroundings walls = obstacles.along(point - left * reachM, point + left * reachM);
        const auto roomM = [&](Vec2 direction) {
            return std::max(0.0, walls.wallDistanceM(point, direction, reachM) - swingWallGapM);
        };
        m_leftRoomM.push_back(roomM(left));
        m_rightRoomM.push_back(roomM(-left));
    }
    m_leftRoomM = smoothBelow(m_leftRoomM, 8);
    m_rightRoomM = smoothBelow(m_rightRoomM, 8);
}

Vec3 Wake::targetAt(double alongM) const
{
    return linearAt(m_points, positionAt(alongM));
}

double Wake::headingDegAt(double alongM) const
{
    return linearAt(m_headingsDeg, positionAt(alongM));
}

Vec3 Wake::behind(double alongM, double behindM) const
{
    const double position = positionAt(alongM - behindM);
    const double headingDeg = linearAt(m_headingsDeg, position);
    const double comingDeg = headingDegAt(alongM + foresightM) - headingDeg;
    const double roomM = linearAt(comingDeg > 0 ? m_leftRoomM : m_rightRoomM, position);
    const double swingM = std::clamp(comingDeg / fullSwingDeg, -1.0, 1.0)
                          * std::min(roomM, 1 + 0.2 * behindM) * osm::smoothstep(0, 20, alongM);
    return linearAt(m_points, position)
           + atHeight(leftOf(osm::directionOf(headingDeg)) * swingM, 0);
}

std::vector<double> headingsAlong(const std::vector<Vec3> &path)
{
    std::vector<double> headingsDeg;
    double headingDeg = 0;
    for (std::ptrdiff_t i = 0; i < std::ssize(path); ++i) {
        const Vec2 forward = (sampleAt(path, i + 1) - sampleAt(path, i - 1)).xy();
        headingDeg += osm::turnDeg(headingDeg, bearingDeg(forward));
        headingsDeg.push_back(headingDeg);
    }
    return headingsDeg;
}

double lowestEyeOverM(const std::function<double(Vec2)> &groundAtM, int steps, const Vec3 &target,
                      Vec2 eye)
{
    constexpr double clearanceM = 0.2;
    double lowestM = -osm::Box::infinity;
    for (int step = 1; step <= steps; ++step) {
        const double fraction = double(step) / steps;
        const double groundM = groundAtM(mix(target.xy(), eye, fraction)) + clearanceM;
        lowestM = std::max(lowestM, target.z + (groundM - target.z) / fraction);
    }
    return lowestM;
}

double lowestEyeOverGroundM(const Obstacles &obstacles, const Vec3 &target, Vec2 eye)
{
    constexpr double stepM = 3;
    const int steps = obstacles.terrain().isFlat()
                          ? 1
                          : std::min(60, 1 + int(distance(target.xy(), eye) / stepM));
    return lowestEyeOverM([&](Vec2 point) { return obstacles.groundM(point); }, steps, target, eye);
}

} // namespace tour
