#pragma once

#include "tour/camera/lift.h"
#include "tour/camera/pose.h"
#include "tour/obstacles/obstacles.h"

namespace tour {

/// An eased flight between two poses that passes over the roofs, and arrives at rest from straight
/// behind.
class Flight {
public:
    struct Style {
        /// How far the azimuth would move in the flight's whole time at the rate it starts with.
        double circlingDeg = 0;
        double steepeningDeg = 0; ///< of the approach
    };

    Flight(const Pose &from, const Pose &to, Style style, const Obstacles &obstacles);

    /// Approaches more steeply where that spares a late hop over a roof.
    static Flight descent(const Pose &from, const Pose &to, double circlingDeg,
                          const Obstacles &obstacles);

    Pose at(double fraction) const;

private:
    Pose unlifted(double fraction) const;
    std::vector<double> liftsNeededM(const Obstacles &obstacles) const;
    double abruptness() const;

    Pose m_from;
    Pose m_to;
    Style m_style;
    Lift m_lift;
    Crane m_crane;
};

} // namespace tour
