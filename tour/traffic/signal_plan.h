#pragma once

#include "osm/model/actor.h"
#include "osm/model/road.h"
#include "tour/timeline/tour.h"

namespace tour {

/// When the signals of a tract change. Those of one junction share a cycle, in which its two
/// directions take turns.
class SignalPlan {
public:
    /// Each junction is timed so that the tour's vehicle finds it green, where that can be done.
    SignalPlan(const std::vector<osm::StopLine> &stopLines, const std::vector<Moment> &moments);

    osm::SignalLight::Color colorAt(int stopLine, double timeS) const;
    /// Whether there is time to walk across in front of it.
    bool mayWalk(int stopLine, double timeS) const;

private:
    std::vector<double> m_offsetsS; ///< when each turns green
};

} // namespace tour
