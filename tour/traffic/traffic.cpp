#include "tour/traffic/traffic.h"

#include "tour/traffic/plan_lines.h"
#include "tour/traffic/simulate.h"

namespace tour {

double busynessAt(double life, double hour)
{
    // From each hour on. They are few, since each needs timetables of its own.
    static const std::map<double, double> shares{{0, 0.25}, {5, 0.6}, {7, 1}, {20, 0.6}};
    return 2 * life * std::prev(shares.upper_bound(std::max(hour, 0.0)))->second;
}

Traffic::Traffic(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
                 std::shared_ptr<const Tour> tour)
    : m_obstacles(std::move(obstacles)), m_route(std::move(route)), m_tour(std::move(tour))
{
    const Vec2 corner =
        m_obstacles->town().core.center - Vec2{1, 1} * ((tractSizeM - osm::cellSizeM) / 2.0);
    m_origin = osm::CellId::at(corner).square().min;
}

osm::Box Traffic::squareOf(osm::CellId tract) const
{
    return {tract.square().min + m_origin, tract.square().max + m_origin};
}

std::vector<Traffic::Key> Traffic::keysFor(const osm::Crop &around, double timeS,
                                           double busyness) const
{
    constexpr double sightM = 600;
    std::vector<Key> keys;
    for (const osm::CellId tract :
         osm::Crop{around.center - m_origin, around.radiusM}.cells(tractSizeM))
        keys.push_back({tract, m_tour->spellAt(timeS, squareOf(tract).grown(sightM)), busyness});
    return keys;
}

std::shared_ptr<const Timetable> Traffic::timetable(const Key &key) const
{
    constexpr double warmUpS = 15;
    constexpr double runOutS = 6;
    return m_timetables.get(key, [&] {
        Rehearsal rehearsal{
            key.spell.fromS - warmUpS, key.spell.toS + runOutS, key.busyness, {}, ownKind()};
        for (int step = 0;
             key.spell.isNear && rehearsal.fromS + step * Timetable::stepS <= rehearsal.toS;
             ++step) {
            const double timeS = rehearsal.fromS + step * Timetable::stepS;
            rehearsal.moments
                .emplace_back(m_tour->at(std::clamp(timeS, key.spell.fromS, key.spell.toS - 1e-6)))
                .timeS = timeS;
        }
        return simulate(m_plans.get(key.tract,
                                    [&] {
                                        return planLines(Tract(squareOf(key.tract), *m_obstacles),
                                                         m_route->side);
                                    }),
                        rehearsal);
    });
}

osm::Bustle Traffic::bustleAt(const osm::Crop &around, double timeS, double busyness) const
{
    osm::Bustle bustle;
    for (const Key &key : keysFor(around, timeS, busyness))
        timetable(key)->addBustle(timeS, around, osm::Box::infinity, bustle);
    return bustle;
}

osm::ActorKind Traffic::ownKind() const
{
    using enum osm::ActorKind;
    return osm::PerTravel<osm::ActorKind>{{Car, Cyclist, Walker}}[m_route->travel];
}

osm::Actor Traffic::ownActor(const Moment &moment) const
{
    const osm::ActorKind kind = ownKind();
    return {.id = osm::Actor::ownId,
            .kind = kind,
            .coaches = {{moment.vehicle, moment.vehicleForward}},
            .speedMps = moment.speedMps,
            .traveledM = moment.progressM,
            .bendPerM = moment.bendPerM,
            .tint = 0xf2471c};
}

} // namespace tour
