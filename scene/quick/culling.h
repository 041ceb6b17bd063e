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
    Vec3 towardKey; ///< the light that casts shadows
    bool areTreesInLeaf = true;

    /// Whether any of it lies where this detail is drawn.
    bool isInRing(const Bounds &box, Detail detail) const
    {
        const osm::Box ground{box.min.xy(), box.max.xy()};
        return ground.distanceTo(eye.xy()) < reach[detail]
               && ground.farthestFrom(eye.xy()) >= reach.startM(detail);
    }

    /// Whether all of it is nearer than where the roofscape begins to dissolve.
    bool isInner(const Bounds &box) const
    {
        return osm::Box{box.min.xy(), box.max.xy()}.farthestFrom(eye.xy())
               < reach.startM(Detail::Massing);
    }

    bool sees(const Bounds &box) const { return frustum.touches(box) && !skyline.hides(box); }

    /// Whether its shadow may fall where the cascades show it; it need not be in view itself.
    bool castsIntoView(const Bounds &box) const
    {
        if (look.shadowCascades == 0)
            return false;
        constexpr double slackM = 3; // the ground may fall away, and a shadow's edge is soft
        if (frustum.distanceTo(box) > 1.5 * cascadeReachM)
            return false;
        const double dropM = box.max.z - box.min.z + slackM;
        const Vec2 fall =
            towardKey.xy() * -std::min(dropM / std::max(towardKey.z, 0.01), cascadeReachM / 2);
        Bounds shaded{box.min - Vec3{slackM, slackM, slackM}, box.max + Vec3{slackM, slackM, 0}};
        shaded.add(box.min + atHeight(fall, 0));
        shaded.add(box.max + atHeight(fall, 0));
        return frustum.distanceTo(shaded) < cascadeReachM && sees(shaded);
    }
};

} // namespace scene
