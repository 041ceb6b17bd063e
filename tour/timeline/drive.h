#pragma once

#include "tour/camera/pace.h"
#include "tour/timeline/tour.h"

namespace tour {

/// The drive along a route. In a town with no road, it creeps through the open ground instead.
class Drive {
public:
    Drive(const Route &route, const TourOptions &options, const Obstacles &obstacles);

    double durationS() const { return m_pace.durationS(); }

    /// Fills the pose, the vehicle, its speed and its progress.
    Moment at(double timeS) const;

private:
    std::vector<Vec3> m_path;
    double m_spacingM;
    Rig m_rig;
    Pace m_pace;
};

} // namespace tour
