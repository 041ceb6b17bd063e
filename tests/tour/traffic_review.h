#pragma once

#include "tests/tour/stage.h"
#include "tour/traffic/traffic.h"

namespace testing {

/// A town with a tour and its traffic.
struct LivingTown {
    LivingTown(const Stage &stage, const tour::Route &planned);

    osm::Bustle bustleAt(double timeS, double busyness = 1) const;

    std::shared_ptr<const tour::Obstacles> obstacles;
    std::shared_ptr<const tour::Route> route;
    std::shared_ptr<const tour::Tour> tour;
    tour::Traffic traffic;
};

/// What a passenger sees within 150 m over a whole drive.
struct TrafficReview {
    QMap<QString, int> sightings; ///< by kind
    QStringList faults;           ///< the first few
};

TrafficReview reviewTraffic(const LivingTown &town, double busyness = 1);

} // namespace testing
