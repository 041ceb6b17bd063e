#pragma once

#include "osm/model/clip.h"
#include "osm/model/network.h"
#include "osm/rules/way_rules.h"

namespace osm {

struct WayPoint {
    Vec2 at;
    std::int64_t nodeId = 0;  ///< 0 for a point that was put in between
    double heightM = 0;       ///< of the surface, above the datum
    double liftM = 0;         ///< how much of that comes from passing over or under something
    std::uint32_t vertex = 0; ///< in the WayGraph

    Vec3 position() const { return atHeight(at, heightM); }
};

/// A road, path or track while the ground is being built.
struct Way : WayProfile {
    const LineFeature *source = nullptr;
    std::vector<WayPoint> points; ///< at least two

    Box bounds() const;
    bool isHighway() const { return isRoad() && source->tags.has("highway"); }

    /// Whether the segment that ends at point `i` is off the ground: on a bridge or ramp, or in a
    /// trench.
    bool isRaised(std::size_t i) const
    {
        return isBridge || isBored || points[i - 1].liftM != 0 || points[i].liftM != 0;
    }
    bool isSunken(std::size_t i) const
    {
        return isBored || (!isBridge && points[i - 1].liftM + points[i].liftM < 0);
    }
};

using Ways = std::vector<Way>;

/// The sections of ways that touch any of the boxes, with points put in so that their heights can
/// vary.
Ways collectWays(const Clip &clip, const std::vector<Box> &boxes, Side side);

std::vector<std::vector<WayPoint>> cropToBox(const std::vector<WayPoint> &points, const Box &box);

/// With points put in wherever two are more than `stepM` apart.
std::vector<WayPoint> densified(const std::vector<WayPoint> &points, double stepM);

std::vector<WayPoint> wayPointsOf(const LineFeature &line);

Road roadOf(const Way &way);

} // namespace osm
