#include "tour/timeline/tour.h"

#include "tour/camera/flight.h"
#include "tour/camera/framing.h"
#include "tour/camera/manual.h"
#include "tour/timeline/drive.h"

namespace tour {
namespace {

constexpr double circleS = 20;
constexpr double descentS = 8;
constexpr double circleDegPerS = 4;
constexpr double circleElevationDeg = 30;
constexpr double skylineElevationDeg = 20;
/// The circle hands over this far short of being behind the vehicle.
constexpr double descentTurnDeg = 14;
constexpr double fadeS = 0.35;

Pose circled(Pose pose, double timeS)
{
    pose.azimuthDeg = osm::wrapDeg(pose.azimuthDeg + circleDegPerS * timeS);
    return pose;
}

} // namespace

struct Tour::Shots {
    Shots(const std::shared_ptr<const Route> &route, const TourOptions &options,
          const std::shared_ptr<const Obstacles> &obstacles)
        : drive(route, options, obstacles)
    {
    }

    Drive drive;
    Pose circleStart;
    std::optional<Flight> descent;
};

Tour::Tour(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
           const TourOptions &options)
    : m_obstacles(std::move(obstacles)), m_route(std::move(route))
{
    auto shots = std::make_shared<Shots>(m_route, options, m_obstacles);
    const Pose landing = shots->drive.at(0).pose;
    const double sweepDeg = circleDegPerS * circleS;
    const double startDeg = landing.azimuthDeg - descentTurnDeg - sweepDeg;
    const auto addPhase = [this](Phase phase, double lengthS) {
        m_phases.push_back({phase, m_phases.empty() ? 0 : durationS(), lengthS});
    };

    if (options.kind == TourOptions::Kind::Orbit) {
        shots->circleStart = overviewPose(*m_obstacles, skylineElevationDeg, startDeg, 360);
        addPhase(Phase::Circle, 360 / circleDegPerS);
    } else if (options.kind == TourOptions::Kind::Full) {
        shots->circleStart = overviewPose(*m_obstacles, circleElevationDeg, startDeg, sweepDeg);
        shots->descent = Flight::descent(circled(shots->circleStart, circleS), landing,
                                         circleDegPerS * descentS, *m_obstacles);
        addPhase(Phase::Circle, circleS);
        addPhase(Phase::Descend, descentS);
    }
    if (options.kind != TourOptions::Kind::Orbit)
        addPhase(Phase::Drive, shots->drive.durationS());
    m_shots = std::move(shots);
}

double Tour::durationS() const
{
    return m_phases.back().startS + m_phases.back().durationS;
}

const std::vector<PhaseSpan> &Tour::phases() const
{
    return m_phases;
}

Spell Tour::spellAt(double timeS, const osm::Box &place) const
{
    constexpr double longestS = 1800; // however slow the drive
    if (m_phases.back().phase != Phase::Drive)
        return {0, durationS(), true};
    const double startS = m_phases.back().startS;
    Spell spell = m_shots->drive.spellAt(timeS - startS, place);
    spell.fromS += spell.fromS > 0 ? startS : 0;
    spell.toS += startS;
    spell.fromS += longestS * std::floor(std::max(0.0, timeS - spell.fromS) / longestS);
    spell.toS = std::min(spell.toS, spell.fromS + longestS);
    return spell;
}

Moment Tour::at(double timeS) const
{
    double loopS = std::isfinite(timeS) ? std::fmod(timeS, durationS()) : 0;
    if (loopS < 0)
        loopS = std::fmod(loopS + durationS(), durationS());
    const PhaseSpan &span =
        *std::prev(std::ranges::upper_bound(m_phases, loopS, {}, &PhaseSpan::startS));
    const double phaseS = loopS - span.startS;

    Moment moment = m_shots->drive.at(span.phase == Phase::Drive ? phaseS : 0);
    if (span.phase == Phase::Circle)
        moment.pose = circled(m_shots->circleStart, phaseS);
    else if (span.phase == Phase::Descend)
        moment.pose = m_shots->descent->at(phaseS / span.durationS);
    moment.pose = settle(moment.pose, *m_obstacles);
    moment.timeS = loopS;
    moment.phase = span.phase;
    moment.street = m_route->streetAt(moment.progressM);
    moment.nextTurn = m_route->turnAfter(moment.progressM);

    if (m_phases.back().phase == Phase::Drive) {
        const double sinceCutS = loopS == timeS ? fadeS : loopS;
        moment.fade = osm::smoothstep(fadeS, 0, std::min(sinceCutS, durationS() - loopS));
    }
    return moment;
}

} // namespace tour
