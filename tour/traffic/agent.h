#pragma once

#include "tour/traffic/timetable.h"

namespace tour {

/// An actor while its trip is being simulated. Points are those of its line.
struct Agent {
    static constexpr int nobody = -1;

    Timetable::Trip trip;
    double lengthM = 0;
    double haste = 1; ///< its share of the speed limit
    double frontM = 0;
    double speedMps = 0;
    int tail = 0; ///< it holds the points from here to `claimed`
    int claimed = -1;
    std::size_t halt = 0; ///< the next of its line
    int blocker = nobody;
    double stoodS = 0;
    bool isUnderWay = true;

    /// Of the ground that it takes.
    double radiusAt(int point) const;
    /// Where the next signal that it can still stop for holds it; infinity if none does.
    double heldAtM(const SignalPlan &lights, double timeS) const;
    /// The last that it needs to go as fast as it wants, and still stop.
    int pointNeeded(double heldM) const;
    /// One step, within what it has claimed.
    void advance(double heldM);
};

} // namespace tour
