#include "app/document/director.h"

#include "tour/camera/manual.h"

namespace app {
namespace {

constexpr double glideS = 1.6;
constexpr double easeAwayS = 0.6;
constexpr double flightLagS = 0.12;

/// The time in another world's tour at the same fraction of the same shot, or else of the first
/// with the same phase; 0 if it has none.
double matchingTimeS(const World &from, double clockS, const World &to)
{
    const tour::Moment moment = from.at(clockS);
    const tour::PhaseSpan was = from.phases()[moment.shot];
    const std::vector<tour::PhaseSpan> spans = to.phases();
    const auto is = moment.shot < spans.size() && spans[moment.shot].phase == was.phase
                        ? spans.begin() + std::ptrdiff_t(moment.shot)
                        : std::ranges::find(spans, was.phase, &tour::PhaseSpan::phase);
    return is == spans.end()
               ? 0
               : is->startS + is->durationS * (moment.timeS - was.startS) / was.durationS;
}

} // namespace

void Director::setWorld(std::shared_ptr<const World> world)
{
    if (m_world) {
        m_clockS = matchingTimeS(*m_world, m_clockS, *world);
        // A file that was read again may have another frame.
        const osm::Projection &was = m_world->town->projection();
        if (const osm::Projection &is = world->town->projection(); is.center() != was.center())
            m_manualPose.target =
                atHeight(is.toLocal(was.toLatLon(m_manualPose.target.xy())), m_manualPose.target.z);
    }
    m_world = std::move(world);
    m_manualPose = tour::settle(m_manualPose, *m_world->obstacles);
}

void Director::restart(std::shared_ptr<const World> world)
{
    m_world = std::move(world);
    seek(0);
}

void Director::advance(double seconds)
{
    if (!m_world || m_previewS)
        return;
    if (m_glide) {
        m_glide->fraction += seconds / glideS;
        if (m_glide->fraction >= 1)
            m_glide.reset();
    } else if (m_isAuto) {
        m_pace = std::min(1.0, m_pace + seconds / easeAwayS);
        m_clockS += seconds * m_rate * m_pace;
    } else {
        advanceFlight(seconds);
    }
}

void Director::advanceFlight(double seconds)
{
    constexpr double standstill = 0.02;
    const double eased = 1 - std::exp(-seconds / flightLagS);
    // The exact integral, so that a tap goes as far in one long frame as in many short ones.
    const osm::Vec3 flownS = m_thrust * seconds + (m_flight - m_thrust) * (flightLagS * eased);
    m_flight = mix(m_flight, m_thrust, eased);
    if (m_thrust == osm::Vec3() && length(m_flight) < standstill)
        m_flight = {};
    const double speedMps = std::clamp(0.6 * m_manualPose.distanceM, 15.0, 1500.0);
    m_manualPose = tour::fly(m_manualPose, flownS * speedMps, *m_world->obstacles);
}

tour::Moment Director::moment() const
{
    if (!m_world)
        return {};
    if (m_previewS)
        return m_world->at(*m_previewS);
    tour::Moment moment = m_world->at(m_clockS);
    const Shot &shot = m_world->shots[moment.shot];
    if (shot.circles() && !shot.around && m_cropRadiusM > 0
        && m_cropRadiusM != m_world->town->crop.radiusM)
        moment.pose = tour::reframed(moment.pose, m_cropRadiusM, *m_world->obstacles);
    if (!m_isAuto) {
        moment = moment.seenFrom(m_manualPose);
        moment.lens = m_manualLens;
    }
    if (m_glide) {
        moment.pose =
            tour::glide(m_glide->from, moment.pose, m_glide->fraction, *m_world->obstacles);
        moment.fade *= m_glide->fraction;
        moment.lens =
            m_glide->fromLens.toward(moment.lens, osm::smoothstep(0, 1, m_glide->fraction));
    }
    return moment;
}

bool Director::isMoving() const
{
    return m_world && !m_previewS && (m_glide || (m_isAuto ? m_rate > 0 : m_flight != osm::Vec3()));
}

void Director::steer(const Steering &step)
{
    if (!m_world)
        return;
    const tour::Moment now = moment();
    m_previewS.reset();
    m_manualPose = step(now.pose, *m_world->obstacles);
    m_manualLens = m_isAuto ? tour::Lens() : now.lens;
    m_isAuto = false;
    m_glide.reset();
}

void Director::glideTo(const Steering &destination, const tour::Lens &lens)
{
    if (!m_world)
        return;
    const tour::Moment from = moment();
    steer(destination);
    m_manualLens = lens;
    m_glide = {from.pose, from.lens};
    m_flight = m_thrust = {};
}

void Director::setThrust(const osm::Vec3 &thrust)
{
    m_thrust = thrust;
    if (thrust == osm::Vec3())
        return;
    steer([](const tour::Pose &pose, const tour::Obstacles &) { return pose; });

    // A tap that falls between two frames still moves the camera.
    constexpr double nudge = 0.3;
    m_flight = mix(m_flight, thrust, nudge);
}

void Director::resume()
{
    if (!m_isAuto)
        glideToTour(m_clockS);
}

void Director::glideToTour(double timeS)
{
    if (!m_world)
        return;
    const tour::Moment from = moment();
    seek(timeS);
    m_glide = {from.pose, from.lens};
    m_pace = 0;
}

void Director::seek(double timeS)
{
    m_clockS = timeS;
    m_previewS.reset();
    m_isAuto = true;
    m_glide.reset();
    m_flight = m_thrust = {};
}

} // namespace app
