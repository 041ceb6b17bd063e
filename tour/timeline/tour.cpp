#include "tour/timeline/tour.h"

#include "tour/camera/flight.h"
#include "tour/camera/framing.h"
#include "tour/camera/manual.h"

#include <QCoreApplication>

namespace tour {
namespace {

constexpr double fadeS = 0.35;
constexpr double dissolveS = 0.8;

} // namespace

Tour::Tour(std::shared_ptr<const Drives> drives, std::vector<Shot> shots)
    : m_drives(std::move(drives)), m_shots(std::move(shots)), m_takes(m_shots.size())
{
    layOut();
    m_parked = m_reels.empty() ? m_drives->with({})->at(0) : m_reels.front().pass->at(0);

    // Backward, since a circle of the town ends where its flight has least to turn.
    for (std::size_t i = m_shots.size(); i-- > 0;) {
        if (m_shots[i].circles())
            m_takes[i] = orbitTake(i);
        else if (m_shots[i].kind == Shot::Kind::Keys)
            m_takes[i] = keysTake(i);
    }
    for (std::size_t i = 0; i < m_shots.size(); ++i) {
        if (isFlight(i))
            m_takes[i] = flightTake(i);
    }
}

Tour::Tour(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
           const TourOptions &options)
    : Tour(std::make_shared<const Drives>(std::move(obstacles), std::move(route), options),
           usualShots(options.kind))
{
}

bool Tour::isFlight(std::size_t index) const
{
    return index < m_shots.size() && m_shots[index].kind == Shot::Kind::Flight;
}

void Tour::layOut()
{
    for (std::size_t i = 0; i < m_shots.size(); ++i) {
        const Shot &shot = m_shots[i];
        if (isFlight(i) && (i == 0 || i + 1 == m_shots.size() || isFlight(i - 1)))
            throw badShot(
                i, "kind",
                QCoreApplication::translate(
                    "tour", "A flight needs a shot of another kind before it and after it."));
        const double startS = i == 0 ? 0 : durationS();
        if (shot.kind != Shot::Kind::Drive) {
            m_phases.push_back(
                {isFlight(i) ? Phase::Descend : Phase::Circle, startS, secondsOf(shot)});
            continue;
        }
        const double fromM =
            m_reels.empty() || shot.drive.fromM ? 0 : m_reels.back().pass->onwardM();
        const auto pass = Pass::of(*m_drives, shot, {i, fromM, isFlight(i - 1), isFlight(i + 1)});
        m_phases.push_back({Phase::Drive, startS, pass->durationS()});
        m_reels.push_back({i, pass, m_reels.empty() ? 0 : reelStartS(i)});
    }
}

/// The vehicle jumps to its next drive at the last cut before it, or else high in a flight.
double Tour::reelStartS(std::size_t drive) const
{
    std::size_t first = drive;
    while (isFlight(first - 1) && m_shots[first - 2].kind != Shot::Kind::Drive)
        first -= 2;
    return isFlight(first - 1) ? m_phases[first].startS - m_phases[first - 1].durationS / 2
                               : m_phases[first].startS;
}

Tour::Take Tour::orbitTake(std::size_t index) const
{
    constexpr double townElevationDeg = 30;
    constexpr double usualSweepDeg = 80;
    constexpr double handoverDeg = 14; // short of being behind where it lands
    const Obstacles &obstacles = m_drives->obstacles();
    const Shot &shot = m_shots[index];
    OrbitWish wish = shot.orbit;
    const double seconds = secondsOf(shot);
    const double sweepDeg = sweepDegOf(shot);
    const double rampS = isFlight(index - 1) ? std::min(2.0, seconds) : 0;
    const double degPerS = sweepDeg / easedS(seconds, rampS);
    const bool runsOn = index + 1 < m_shots.size() && m_shots[index + 1].dissolves;
    const double reachDeg = sweepDeg + (runsOn ? degPerS * dissolveS : 0);

    Pose start;
    if (shot.circlesRoute() && !m_drives->route().path.empty()) {
        start = routeView(index);
    } else if (shot.circlesSight()) {
        wish.sweepDeg = sweepDeg;
        const Subject subject = subjectOf(shot, index, obstacles);
        start = wish.fromDeg && wish.elevationDeg && wish.distanceM
                    ? Pose{subject.middle(), *wish.fromDeg, *wish.elevationDeg, *wish.distanceM}
                    : bestViewpoint(subject, wish, {}, obstacles).pose;
    } else {
        const double fromDeg = wish.fromDeg.value_or(
            isFlight(index + 1) ? cameraOf(index + 2, 0).first.azimuthDeg - handoverDeg - sweepDeg
                                : m_parked.pose.azimuthDeg - handoverDeg - usualSweepDeg);
        start = overviewPose(obstacles, wish.elevationDeg.value_or(townElevationDeg), fromDeg,
                             std::clamp(reachDeg, -360.0, 360.0));
        start.distanceM = wish.distanceM.value_or(start.distanceM);
    }
    if (shot.circlesSight() || wish.distanceM)
        start = clearedArc(start, reachDeg, obstacles);

    const auto at = [=](double timeS) {
        Pose pose = start;
        pose.azimuthDeg = osm::wrapDeg(pose.azimuthDeg + degPerS * easedS(timeS, rampS));
        return std::pair(pose, Lens());
    };
    return {at, degPerS};
}

/// From the side of the drive that it opens or closes, so that a flight has little to turn.
Pose Tour::routeView(std::size_t index) const
{
    constexpr double routeElevationDeg = 48;
    const Shot &shot = m_shots[index];
    const double sweepDeg = sweepDegOf(shot);
    const Reel *reel = m_reels.empty() ? nullptr : &*reelAt(m_phases[index].startS);
    const double usualDeg = reel && reel->shot < index
                                ? reel->pass->at(reel->pass->durationS()).pose.azimuthDeg
                                : (reel ? reel->pass->at(0) : m_parked).pose.azimuthDeg - sweepDeg;
    Pose pose = poseOver(m_drives->route().path, m_drives->obstacles(),
                         shot.orbit.elevationDeg.value_or(routeElevationDeg),
                         shot.orbit.fromDeg.value_or(usualDeg), sweepDeg);
    pose.distanceM = shot.orbit.distanceM.value_or(pose.distanceM);
    return pose;
}

const Pass *Tour::passOf(std::size_t shot) const
{
    const auto reel = std::ranges::find(m_reels, shot, &Reel::shot);
    return reel == m_reels.end() ? nullptr : reel->pass.get();
}

Tour::Take Tour::keysTake(std::size_t index) const
{
    try {
        return {std::bind_front(&KeyPath::at, KeyPath(m_shots[index].keys, m_drives->obstacles()))};
    } catch (const osm::Error &error) {
        throw badShot(index, "keys", error.message());
    }
}

Tour::Take Tour::flightTake(std::size_t index) const
{
    const double seconds = m_phases[index].durationS;
    const auto from = cameraOf(index - 1, m_phases[index - 1].durationS);
    const auto to = cameraOf(index + 1, 0);
    const Flight flight = Flight::descent(
        from.first, to.first, m_takes[index - 1].leavingDegPerS * seconds, m_drives->obstacles());
    return {[=](double timeS) {
        return std::pair(flight.at(timeS / seconds),
                         from.second.toward(to.second, osm::smoothstep(0, seconds, timeS)));
    }};
}

std::vector<Tour::Reel>::const_iterator Tour::reelAt(double timeS) const
{
    return std::prev(std::ranges::upper_bound(m_reels, std::max(timeS, 0.0), {}, &Reel::startS));
}

std::pair<Pose, Lens> Tour::cameraOf(std::size_t shot, double sinceS) const
{
    if (m_takes[shot].at)
        return m_takes[shot].at(sinceS);
    const Moment moment = reelAt(m_phases[shot].startS)->pass->at(sinceS);
    return {moment.pose, moment.lens};
}

Spell Tour::spellAt(double timeS, const osm::Box &place) const
{
    constexpr double longestS = 1800; // however slow the drive
    Spell spell{0, durationS(), true};
    if (!m_reels.empty()) {
        const auto reel = reelAt(timeS);
        const double driveS = m_phases[reel->shot].startS;
        spell = reel->pass->spellAt(timeS - driveS, place);
        spell.fromS = std::max(spell.fromS + driveS, reel->startS);
        spell.toS =
            std::min(spell.toS + driveS, reel + 1 == m_reels.end() ? durationS() : reel[1].startS);
    }
    spell.fromS += longestS * std::floor(std::max(0.0, timeS - spell.fromS) / longestS);
    spell.toS = std::min(spell.toS, spell.fromS + longestS);
    return spell;
}

Moment Tour::in(std::size_t shot, double timeS) const
{
    const PhaseSpan &span = m_phases[shot];
    const double sinceS = std::max(timeS - span.startS, 0.0);

    Moment moment = m_parked;
    if (!m_reels.empty()) {
        const Reel &reel =
            *reelAt(span.startS + (isFlight(shot) ? std::min(sinceS, span.durationS) : 0));
        moment = reel.pass->at(reel.shot == shot  ? sinceS
                               : reel.shot < shot ? reel.pass->durationS()
                                                  : 0);
    }
    if (span.phase != Phase::Drive) {
        std::tie(moment.pose, moment.lens) = m_takes[shot].at(sinceS);
        moment.speedMps = 0;
    }
    // A key may look up more steeply than any other pose, and so may a flight to it.
    const bool looksUp = span.phase != Phase::Drive && moment.pose.elevationDeg < 0;
    moment.pose = (looksUp ? raisedClear : settle)(moment.pose, m_drives->obstacles());

    moment.timeS = std::max(timeS, span.startS);
    moment.shot = shot;
    moment.overrunS = timeS >= span.endS() ? std::max(timeS - span.endS(), 1e-9) : 0;
    moment.phase = span.phase;
    moment.street = m_drives->route().streetAt(moment.progressM);
    moment.nextTurn = m_drives->route().turnAfter(moment.progressM);
    if (m_shots[shot].dissolves && shot > 0 && !isFlight(shot) && !isFlight(shot - 1))
        moment.outgoingShare = osm::smoothstep(std::min(dissolveS, span.durationS / 2), 0, sinceS);
    return moment;
}

Moment Tour::at(double timeS) const
{
    double loopS = std::isfinite(timeS) ? std::fmod(timeS, durationS()) : 0;
    if (loopS < 0)
        loopS = std::fmod(loopS + durationS(), durationS());
    Moment moment =
        in(std::ranges::upper_bound(m_phases, loopS, {}, &PhaseSpan::startS) - m_phases.begin() - 1,
           loopS);

    const Shot &first = m_shots.front();
    const bool isSeamless =
        m_shots.size() == 1 && first.circles() && std::fmod(sweepDegOf(first), 360) == 0;
    if (!isSeamless) {
        const double sinceCutS = loopS == timeS ? fadeS : loopS;
        moment.fade = osm::smoothstep(fadeS, 0, std::min(sinceCutS, durationS() - loopS));
    }
    return moment;
}

} // namespace tour
