#pragma once

#include "osm/model/clip.h"
#include "osm/rules/way_rules.h"

namespace osm {

struct WayPoint {
    Vec2 at;
    std::int64_t nodeId = 0;  ///< 0 for a point that was put in between
    double heightM = 0;       ///< of the surface, above the datum
    double liftM = 0;         ///< how much of that comes from climbing over something
    std::uint32_t vertex = 0; ///< in the WayGraph

    Vec3 position() const { return atHeight(at, heightM); }
};

/// A road, path or track while the ground is being built.
struct Way : WayProfile {
    const LineFeature *source = nullptr;
    std::vector<WayPoint> points; ///< at least two

    /// Whether the segment that ends at point `i` is on a bridge or ramp.
    bool isRaised(std::size_t i) const
    {
        return isBridge || points[i - 1].liftM > 0 || points[i].liftM > 0;
    }
};

using Ways = std::vector<Way>;

/// The ways within `radiusM`, with points put in so that their heights can vary.
Ways collectWays(const Clip &clip, double radiusM);

/// The stretches within `radiusM` of the origin.
std::vector<std::vector<WayPoint>> cropToDisc(const std::vector<WayPoint> &points, double radiusM);

/// With points put in wherever two are more than `stepM` apart.
std::vector<WayPoint> densified(const std::vector<WayPoint> &points, double stepM);

std::vector<WayPoint> wayPointsOf(const LineFeature &line);

/// The highways among the ways, cut at the crop.
std::vector<Road> roadsOf(const Ways &ways, double radiusM);

} // namespace osm
