#include "tour/timeline/drive.h"

#include "tour/camera/creep.h"
#include "tour/curves/samples.h"
#include "tour/route/seated_path.h"

namespace tour {

namespace {

constexpr std::size_t stintPoints = 2000;
constexpr double handoverS = 2; ///< on each side of a joint
constexpr double arrivingS = 3.5;
constexpr double arrivedS = 2.5;

double cruiseMps(const Route &route, const TourOptions &options)
{

    if (options.speedKmh)
        return std::clamp(*options.speedKmh, 0.5, 500.0) / 3.6;
    return usualSpeedMps(route.path.empty() ? osm::Travel::Foot : route.travel);
}

Moment blend(const Moment &a, const Moment &b, double share)
{
    return {.pose = Pose::lookingAt(mix(a.pose.target, b.pose.target, share),
                                    mix(a.pose.eye(), b.pose.eye(), share)),
            .vehicle = mix(a.vehicle, b.vehicle, share),
            .vehicleForward = normalized(mix(a.vehicleForward, b.vehicleForward, share)),
            .bendPerM = osm::mix(a.bendPerM, b.bendPerM, share),
            .speedMps = osm::mix(a.speedMps, b.speedMps, share),
            .progressM = osm::mix(a.progressM, b.progressM, share)};
}

} // namespace

Drive::Drive(std::shared_ptr<const Route> route, const TourOptions &options,
             std::shared_ptr<const Obstacles> obstacles, const std::optional<Key> &arrival)
    : m_route(std::move(route)),
      m_obstacles(std::move(obstacles)),
      m_options(options),
      m_cruiseMps(cruiseMps(*m_route, options)),
      m_creep(m_route->path.empty() ? creepPath(*m_obstacles) : std::vector<Vec3>()),
      m_spacingM(m_creep.empty() ? m_route->spacingM()
                                 : distancesAlong(m_creep).back() / double(m_creep.size() - 1))
{
    m_options.chaseM = std::clamp(options.chaseM, 5.0, 500.0);
    const std::vector<Vec3> &path = m_creep.empty() ? m_route->path : m_creep;
    const std::size_t count =
        std::max<std::size_t>(1, (path.size() + stintPoints / 2) / stintPoints);
    for (std::size_t i = 0; i <= count; ++i)
        m_joints.push_back({(path.size() - 1) * i / count});

    for (std::size_t i = 0; i < count; ++i)
        m_joints[i].onward = boundsOf(std::span(path).subspan(
            m_joints[i].point, m_joints[i + 1].point - m_joints[i].point + 1));
    m_first = stint(0);
    m_joints[1].timeS = m_first->toS;
    if (count > 1)
        timeStints(path);
    if (arrival) {
        Key last = *arrival;
        last.atS = arrivingS;
        const Key first{0, OwnView::of(at(m_joints.back().timeS).pose, *m_obstacles)};
        m_arrival.emplace(std::vector{first, last}, *m_obstacles);
    }
}

/// Those after the first, which are not solved yet.
void Drive::timeStints(const std::vector<Vec3> &path)
{
    constexpr double gazeM = 12;
    const bool isDriver = m_options.camera == TourOptions::Camera::Driver;
    const std::vector<double> timesS =
        Pace::roughTimesS(path, plainRig(path, isDriver ? gazeM : m_options.chaseM), m_cruiseMps);
    for (std::size_t i = 2; i < m_joints.size(); ++i)
        m_joints[i].timeS =
            m_joints[i - 1].timeS + timesS[m_joints[i].point] - timesS[m_joints[i - 1].point];
}

double Drive::durationS() const
{
    return m_joints.back().timeS + (m_arrival ? arrivingS + arrivedS : 0);
}

Drive::Stint Drive::solve(std::size_t index) const
{
    // Enough to be up to speed, and for the camera to have settled, before the handover.
    const auto runUp =
        std::size_t(60 + 2 * m_options.chaseM + m_cruiseMps * (2 * handoverS + m_cruiseMps / 4));
    const std::size_t from = m_joints[index].point;
    const std::size_t to = m_joints[index + 1].point;
    const std::size_t first = from - std::min(from, runUp);
    const std::size_t last = std::min(to + runUp, m_joints.back().point);
    std::vector<Vec3> path =
        m_creep.empty() ? seatedPath(*m_route, first, last, *m_obstacles) : m_creep;
    Rig rig = m_options.camera == TourOptions::Camera::Driver
                  ? driverRig(path, *m_obstacles)
                  : chaseRig(path, m_options.chaseM, *m_obstacles);
    Pace pace(path, rig, m_cruiseMps);
    const double fromS = from == first ? 0 : pace.timeAtS(double(from - first));
    const double toS = to == last ? pace.durationS() : pace.timeAtS(double(to - first));
    return {first, std::move(path), std::move(rig), std::move(pace), fromS, toS};
}

std::shared_ptr<const Drive::Stint> Drive::stint(std::size_t index) const
{
    return m_stints.get(index, [&] { return solve(index); });
}

Moment Drive::momentIn(std::size_t index, double timeS) const
{
    constexpr double instantS = 0.01;
    const std::shared_ptr<const Stint> solved = stint(index);
    const auto &[firstPoint, path, rig, pace, fromS, toS] = *solved;
    const double rate = (toS - fromS) / (m_joints[index + 1].timeS - m_joints[index].timeS);
    const double ownS = fromS + (timeS - m_joints[index].timeS) * rate;
    const double position = std::clamp(pace.positionAt(ownS), 0.0, double(path.size() - 1));
    const double advance = pace.positionAt(ownS + instantS) - pace.positionAt(ownS - instantS);
    const Vec2 in = (splineAt(path, position) - splineAt(path, position - 2)).xy();
    const Vec2 out = (splineAt(path, position + 2) - splineAt(path, position)).xy();
    return {.pose = rig.poseAt(position),
            .vehicle = splineAt(path, position),
            .vehicleForward =
                normalized(splineAt(path, position + 1) - splineAt(path, position - 1)),
            .bendPerM = std::atan2(cross(in, out), dot(in, out)) / (2 * m_spacingM),
            .speedMps = std::max(0.0, rate * advance * m_spacingM / (2 * instantS)),
            .progressM = (double(firstPoint) + position) * m_spacingM};
}

double Drive::timeAtS(double progressM) const
{
    if (progressM <= 0 || progressM >= lengthM())
        return progressM <= 0 ? 0 : durationS();
    const auto next =
        std::ranges::upper_bound(m_joints.begin() + 1, m_joints.end() - 1,
                                 std::size_t(progressM / m_spacingM), {}, &Joint::point);
    return solveRising([this](double timeS) { return at(timeS).progressM; }, progressM,
                       std::prev(next)->timeS, next->timeS);
}

Spell Drive::spellAt(double timeS, const osm::Box &place) const
{
    constexpr std::size_t mostStints = 8;
    const auto isNear = [&](std::size_t index) { return m_joints[index].onward.intersects(place); };
    const auto next = std::ranges::upper_bound(m_joints.begin() + 1, m_joints.end() - 1, timeS, {},
                                               &Joint::timeS);
    const auto index = std::size_t(next - m_joints.begin() - 1);
    std::size_t first = index;
    std::size_t end = index + 1;
    if (isNear(index)) {
        while (first > 0 && isNear(first - 1))
            --first;
        first += (index - first) / mostStints * mostStints;
        while (end + 1 < m_joints.size() && end < first + mostStints && isNear(end))
            ++end;
    }
    return {m_joints[first].timeS, end + 1 == m_joints.size() ? durationS() : m_joints[end].timeS,
            isNear(index)};
}

Moment Drive::at(double timeS) const
{
    // The last stint that has begun, or whose handover has.
    const auto next = std::ranges::upper_bound(m_joints.begin() + 1, m_joints.end() - 1,
                                               timeS + handoverS, {}, &Joint::timeS);
    const auto index = std::size_t(next - m_joints.begin() - 1);
    const double sinceS = timeS - m_joints[index].timeS;
    if (const double endS = m_joints.back().timeS; m_arrival && timeS > endS) {
        Moment parked = momentIn(index, endS);
        std::tie(parked.pose, parked.lens) = m_arrival->at(timeS - endS);
        parked.speedMps = 0;
        return parked;
    }
    if (index == 0 || sinceS >= handoverS)
        return momentIn(index, timeS);
    return blend(momentIn(index - 1, timeS), momentIn(index, timeS),
                 osm::smoothstep(-handoverS, handoverS, sinceS));
}

Drives::Drives(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
               const TourOptions &options, Agenda agenda)
    : m_obstacles(std::move(obstacles)),
      m_route(std::move(route)),
      m_options(options),
      m_agenda(std::move(agenda))
{
}

std::shared_ptr<const Drive> Drives::with(std::optional<TourOptions::Camera> camera) const
{
    TourOptions options = m_options;
    options.camera = camera.value_or(options.camera);
    if (options.camera == TourOptions::Camera::Follow)
        options.camera = TourOptions::Camera::Chase;
    return *m_drives.get(options.camera, [&] {
        return std::make_shared<const Drive>(m_route, options, m_obstacles, m_agenda.arrival);
    });
}

double usualSpeedMps(osm::Travel travel)
{
    return osm::PerTravel<double>{{11.5, 6, 3}}[travel];
}

double solveRising(const std::function<double(double)> &function, double level, double from,
                   double to)
{
    constexpr double fineness = 1e-7;
    while (to - from > fineness) {
        const double middle = (from + to) / 2;
        (function(middle) < level ? from : to) = middle;
    }
    return to;
}

} // namespace tour
