#pragma once

#include "osm/geometry/polygon.h"
#include "osm/geometry/splitter.h"

#include <functional>

namespace osm {

/// The fractions of a segment between which it is inside a counterclockwise ring; not ascending if
/// it misses.
std::pair<double, double> spanInside(ConvexView convex, Vec2 from, Vec2 to);

/// Empty if nothing is left. Heights are kept.
std::vector<Vec3> partInside(ConvexView convex, std::vector<Vec3> convexShape);

/// The stretches of a line that are inside. `placeOf(point)` gives a Vec2, and
/// `between(a, b, fraction)` a new point.
template <typename Point, typename PlaceOf, typename Between>
std::vector<std::vector<Point>> stretchesInside(ConvexView convex, const std::vector<Point> &line,
                                                PlaceOf placeOf, Between between)
{
    std::vector<std::vector<Point>> stretches;
    bool isOpen = false;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Point &from = line[i - 1];
        const Point &to = line[i];
        const auto [enter, leave] =
            spanInside(convex, std::invoke(placeOf, from), std::invoke(placeOf, to));
        if (enter < leave) {
            if (!isOpen)
                stretches.push_back({enter > 0 ? between(from, to, enter) : from});
            stretches.back().push_back(leave < 1 ? between(from, to, leave) : to);
        }
        isOpen = enter < leave && leave >= 1;
    }
    return stretches;
}

std::vector<Polyline> stretchesInside(ConvexView convex, const Polyline &line);
std::vector<std::vector<Vec3>> stretchesInside(ConvexView convex, const std::vector<Vec3> &line);

} // namespace osm
