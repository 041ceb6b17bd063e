#include "tour/timeline/follow_pass.h"

#include "tour/camera/wake.h"
#include "tour/curves/samples.h"
#include "tour/route/seated_path.h"

namespace tour {
namespace {

constexpr double aimedUpM = 2; ///< over the road, which leaves the picture to the houses

bool seesClearly(const Vec3 &eye, const Vec3 &rider, const Obstacles &obstacles)
{
    constexpr double roomM = 1.5;
    const Vec3 head = rider + Vec3{0, 0, 1.3};
    if (eye.z < std::max(lowestEyeOverGroundM(obstacles, head, eye.xy()),
                         obstacles.groundM(eye.xy()) + 2 * roomM))
        return false;
    const Surroundings surroundings = obstacles.along(head.xy(), eye.xy(), roomM);
    return std::ranges::none_of(surroundings.solids,
                                [&](const Solid *solid) { return solid->holds(eye, roomM); })
           && std::ranges::none_of(surroundings.cut(head.xy(), eye.xy()), [&](const Slab &slab) {
                  return slab.entry(head.z, eye.z).has_value();
              });
}

} // namespace

FollowPass::FollowPass(const Drives &drives, const Shot &shot, const Setting &setting)
    : m_route(drives.route()),
      m_obstacles(drives.obstacles()),
      m_stretch{shot.drive.fromM.value_or(setting.fromM),
                std::min(shot.drive.toM.value_or(m_route.lengthM), m_route.lengthM)},
      m_rampInS(setting.startsAtRest ? std::min(1.0, shot.seconds.value_or(4) / 4) : 0),
      m_rampOutS(setting.endsAtRest ? std::min(1.0, shot.seconds.value_or(4) / 4) : 0),
      m_lowM(osm::PerTravel<double>{{28, 19, 15}}[m_route.travel])
{
    constexpr double distancesPerS = 0.33; // how fast the ground may pass, and still be calm
    Tempo::Request request{m_stretch, usualSpeedMps(m_route.travel), {}, {}};
    if (shot.seconds)
        request.seconds = *shot.seconds - (m_rampInS + m_rampOutS) / 2;
    if (const std::optional<double> speedKmh = drives.options().speedKmh)
        request.cruiseMps = *speedKmh / 3.6;
    m_tempo = tempoOf(drives.agenda(), request);
    m_highM = std::clamp(m_tempo.cruiseMps / distancesPerS, 170.0, 20'000.0);
    aimFromAbove();
}

void FollowPass::aimFromAbove()
{
    constexpr double usualElevationDeg = 33;
    constexpr double steepestDeg = 80;
    const auto stepsOf = [this](double seconds) {
        return std::min(seconds / m_tempo.stepS(), double(m_tempo.progressM.size() - 1));
    };
    const double reachM = std::max(0.8 * m_highM, 200.0);
    std::vector<Vec3> riders;
    for (const double alongM : m_tempo.progressM) {
        riders.push_back(roughPoint(alongM));
        const double backDeg =
            bearingDeg((m_route.pointAt(alongM - reachM) - m_route.pointAt(alongM + reachM)).xy());
        m_azimuthsDeg.push_back(m_azimuthsDeg.empty()
                                    ? backDeg
                                    : m_azimuthsDeg.back()
                                          + osm::turnDeg(m_azimuthsDeg.back(), backDeg));
    }
    m_targets = blurred(riders, stepsOf(0.9));
    m_azimuthsDeg = blurred(m_azimuthsDeg, stepsOf(8));

    // Steep enough to see the rider over any ridge, from any distance.
    const osm::Terrain &terrain = m_obstacles.terrain();
    for (std::size_t i = 0; i < riders.size(); ++i) {
        constexpr int probes = 12;
        double neededDeg = usualElevationDeg;
        for (int probe = 1; probe <= probes && !terrain.isFlat(); ++probe) {
            const double backM =
                60 + std::min(m_highM, 5000.0) * std::pow(double(probe) / probes, 2);
            const double landM = terrain.roughHeightAt(
                m_targets[i].xy() + osm::directionOf(m_azimuthsDeg[i]) * backM);
            neededDeg =
                std::max(neededDeg, 10 + osm::degrees(std::atan2(landM - riders[i].z, backM)));
        }
        m_elevationsDeg.push_back(std::min(neededDeg, steepestDeg));
    }
    m_elevationsDeg = smoothAbove(m_elevationsDeg, std::max(1, int(stepsOf(2.5))));
}

Vec3 FollowPass::roughPoint(double alongM) const
{
    const Vec2 point = m_route.pointAt(alongM).xy();
    return atHeight(point, m_obstacles.terrain().roughHeightAt(point));
}

Vec3 FollowPass::riderAt(double alongM, double awayM) const
{
    constexpr std::size_t seatPoints = 128;
    const double seatedShare = osm::smoothstep(700, 250, awayM);
    if (seatedShare == 0)
        return roughPoint(alongM);
    const double position = std::clamp(alongM, 0.0, m_route.lengthM) / m_route.spacingM();
    const std::size_t last = m_route.path.size() - 1;
    const std::size_t first = std::min(std::size_t(position), last - 1) / seatPoints * seatPoints;
    const auto seat = m_seats.get(first, [&] {
        return seatedPath(m_route, first, std::min(first + seatPoints, last), m_obstacles);
    });
    return mix(roughPoint(alongM), linearAt(*seat, position - double(first)), seatedShare);
}

double FollowPass::tempoS(double timeS) const
{
    if (m_rampOutS > 0 && timeS > durationS() / 2)
        return m_tempo.durationS - easedS(durationS() - timeS, m_rampOutS);
    return std::min(easedS(timeS, m_rampInS), m_tempo.durationS);
}

double FollowPass::progressM(double timeS) const
{
    return std::clamp(splineAt(m_tempo.progressM, timeS / m_tempo.stepS()), m_stretch.fromM,
                      m_stretch.toM);
}

double FollowPass::distanceM(double timeS, double backingM) const
{
    return m_highM * std::pow((m_lowM + backingM) / m_highM, m_tempo.closenessAt(timeS));
}

Pose FollowPass::poseAt(double timeS, const Approach &approach) const
{
    const double position = timeS / m_tempo.stepS();
    const double closeness = m_tempo.closenessAt(timeS);
    const double awayM = distanceM(timeS, approach.backingM);
    const double alongM = progressM(timeS);
    const Vec3 rider = riderAt(alongM, awayM);
    const Vec3 calm = splineAt(m_targets, position) + Vec3{0, 0, rider.z - roughPoint(alongM).z};
    // However fast it gathers speed, the rider stays near the middle.
    const double leashM = awayM * osm::mix(0.2, 0.08, osm::smoothstep(200, 40, awayM));
    return {mix(rider, calm, leashM / std::hypot(leashM, distance(rider, calm)))
                + Vec3{0, 0, aimedUpM},
            osm::wrapDeg(splineAt(m_azimuthsDeg, position) + approach.turnDeg * closeness),
            osm::mix(splineAt(m_elevationsDeg, position), approach.elevationDeg,
                     osm::smoothstep(0.35, 1, closeness)),
            awayM};
}

FollowPass::Approach FollowPass::approachAt(double timeS) const
{
    if (m_tempo.closenessAt(timeS) == 0)
        return {};
    const auto of = [this](std::size_t dive) {
        return *m_approaches.get(dive, [&] { return chooseApproach(dive); });
    };
    const std::vector<Tempo::Dive> &dives = m_tempo.dives;
    const std::size_t next =
        std::ranges::upper_bound(dives, timeS, {}, &Tempo::Dive::fromS) - dives.begin();
    if (next == 0 || next == dives.size())
        return of(next == 0 ? 0 : next - 1);
    const double leftS = dives[next - 1].toS;
    const double nextS = dives[next].fromS;
    if (nextS - leftS >= 2 * m_tempo.diveS || nextS <= leftS)
        return of(timeS < (leftS + nextS) / 2 ? next - 1 : next);
    const double share = osm::smoothstep(leftS, nextS, timeS);
    return {osm::mix(of(next - 1).turnDeg, of(next).turnDeg, share),
            osm::mix(of(next - 1).elevationDeg, of(next).elevationDeg, share),
            osm::mix(of(next - 1).backingM, of(next).backingM, share)};
}

/// Low, along the street and with little turning, as far as the rider stays in sight.
FollowPass::Approach FollowPass::chooseApproach(std::size_t dive) const
{
    constexpr int checks = 40;
    constexpr double perHiddenCheck = 1.2;
    constexpr double overTreesM = 70;
    const auto [fromS, toS] = m_tempo.dives[dive];
    const double middleS = (fromS + toS) / 2;
    const double alongM = progressM(middleS);
    const double behindDeg =
        osm::turnDeg(poseAt(middleS, {}).azimuthDeg,
                     bearingDeg((m_route.pointAt(alongM - 15) - m_route.pointAt(alongM + 5)).xy()));

    Approach best;
    double bestCost = osm::Box::infinity;
    for (const auto &[elevationDeg, backingM] : std::initializer_list<std::pair<double, double>>{
             {13, 0}, {20, 0}, {30, 0}, {44, 0}, {60, 0}, {44, overTreesM}, {65, overTreesM}}) {
        for (const double turnDeg :
             {behindDeg, behindDeg - 15, behindDeg + 15, osm::turnDeg(180, behindDeg), 0.0, -30.0,
              30.0, -60.0, 60.0, -90.0, 90.0}) {
            double cost = elevationDeg / 12 + backingM / 20 + std::pow(turnDeg / 70, 2)
                          + std::abs(osm::turnDeg(turnDeg, behindDeg)) / 90;
            for (int check = 0; check <= checks && cost < bestCost; ++check) {
                const double lowS = 0.6 * m_tempo.diveS;
                const double timeS =
                    std::clamp(osm::mix(fromS - lowS, toS + lowS, double(check) / checks), 0.0,
                               m_tempo.durationS);
                const Pose pose = poseAt(timeS, {turnDeg, elevationDeg, backingM});
                if (pose.distanceM < 500
                    && !seesClearly(pose.eye(), riderAt(progressM(timeS), pose.distanceM),
                                    m_obstacles))
                    // From afar, the trail still shows where the rider is.
                    cost += perHiddenCheck * (pose.distanceM < overTreesM ? 1 : 0.1);
            }
            if (cost < bestCost) {
                bestCost = cost;
                best = {turnDeg, elevationDeg, backingM};
            }
        }
    }
    return best;
}

Moment FollowPass::at(double timeS) const
{
    constexpr double instantS = 1.0 / 256;
    const double ownS = tempoS(timeS);
    const Pose pose = poseAt(ownS, approachAt(ownS));
    const double alongM = progressM(ownS);
    const double strideM = std::max(1.5, pose.distanceM / 40);
    const Vec3 rider = riderAt(alongM, pose.distanceM);
    const Vec3 behind = riderAt(alongM - strideM, pose.distanceM);
    const Vec3 ahead = riderAt(alongM + strideM, pose.distanceM);
    const Vec2 in = (rider - behind).xy();
    const Vec2 out = (ahead - rider).xy();
    return {.pose = pose,
            .vehicle = rider,
            .vehicleForward = ahead == behind ? Vec3{0, 1, 0} : normalized(ahead - behind),
            .bendPerM = std::atan2(cross(in, out), dot(in, out)) / strideM,
            .speedMps = (progressM(tempoS(timeS + instantS)) - progressM(tempoS(timeS - instantS)))
                        / (2 * instantS),
            .progressM = alongM};
}

double FollowPass::roughTimeS(double progressM) const
{
    return positionOf(m_tempo.progressM, progressM) * m_tempo.stepS() + m_rampInS / 2;
}

Spell FollowPass::spellAt(double timeS, const osm::Box &place) const
{
    constexpr double trafficSeenM = 1200;
    const double stepS = m_tempo.stepS();
    const auto isNear = [&](std::size_t step) {
        return place.contains(m_targets[step].xy())
               && distanceM(double(step) * stepS) < trafficSeenM;
    };
    const std::size_t step =
        std::min(std::size_t(std::max(0.0, timeS - m_rampInS / 2) / stepS), m_targets.size() - 1);
    const bool isNearNow = isNear(step);
    std::size_t first = step;
    std::size_t end = step + 1;
    while (first > 0 && isNear(first - 1) == isNearNow)
        --first;
    while (end < m_targets.size() && isNear(end) == isNearNow)
        ++end;
    return {first == 0 ? -osm::Box::infinity : double(first) * stepS + m_rampInS / 2,
            end == m_targets.size() ? osm::Box::infinity : double(end) * stepS + m_rampInS / 2,
            isNearNow};
}

} // namespace tour
