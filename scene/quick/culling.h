#pragma once

#include "scene/mesh/view.h"
#include "scene/quick/look.h"
#include "scene/stream/detail.h"
#include "scene/stream/skyline.h"

namespace scene {

/// What one frame needs drawn.
struct Culling {
    /// How far the cascaded shadows reach.
    static constexpr double cascadeReachM = 170;

    Frustum frustum;
    std::optional<Frustum> mirror;
    Look look;
    Vec3 eye;
    Reach reach;
    Skyline skyline;

    /// Whether any of it lies where this detail is drawn.
    bool isInRing(const Bounds &box, Detail detail) const
    {
        const osm::Box ground{box.min.xy(), box.max.xy()};
        return ground.distanceTo(eye.xy()) < reach[detail]
               && ground.farthestFrom(eye.xy()) >= reach.startM(detail);
    }

    bool sees(const Bounds &box) const { return frustum.touches(box) && !skyline.hides(box); }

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
