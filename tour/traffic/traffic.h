#pragma once

#include "osm/base/memo.h"
#include "tour/traffic/timetable.h"

namespace tour {

/// How busy the streets are, where 1 is a usual day. `life` runs from 0 to 1.
double busynessAt(double life, double hour);

/// The vehicles and people around a tour, as a function of time and place. Safe on any thread.
///
/// The land is divided into tracts, with the crop in the middle of one. Each has a timetable for
/// each spell of the tour, made when it is first asked for.
class Traffic {
public:
    static constexpr int tractSizeM = 2000;

    struct Key {
        osm::CellId tract;
        Spell spell;
        double busyness = 0;

        friend auto operator<=>(const Key &, const Key &) = default;
    };

    Traffic(std::shared_ptr<const Obstacles> obstacles, std::shared_ptr<const Route> route,
            std::shared_ptr<const Tour> tour);

    /// Of the timetables that tell what is around a place. It never waits.
    std::vector<Key> keysFor(const osm::Crop &around, double timeS, double busyness) const;
    /// The first time, it waits for the cells of the tract.
    std::shared_ptr<const Timetable> timetable(const Key &key) const;
    /// It waits for the timetables.
    osm::Bustle bustleAt(const osm::Crop &around, double timeS, double busyness) const;

    /// The vehicle that the tour follows.
    osm::Actor ownActor(const Moment &moment) const;

private:
    osm::Box squareOf(osm::CellId tract) const;
    osm::ActorKind ownKind() const;

    std::shared_ptr<const Obstacles> m_obstacles;
    std::shared_ptr<const Route> m_route;
    std::shared_ptr<const Tour> m_tour;
    Vec2 m_origin;
    osm::Memo<osm::CellId, LinePlan> m_plans{4};
    osm::Memo<Key, Timetable> m_timetables{4};
};

} // namespace tour
