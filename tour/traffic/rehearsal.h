#pragma once

#include "tour/timeline/tour.h"
#include "tour/traffic/line.h"

#include <functional>

namespace tour {

/// What the actors of one spell must make way for.
struct Rehearsal {
    double fromS = 0;
    double toS = 0;
    double busyness = 1;         ///< 1 is a usual day
    std::vector<Moment> moments; ///< one for each step; none if the tour is far away
    osm::ActorKind own = osm::ActorKind::Car;

    /// From the tour's camera, or in a report about its target.
    bool sees(int step, const Line &line, double alongM) const;
    /// Visits the way of the tour's vehicle over some steps, about every meter, from so far behind
    /// it.
    void alongOwnWay(int fromStep, int toStep, double behindM,
                     const std::function<void(const Vec3 &point, Vec2 ahead)> &visit) const;
};

} // namespace tour
