#pragma once

#include "tour/camera/lift.h"
#include "tour/camera/own_view.h"

namespace tour {

struct Key {
    double atS = 0;
    OwnView view;
    std::optional<double> fovDeg;
    std::optional<bool> eases; ///< the camera comes to rest there; if unset, only at the ends

    friend bool operator==(const Key &, const Key &) = default;
};

/// Smooth motion through keys, which rises over whatever stands between them.
class KeyPath {
public:
    /// One key or more, in order of time. Throws osm::Error for one that is too far away.
    KeyPath(const std::vector<Key> &keys, const Obstacles &obstacles);

    /// Held before the first key and after the last.
    std::pair<Pose, Lens> at(double timeS) const;

private:
    struct Knot {
        double atS = 0;
        Pose pose;
        Lens lens;
        Vec3 eyeMps;
        Vec3 targetMps;
        Lift onward;
        Crane crane;
    };

    Pose between(std::size_t index, double fraction) const;
    void clear(std::size_t index, const Obstacles &obstacles);

    std::vector<Knot> m_knots;
};

} // namespace tour
