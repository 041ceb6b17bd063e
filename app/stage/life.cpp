#include "app/stage/life.h"

#include "app/world/framing.h"
#include "osm/base/mishaps.h"

namespace app {

osm::Bustle Life::bustleOf(const std::shared_ptr<const World> &world,
                           const PictureSettings &picture, const Sight &sight,
                           const std::vector<tour::Moment> &ahead)
{
    constexpr double seatM = 3; // an eye this near sits in it
    if (std::exchange(m_traffic, world->traffic) != world->traffic)
        m_held.clear();
    osm::Bustle bustle = trafficOf(*world, busynessOf(*world, picture), sight, ahead);
    if (const osm::Crop &crop = world->town->crop; !picture.showsSurroundings) {
        std::erase_if(bustle.actors, [&](const osm::Actor &actor) {
            return !crop.contains(actor.coaches.front().position.xy());
        });
        std::erase_if(bustle.lights, [&](const osm::SignalLight &light) {
            return !crop.contains(light.foot.xy());
        });
    }
    if (picture.vehicle == Vehicle::Auto && world->route->path.size() > 1) {
        osm::Actor &own = bustle.actors.emplace_back(m_traffic->ownActor(sight.moment));
        own.speedMps *= world->stretch();
        own.isSeenFromWithin = distance(sight.moment.pose.eye(), sight.moment.vehicle) < seatM;
    }
    return bustle;
}

osm::Bustle Life::trafficOf(const World &world, double busyness, const Sight &sight,
                            const std::vector<tour::Moment> &ahead)
{
    constexpr double aheadM = 450;
    const double rangeM = std::min(300 * sight.rangeScale, 550.0);
    const double upM = std::clamp(sight.altitudeM, 0.0, rangeM);
    const osm::Crop seen{sight.moment.pose.eye().xy(), std::sqrt(rangeM * rangeM - upM * upM)};
    const double clockS = sight.moment.timeS / world.stretch();
    // A shot that dissolves away keeps its own traffic.
    constexpr double instantS = 1e-6;
    const double overrunS = sight.moment.overrunS / world.stretch();
    const double withinShotS = clockS - (overrunS > 0 ? overrunS + instantS : 0);
    std::vector<tour::Traffic::Key> keys =
        seen.radiusM > 0 ? m_traffic->keysFor(seen, withinShotS, busyness) : decltype(keys)();

    osm::Bustle bustle;
    m_isComplete = true;
    for (const tour::Traffic::Key &key : keys) {
        const auto held = m_held.find(key);
        m_isComplete &= held != m_held.end();
        if (held != m_held.end() && held->second)
            held->second->addBustle(clockS, seen, sight.rangeScale, bustle);
    }
    for (const tour::Moment &moment : ahead)
        std::ranges::copy(m_traffic->keysFor({moment.vehicle.xy(), aheadM},
                                             moment.timeS / world.stretch(), busyness),
                          std::back_inserter(keys));
    std::erase_if(m_held,
                  [&](const auto &held) { return std::ranges::count(keys, held.first) == 0; });
    const auto missing = std::ranges::find_if(
        keys, [&](const tour::Traffic::Key &key) { return !m_held.contains(key); });
    if (missing != keys.end() && !m_isBusy)
        request(*missing);
    return bustle;
}

void Life::request(const tour::Traffic::Key &key)
{
    m_isBusy = true;
    m_workers.start([this, key, traffic = m_traffic] {
        std::shared_ptr<const tour::Timetable> timetable;
        QString failure;
        try {
            timetable = traffic->timetable(key);
        } catch (...) {
            failure = osm::describeCurrentFailure();
        }
        const auto receive = [=, this] {
            m_isBusy = false;
            if (traffic == m_traffic)
                m_held[key] = timetable;
            if (!timetable)
                emit faulted(failure);
            emit arrived();
        };
        QMetaObject::invokeMethod(this, receive, Qt::QueuedConnection);
    });
}

} // namespace app
