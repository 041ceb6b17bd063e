#pragma once

#include "scene/mesh/view.h"
#include "scene/quick/look.h"

namespace scene {

/// What one frame needs drawn.
struct Culling {
    /// How far the cascaded shadows reach.
    static constexpr double cascadeReachM = 170;

    Frustum frustum;
    std::optional<Frustum> mirror;
    Look look;

    /// Whether its shadow may fall where the cascades show it; it need not be in view itself.
    bool castsIntoView(const Bounds &box) const
    {
        if (look.shadowCascades == 0)
            return false;
        const double shadowM = std::min(3 * (box.max.z - box.min.z), cascadeReachM / 2);
        const Bounds shaded{box.min - Vec3{shadowM, shadowM, 0},
                            box.max + Vec3{shadowM, shadowM, 0}};
        return frustum.distanceTo(shaded) < cascadeReachM && frustum.touches(shaded);
    }
};

} // namespace scene
