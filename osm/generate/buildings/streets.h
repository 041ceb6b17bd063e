#pragma once

#include "osm/geometry/box_index.h"
#include "osm/model/clip.h"
#include "osm/model/road.h"

namespace osm::buildings {

/// What lies around the buildings at ground level: roads, shops and entrances.
class Streets {
public:
    struct Segment {
        Vec3 from;
        Vec3 to;
        const Road *road = nullptr;
    };
    struct Spot {
        Vec2 position;
        bool isShop = false; ///< else an entrance
    };

    /// The roads must outlive it.
    Streets(const Clip &clip, const std::vector<Road> &roads);

    /// Bored tunnels are among them only if asked for.
    std::vector<Segment> segmentsIn(const Box &box, bool withTunnels = false) const;
    std::vector<Spot> spotsIn(const Box &box) const;

private:
    std::vector<Segment> m_segments;
    std::vector<Spot> m_spots;
    BoxIndex m_segmentIndex;
    BoxIndex m_spotIndex;
};

inline bool isForCars(const Road &road)
{
    return road.roadClass <= RoadClass::Track;
}

} // namespace osm::buildings
