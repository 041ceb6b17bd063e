#pragma once

#include "osm/model/actor.h"
#include "osm/model/road.h"

namespace tour {

/// One way through a tract, which some actors take one after the other.
struct Line {
    enum class Mode { Motor, Bike, Foot, Tram, Train };

    struct Point {
        float x = 0; ///< these two count from the origin
        float y = 0;
        float z = 0;
        float bendPerM = 0;
        float limitMps = 0; ///< with time to brake for what follows
    };
    struct Halt {
        int point = 0;
        int stopLine = 0;
        bool isAcross = false; ///< it crosses the street in front of those who wait there
    };

    Mode mode = Mode::Motor;
    std::uint64_t seed = 0;
    double flowPerS = 0; ///< on a usual day
    bool suitsBuses = false;
    osm::Vec2 origin;
    std::vector<Point> points; ///< a meter apart
    std::vector<Halt> halts;   ///< in order

    osm::Vec3 at(int point) const
    {
        const Point &found = points[std::size_t(point)];
        return {origin.x + found.x, origin.y + found.y, found.z};
    }
    /// Held at the ends.
    osm::Vec3 along(double meters) const
    {
        const double held = std::clamp(meters, 0.0, double(points.size() - 1));
        const int point = std::min(int(held), int(points.size()) - 2);
        return mix(at(point), at(point + 1), held - point);
    }
};

/// All that does not depend on the time.
struct LinePlan {
    osm::Box square;
    std::vector<Line> lines;
    std::vector<osm::StopLine> stopLines;
};

} // namespace tour
