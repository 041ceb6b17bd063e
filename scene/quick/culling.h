#pragma once

#include "scene/mesh/view.h"
#include "scene/quick/look.h"

namespace scene {

/// What one frame needs drawn.
struct Culling {
    /// How far the cascaded shadows reach.
    static constexpr double cascadeReachM = 260;

    Frustum frustum;
    std::optional<Frustum> mirror;
    Look look;

    /// Things out of view are kept while their shadows may fall into it.
    bool keeps(const Bounds &box) const
    {
        if (look.shadowCascades == 0)
            return frustum.touches(box);
        const double shadowM = 3 * (box.max.z - box.min.z);
        const Bounds shaded{box.min - Vec3{shadowM, shadowM, 0},
                            box.max + Vec3{shadowM, shadowM, 0}};
        return frustum.touches(frustum.distanceTo(shaded) < cascadeReachM ? shaded : box);
    }
};

} // namespace scene
