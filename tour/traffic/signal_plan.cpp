#include "tour/traffic/signal_plan.h"

#include "osm/base/random.h"

namespace tour {

namespace {

using Color = osm::SignalLight::Color;

constexpr int cycleS = 44;
constexpr double greenS = 17;
constexpr double amberS = 3;

double intoCycleS(double timeS)
{
    return timeS - cycleS * std::floor(timeS / cycleS);
}

/// The lists of those that stand near each other.
std::vector<std::vector<int>> signaledJunctions(const std::vector<osm::StopLine> &lines)
{
    constexpr double reachM = 42;
    std::vector<std::vector<int>> junctions;
    std::vector<bool> isListed(lines.size());
    for (int first = 0; first < std::ssize(lines); ++first) {
        if (isListed[first])
            continue;
        isListed[first] = true;
        std::vector<int> &members = junctions.emplace_back(1, first);
        for (std::size_t i = 0; i < members.size(); ++i) {
            for (int other = first + 1; other < std::ssize(lines); ++other) {
                if (!isListed[other]
                    && distance(lines[other].center, lines[members[i]].center) < reachM) {
                    isListed[other] = true;
                    members.push_back(other);
                }
            }
        }
    }
    return junctions;
}

/// When the tour's vehicle passes a stop line.
std::vector<double> passesOf(const osm::StopLine &line, const std::vector<Moment> &moments)
{
    const Vec2 ahead = osm::directionOf(line.bearingDeg);
    std::vector<double> timesS;
    for (std::size_t i = 1; i < moments.size(); ++i) {
        const Vec2 before = (moments[i - 1].vehicle - line.center).xy();
        const Vec2 after = (moments[i].vehicle - line.center).xy();
        if (dot(before, ahead) <= 0 && dot(after, ahead) > 0
            && std::abs(cross(ahead, after)) < line.halfWidthM + 3)
            timesS.push_back(moments[i].timeS);
    }
    return timesS;
}

} // namespace

SignalPlan::SignalPlan(const std::vector<osm::StopLine> &stopLines,
                       const std::vector<Moment> &moments)
    : m_offsetsS(stopLines.size())
{
    constexpr double bestS = 11; // into the green, when the queue has gone
    for (const std::vector<int> &junction : signaledJunctions(stopLines)) {
        const osm::StopLine &main = stopLines[std::ranges::max(
            junction, {}, [&](int i) { return stopLines[i].halfWidthM; })];
        std::vector<double> passesS; // as if all were on the main street
        for (const int i : junction) {
            const bool isMain =
                std::abs(std::cos(osm::radians(stopLines[i].bearingDeg - main.bearingDeg))) > 0.72;
            m_offsetsS[i] = isMain ? 0 : cycleS / 2.0;
            for (const double timeS : passesOf(stopLines[i], moments))
                passesS.push_back(timeS - m_offsetsS[i]);
        }
        const auto costOf = [&](int startS) {
            double cost = 0;
            for (const double timeS : passesS) {
                const double intoS = intoCycleS(timeS - startS);
                cost += std::abs(intoS - bestS) + (intoS < 1.5 || intoS > greenS ? 100 : 0);
            }
            return cost;
        };
        int startS =
            int(osm::Random(std::llround(main.center.x * 7 + main.center.y)).next() % cycleS);
        for (int other = 0; other < cycleS; ++other)
            startS = costOf(other) < costOf(startS) ? other : startS;
        for (const int i : junction)
            m_offsetsS[i] += startS;
    }
}

Color SignalPlan::colorAt(int stopLine, double timeS) const
{
    const double intoS = intoCycleS(timeS - m_offsetsS[stopLine]);
    return intoS < greenS ? Color::Green : intoS < greenS + amberS ? Color::Amber : Color::Red;
}

bool SignalPlan::mayWalk(int stopLine, double timeS) const
{
    constexpr double crossingS = 9;
    const double intoS = intoCycleS(timeS - m_offsetsS[stopLine]);
    return intoS > greenS + amberS + 1 && intoS < cycleS - crossingS;
}

} // namespace tour
