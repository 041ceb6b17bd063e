#include "osm/geometry/convex_cut.h"

namespace osm {

std::pair<double, double> spanInside(ConvexView convex, Vec2 from, Vec2 to)
{
    std::pair<double, double> span{0, 1};
    for (std::size_t i = 0; i < convex.size() && span.first < span.second; ++i) {
        const Vec2 side = convex[(i + 1) % convex.size()] - convex[i];
        const double before = cross(side, from - convex[i]);
        const double after = cross(side, to - convex[i]);
        if (before < 0 && after < 0)
            return {0, 0};
        if (before < 0)
            span.first = std::max(span.first, before / (before - after));
        else if (after < 0)
            span.second = std::min(span.second, before / (before - after));
    }
    return span;
}

std::vector<Vec3> partInside(ConvexView convex, std::vector<Vec3> convexShape)
{
    for (std::size_t i = 0; i < convex.size(); ++i) {
        const Vec2 side = convex[(i + 1) % convex.size()] - convex[i];
        const auto leftness = [&](const Vec3 &point) {
            return cross(side, point.xy() - convex[i]);
        };
        if (std::ranges::none_of(convexShape,
                                 [&](const Vec3 &point) { return leftness(point) < 0; }))
            continue;
        std::vector<Vec3> kept;
        for (std::size_t j = 0; j < convexShape.size(); ++j) {
            const Vec3 &from = convexShape[j];
            const Vec3 &to = convexShape[(j + 1) % convexShape.size()];
            if (leftness(from) >= 0)
                kept.push_back(from);
            if (leftness(from) * leftness(to) < 0)
                kept.push_back(mix(from, to, leftness(from) / (leftness(from) - leftness(to))));
        }
        if (kept.size() < 3)
            return {};
        convexShape = std::move(kept);
    }
    return convexShape;
}

std::vector<Polyline> stretchesInside(ConvexView convex, const Polyline &line)
{
    return stretchesInside(convex, line, std::identity(), mix<Vec2>);
}

std::vector<std::vector<Vec3>> stretchesInside(ConvexView convex, const std::vector<Vec3> &line)
{
    return stretchesInside(convex, line, &Vec3::xy, mix<Vec3>);
}

} // namespace osm
