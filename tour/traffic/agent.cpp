#include "tour/traffic/agent.h"

#include "tour/traffic/discs.h"

namespace tour {

namespace {

constexpr double brakeMps2 = 2.8;

double wantedMps(const Agent &agent)
{
    const Line &line = *agent.trip.line;
    const double pullMps2 = line.mode >= Line::Mode::Tram ? 1 : 1.9;
    const auto next = std::min(std::size_t(agent.frontM + agent.speedMps * Timetable::stepS),
                               line.points.size() - 1);
    return std::min(agent.speedMps + pullMps2 * Timetable::stepS,
                    agent.haste * line.points[next].limitMps);
}

} // namespace

double Agent::radiusAt(int point) const
{
    const osm::ActorType &type = typeOf(trip.kind);
    // A rigid body cuts a bend.
    const double cutM =
        std::abs(trip.line->points[std::size_t(point)].bendPerM) * type.lengthM * type.lengthM / 11;
    return std::min(type.widthM / 2 + 0.12 + cutM, Discs::largestRadiusM);
}

double Agent::heldAtM(const SignalPlan &lights, double timeS) const
{
    constexpr double shortOfM = 0.6;
    constexpr double sightM = 100;
    const std::vector<Line::Halt> &halts = trip.line->halts;
    const double brakingM = speedMps * speedMps / (2 * 1.5 * brakeMps2);
    for (std::size_t i = halt; i < halts.size() && halts[i].point < frontM + sightM; ++i) {
        const auto &[point, stopLine, isAcross] = halts[i];
        const bool isFree = isAcross ? lights.mayWalk(stopLine, timeS)
                                     : lights.colorAt(stopLine, timeS + Timetable::stepS)
                                           == osm::SignalLight::Color::Green;
        if (!isFree && point - frontM >= brakingM)
            return point - shortOfM;
    }
    return osm::Box::infinity;
}

int Agent::pointNeeded(double heldM) const
{
    const double nextMps = wantedMps(*this);
    return int(std::ceil(
        std::min(frontM + nextMps * (Timetable::stepS + nextMps / (2 * brakeMps2)), heldM)));
}

void Agent::advance(double heldM)
{
    constexpr double easeMps = brakeMps2 * Timetable::stepS;
    const Line &line = *trip.line;
    const int last = int(line.points.size()) - 1;
    const double roomM =
        std::max(0.0, std::min(claimed == last ? osm::Box::infinity : claimed, heldM) - frontM);
    speedMps =
        std::min(wantedMps(*this), std::sqrt(easeMps * easeMps + 2 * brakeMps2 * roomM) - easeMps);
    frontM = std::min(frontM + speedMps * Timetable::stepS, double(last));
    stoodS = speedMps < 0.2 ? stoodS + Timetable::stepS : 0;
    trip.frontsM.push_back(float(frontM));
    while (halt < line.halts.size() && line.halts[halt].point < frontM)
        ++halt;
}

} // namespace tour
