#pragma once

#include "osm/geometry/polygon.h"

namespace osm {

/// A point of a centerline, and how far the ribbon reaches to each side of it.
struct Station {
    Vec3 at;
    double leftM = 0;
    double rightM = 0;
};

using Stations = std::vector<Station>;

/// Counterclockwise seen from above.
using Convex = std::vector<Vec3>;

struct Ribbon {
    std::vector<Convex> pieces; ///< they may overlap at bends
    std::vector<Edge> sides;    ///< without the two ends
};

/// The directions of travel just before and after a ribbon; zero where nothing follows.
struct Onward {
    Vec2 before;
    Vec2 after;
};

/// Level across, with round bends and square ends.
Ribbon ribbonAlong(const Stations &stations, const Onward &onward = {});

/// Without the stations that their neighbors imply to within a few centimeters.
Stations simplified(const Stations &stations, bool keepsHeights);

/// With each sharp bend, but those at the `fixed` points, eased into a short curve.
Stations rounded(const Stations &stations, const std::vector<Vec2> &fixed);

/// Of no width.
Stations stationsOf(const std::vector<Vec3> &line);
/// Measured level.
double lengthOf(const Stations &stations);

/// The part between two distances from the start.
Stations slice(const Stations &stations, double fromM, double toM);

/// The stations of a narrower ribbon, `widthM` wide, whose middle lies `leftM(station)` to the
/// left.
template <typename Offset>
Stations parallelTo(const Stations &stations, double widthM, Offset leftM)
{
    Stations shifted;
    for (std::size_t i = 0; i < stations.size(); ++i) {
        const Vec2 at = stations[i].at.xy();
        const Vec2 in = normalized(at - stations[i > 0 ? i - 1 : i].at.xy());
        const Vec2 out = normalized(stations[std::min(i + 1, stations.size() - 1)].at.xy() - at);
        const Vec2 left = leftOf(normalized(in + out)) * leftM(stations[i]);
        shifted.push_back({stations[i].at + atHeight(left, 0), widthM / 2, widthM / 2});
    }
    return shifted;
}

} // namespace osm
