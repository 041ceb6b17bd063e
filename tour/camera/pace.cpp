#include "tour/camera/pace.h"

#include "tour/curves/samples.h"

// Speeds in this file are in points of the path a second, which is about meters a second.
namespace tour {
namespace {

// The timing is checked against these two,
constexpr double mostTurnDegPerS = 43;
constexpr double mostEyeMps2 = 5.6;
// and planned with these.
constexpr double plannedTurnDegPerS = 39;
constexpr double eyeSwerveMps2 = 4;
constexpr double eyeSurgeMps2 = 2.8;
constexpr double corneringMps2 = 3.8;
constexpr double throttleMps2 = 2.1;

constexpr double tickS = 0.1;
constexpr int easingTicks = 8;
constexpr double crawl = 0.02;

Vec3 bendAt(const std::vector<Vec3> &points, std::ptrdiff_t i)
{
    return sampleAt(points, i - 1) + sampleAt(points, i + 1) - points[i] * 2;
}

std::vector<double> speedLimits(const std::vector<Vec3> &path, const Rig &rig, double cruise)
{
    std::vector<double> limits;
    double azimuthDeg = rig.poseAt(0).azimuthDeg;
    for (std::ptrdiff_t i = 0; i < std::ssize(path); ++i) {
        const double nextDeg = rig.poseAt(double(i) + 0.5).azimuthDeg;
        const double turnDeg = std::abs(osm::turnDeg(std::exchange(azimuthDeg, nextDeg), nextDeg));
        constexpr double tiny = 1e-9;
        limits.push_back(
            std::min({cruise, plannedTurnDegPerS / (turnDeg + tiny),
                      std::sqrt(eyeSwerveMps2 / (length(bendAt(rig.eyes, i)) + tiny)),
                      std::sqrt(corneringMps2 / (length(bendAt(path, i).xy()) + tiny))}));
    }
    return limits;
}

/// The fastest speeds under the limits that start and end at rest.
std::vector<double> reachableSpeeds(const std::vector<double> &limits, const Rig &rig,
                                    double cruise)
{
    std::vector<double> speeds = smoothBelow(limits, 2);
    const auto reach = [&](std::size_t from, std::size_t to) {
        const double eyeStepM = distance(rig.eyes[from], rig.eyes[to]);
        const double gain = std::min({throttleMps2, cruise / 3, eyeSurgeMps2 / (eyeStepM + 1e-9)});
        speeds[to] = std::min(std::max(speeds[to], crawl),
                              std::sqrt(speeds[from] * speeds[from] + 2 * gain));
    };
    speeds.front() = 0;
    for (std::size_t i = 1; i < speeds.size(); ++i)
        reach(i - 1, i);
    speeds.back() = 0;
    for (std::size_t i = speeds.size() - 1; i > 1; --i)
        reach(i, i - 1);
    return speeds;
}

/// The position at each tick. Blurring in time takes the jerk out of every change of speed.
std::vector<double> timedPositions(const std::vector<double> &speeds)
{
    std::vector<double> positions(easingTicks, 0.0);
    double timeS = 0; // of the next tick, since the current point was passed
    for (std::size_t i = 0; i + 1 < speeds.size(); ++i) {
        const double spanS = 2 / std::max(speeds[i] + speeds[i + 1], crawl);
        const double gain = (speeds[i + 1] - speeds[i]) / spanS;
        for (; timeS < spanS; timeS += tickS)
            positions.push_back(double(i) + timeS * (speeds[i] + gain * timeS / 2));
        timeS -= spanS;
    }
    positions.insert(positions.end(), easingTicks + 6, double(speeds.size() - 1));
    return blurred(positions, easingTicks);
}

} // namespace

Pace::Pace(const std::vector<Vec3> &path, const Rig &rig, double cruiseMps) : m_tickS(tickS)
{
    constexpr int mostRounds = 10;
    const double cruise = cruiseMps * double(path.size() - 1) / distancesAlong(path).back();
    std::vector<double> limits = speedLimits(path, rig, cruise);
    double strain = osm::Box::infinity;
    for (int round = 0; round < mostRounds && strain > 1; ++round) {
        m_positions = timedPositions(reachableSpeeds(limits, rig, cruise));
        strain = relieve(rig, limits);
    }
    m_tickS *= std::max(strain, 1.0);
}

double Pace::positionAt(double timeS) const
{
    return splineAt(m_positions, std::clamp(timeS, 0.0, durationS()) / m_tickS);
}

double Pace::timeAtS(double position) const
{
    return positionOf(m_positions, position) * m_tickS;
}

std::vector<double> Pace::roughTimesS(const std::vector<Vec3> &path, const Rig &rig,
                                      double cruiseMps)
{
    const double cruise = cruiseMps * double(path.size() - 1) / distancesAlong(path).back();
    const std::vector<double> speeds = reachableSpeeds(speedLimits(path, rig, cruise), rig, cruise);
    std::vector<double> timesS{0};
    for (std::size_t i = 1; i < speeds.size(); ++i) {
        // Where the road bends, the real camera also has walls and trees to dodge.
        const double leeway = osm::mix(1.32, 1.04, speeds[i] / cruise);
        timesS.push_back(timesS.back() + leeway * 2 / std::max(speeds[i - 1] + speeds[i], crawl));
    }
    return timesS;
}

double Pace::relieve(const Rig &rig, std::vector<double> &limits) const
{
    constexpr double stepS = 0.025;
    const std::vector<double> before = limits;
    double worst = 0;
    std::array<Vec3, 3> eyes{rig.eyes[0], rig.eyes[0], rig.eyes[0]};
    double azimuthDeg = rig.poseAt(0).azimuthDeg;
    double position = 0;
    for (int step = 1; step * stepS < durationS(); ++step) {
        const double previous = std::exchange(position, positionAt(step * stepS));
        eyes = {eyes[1], eyes[2], splineAt(rig.eyes, position)};
        const double nextDeg = bearingDeg((eyes[2] - splineAt(rig.targets, position)).xy());
        const double turnDeg = std::abs(osm::turnDeg(std::exchange(azimuthDeg, nextDeg), nextDeg));
        const double eyeMps2 = length(eyes[0] + eyes[2] - eyes[1] * 2) / (stepS * stepS);
        const double strain =
            std::max(turnDeg / stepS / mostTurnDegPerS, std::sqrt(eyeMps2 / mostEyeMps2));
        worst = std::max(worst, strain);
        if (strain <= 1)
            continue;
        const double speed = (position - previous) / stepS;
        const auto first = std::size_t(std::max(0.0, position - 1));
        for (std::size_t i = first; i < std::min(first + 4, limits.size()); ++i)
            limits[i] = std::min(limits[i], 0.92 * std::min(before[i], speed) / strain);
    }
    return worst;
}

} // namespace tour
