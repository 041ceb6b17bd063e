#include "osm/geometry/shapes.h"

#include "osm/base/mishaps.h"
#include "osm/geometry/geos_bridge.h"

#include <map>
#include <optional>

namespace osm::shapes {
namespace {

using geos::context;
using geos::fromLines;
using geos::fromPolygon;
using geos::fromPolygons;
using geos::Geometry;

constexpr int segmentsPerQuarterCircle = 4;
constexpr double miterLimit = 3;

Polygons takePolygons(GEOSGeometry *result)
{
    return geos::toPolygons(Geometry(result));
}

/// Nothing, and no mishap, if GEOS fails: the caller has another way.
std::optional<Polygons> tryPolygons(const std::function<GEOSGeometry *()> &operation)
{
    Polygons result;
    const bool isDone = mishapsDuring([&] { result = takePolygons(operation()); }).isEmpty();
    return isDone ? std::optional(std::move(result)) : std::nullopt;
}

/// GEOS cannot join some holes to their outline. It copes with them in the halves of the polygon.
Polygons trianglesOf(const Polygon &polygon, int splitsLeft)
{
    const auto divide = [&] {
        return GEOSConstrainedDelaunayTriangulation_r(context(), fromPolygon(polygon).get());
    };
    if (splitsLeft == 0)
        return takePolygons(divide());
    if (auto triangles = tryPolygons(divide))
        return std::move(*triangles);
    const Box whole = boundsOf(polygon.outer).grown(1);
    const bool isWide = whole.size().x > whole.size().y;
    const Box first{whole.min, isWide ? Vec2{whole.center().x, whole.max.y}
                                      : Vec2{whole.max.x, whole.center().y}};
    const Box second{isWide ? Vec2{whole.center().x, whole.min.y}
                            : Vec2{whole.min.x, whole.center().y},
                     whole.max};
    Polygons triangles;
    for (const Box &half : {first, second}) {
        for (const Polygon &piece : intersect(repair(polygon), {rectangle(half)}))
            std::ranges::move(trianglesOf(piece, splitsLeft - 1), std::back_inserter(triangles));
    }
    return triangles;
}

Triangulation fanOf(const Ring &ring)
{
    Triangulation fan{ring, {}};
    for (std::uint32_t i = 2; i < ring.size(); ++i)
        fan.indices.insert(fan.indices.end(), {0, i - 1, i});
    return fan;
}

} // namespace

bool isValid(const Polygon &polygon)
{
    return polygon.outer.size() >= 3 && GEOSisValid_r(context(), fromPolygon(polygon).get()) == 1;
}

Polygons repair(const Polygon &polygon)
{
    GEOSMakeValidParams *parameters = GEOSMakeValidParams_create_r(context());
    GEOSMakeValidParams_setMethod_r(context(), parameters, GEOS_MAKE_VALID_STRUCTURE);
    Polygons repaired =
        takePolygons(GEOSMakeValidWithParams_r(context(), fromPolygon(polygon).get(), parameters));
    GEOSMakeValidParams_destroy_r(context(), parameters);
    return repaired;
}

Polygons unite(const Polygons &polygons)
{
    return takePolygons(
        GEOSUnaryUnion_r(context(), fromPolygons(polygons, GEOS_GEOMETRYCOLLECTION).get()));
}

Polygons intersect(const Polygons &a, const Polygons &b)
{
    return takePolygons(
        GEOSIntersection_r(context(), fromPolygons(a).get(), fromPolygons(b).get()));
}

Polygons subtract(const Polygons &from, const Polygons &removed)
{
    return takePolygons(
        GEOSDifference_r(context(), fromPolygons(from).get(), fromPolygons(removed).get()));
}

Polygons cropToBox(const Polygon &polygon, const Box &box)
{
    const Box bounds = boundsOf(polygon.outer);
    if (!box.intersects(bounds))
        return {};
    if (box.contains(bounds.min) && box.contains(bounds.max))
        return {polygon};
    auto pieces = tryPolygons([&] {
        return GEOSClipByRect_r(context(), fromPolygon(polygon).get(), box.min.x, box.min.y,
                                box.max.x, box.max.y);
    });
    // The fast clip does not promise a valid result.
    return pieces && std::ranges::all_of(*pieces, isValid) ? std::move(*pieces)
                                                           : intersect({polygon}, {rectangle(box)});
}

Polygons cropToBox(const Polygons &polygons, const Box &box)
{
    Polygons pieces;
    for (const Polygon &polygon : polygons)
        std::ranges::move(cropToBox(polygon, box), std::back_inserter(pieces));
    return pieces;
}

Polygons grow(const Polygons &polygons, double distanceM, Corners corners)
{
    return takePolygons(GEOSBufferWithStyle_r(
        context(), fromPolygons(polygons, GEOS_GEOMETRYCOLLECTION).get(), distanceM,
        segmentsPerQuarterCircle, GEOSBUF_CAP_ROUND,
        corners == Corners::Round ? GEOSBUF_JOIN_ROUND : GEOSBUF_JOIN_MITRE, miterLimit));
}

Polygons stroke(const Polyline &line, double widthM, Ends ends)
{
    return takePolygons(GEOSBufferWithStyle_r(
        context(), fromLines({line}).get(), widthM / 2, segmentsPerQuarterCircle,
        ends == Ends::Round ? GEOSBUF_CAP_ROUND : GEOSBUF_CAP_FLAT, GEOSBUF_JOIN_ROUND,
        miterLimit));
}

std::vector<Polyline> keepInside(const Polyline &line, const Polygons &polygons)
{
    return geos::toLines(Geometry(
        GEOSIntersection_r(context(), fromLines({line}).get(), fromPolygons(polygons).get())));
}

std::vector<Polyline> keepOutside(const Polyline &line, const Polygons &polygons)
{
    return geos::toLines(Geometry(
        GEOSDifference_r(context(), fromLines({line}).get(), fromPolygons(polygons).get())));
}

Polygons polygonize(const std::vector<Polyline> &lines)
{
    const Geometry noded(GEOSUnaryUnion_r(context(), fromLines(lines).get()));
    const GEOSGeometry *input = noded.get();
    return input ? takePolygons(GEOSPolygonize_r(context(), &input, 1)) : Polygons();
}

Vec2 interiorPoint(const Polygon &polygon)
{
    Vec2 inside = centroid(polygon.outer);
    if (contains(polygon, inside))
        return inside;
    if (const Geometry point{GEOSPointOnSurface_r(context(), fromPolygon(polygon).get())}) {
        GEOSGeomGetX_r(context(), point.get(), &inside.x);
        GEOSGeomGetY_r(context(), point.get(), &inside.y);
    }
    return inside;
}

Ring convexHull(const std::vector<Vec2> &points)
{
    const Polygons hull = takePolygons(GEOSConvexHull_r(context(), fromLines({points}).get()));
    return hull.empty() ? Ring() : hull.front().outer;
}

Triangulation triangulate(const Polygon &polygon)
{
    if (polygon.holes.empty() && signedArea(polygon.outer) > 0 && isConvex(polygon.outer))
        return fanOf(polygon.outer);
    constexpr int mostSplits = 10;
    Triangulation result;
    std::map<std::pair<double, double>, std::uint32_t> indexOf;
    for (const Polygon &triangle : trianglesOf(polygon, mostSplits)) {
        for (const Vec2 corner : triangle.outer) {
            const auto [entry, isNew] = indexOf.try_emplace({corner.x, corner.y}, indexOf.size());
            if (isNew)
                result.points.push_back(corner);
            result.indices.push_back(entry->second);
        }
    }
    return result;
}

} // namespace osm::shapes
