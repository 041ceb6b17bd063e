#pragma once

#include "tour/camera/subject.h"

namespace tour {

/// An arc around a target. What is unset is chosen.
struct OrbitWish {
    std::optional<double> fromDeg;  ///< the azimuth at which it starts
    std::optional<double> sweepDeg; ///< clockwise
    std::optional<double> elevationDeg;
    std::optional<double> distanceM;

    friend bool operator==(const OrbitWish &, const OrbitWish &) = default;
};

struct Viewpoint {
    Pose pose;
    double seenShare = 0; ///< of the subject, at the worst place of the arc
};

/// Where an arc starts that shows all of a subject, from low, with little in front of it and the
/// sun on its face. Without a sweep, it is a single view.
Viewpoint bestViewpoint(const Subject &subject, const OrbitWish &wish, std::optional<double> sunDeg,
                        const Obstacles &obstacles);

/// The start of an arc, made steeper or farther only as much as keeps the eye clear all along it.
Pose clearedArc(Pose start, double sweepDeg, const Obstacles &obstacles);

} // namespace tour
