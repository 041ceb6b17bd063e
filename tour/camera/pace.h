#pragma once

#include "tour/camera/rig.h"

namespace tour {

/// When the vehicle is where. It eases away, stops gently, and slows wherever its own cornering,
/// the camera's turning or the eye's acceleration would be too much.
class Pace {
public:
    Pace(const std::vector<Vec3> &path, const Rig &rig, double cruiseMps);

    double durationS() const { return m_tickS * double(m_positions.size() - 1); }

    /// Counts points of the path.
    double positionAt(double timeS) const;
    /// The inverse.
    double timeAtS(double position) const;

    /// About when each point is passed, for a small part of the cost.
    static std::vector<double> roughTimesS(const std::vector<Vec3> &path, const Rig &rig,
                                           double cruiseMps);

private:
    /// Lowers the limits wherever the timing strains the camera, and gives the worst strain: the
    /// factor by which time would have to stretch.
    double relieve(const Rig &rig, std::vector<double> &limits) const;

    double m_tickS = 0;
    std::vector<double> m_positions; ///< one for each tick
};

} // namespace tour
