#pragma once

#include "tour/obstacles.h"

namespace tour {

/// An eased flight between two poses that passes over the roofs. It arrives at rest and from
/// straight behind. It leaves at rest too, or still circling at a given rate.
class Flight {
public:
    /// `circlingDeg` is how far the azimuth would move in the flight's whole time, at its first
    /// rate.
    Flight(const Pose &from, const Pose &to, double circlingDeg, const Obstacles &obstacles);

    Pose at(double fraction) const;

private:
    /// A smooth rise that vanishes at both ends of the flight.
    struct Hump {
        double peakAt = 0;
        double height = 0;

        double at(double fraction) const;
    };

    Pose unlifted(double fraction) const;
    double liftOver(const Obstacles &obstacles);

    Pose m_from;
    Pose m_to;
    double m_circlingDeg;
    double m_steepeningDeg = 0;
    std::vector<Hump> m_humps; ///< of the eye, in meters
};

} // namespace tour
