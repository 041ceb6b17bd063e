#include "osm/geometry/geos_bridge.h"

#include "osm/base/mishaps.h"

namespace osm::geos {
namespace {

GEOSContextHandle_t newContext()
{
    GEOSContextHandle_t handle = GEOS_init_r();
    GEOSContext_setErrorMessageHandler_r(
        handle,
        [](const char *message, void *) { noteMishap("GEOS: " + QString::fromUtf8(message)); },
        nullptr);
    return handle;
}

GEOSCoordSequence *sequenceOf(const Polyline &points)
{
    return GEOSCoordSeq_copyFromBuffer_r(context(), &points.front().x, points.size(), 0, 0);
}

GEOSGeometry *linearRingOf(Ring ring)
{
    ring.push_back(ring.front());
    return GEOSGeom_createLinearRing_r(context(), sequenceOf(ring));
}

Polyline pointsOf(const GEOSGeometry *line)
{
    const GEOSCoordSequence *sequence = GEOSGeom_getCoordSeq_r(context(), line);
    unsigned count = 0;
    GEOSCoordSeq_getSize_r(context(), sequence, &count);
    Polyline points(count);
    GEOSCoordSeq_copyToBuffer_r(context(), sequence, &points.front().x, 0, 0);
    return points;
}

Ring ringOf(const GEOSGeometry *linearRing)
{
    Ring ring = pointsOf(linearRing);
    ring.pop_back();
    return ring;
}

template <typename Visit>
void forEachPart(const GEOSGeometry *geometry, int wantedType, const Visit &visit)
{
    if (!geometry || GEOSisEmpty_r(context(), geometry))
        return;
    const int type = GEOSGeomTypeId_r(context(), geometry);
    if (type == wantedType) {
        visit(geometry);
    } else if (type >= GEOS_MULTIPOINT) {
        for (int i = 0; i < GEOSGetNumGeometries_r(context(), geometry); ++i)
            forEachPart(GEOSGetGeometryN_r(context(), geometry, i), wantedType, visit);
    }
}

} // namespace

GEOSContextHandle_t context()
{
    thread_local const std::unique_ptr<GEOSContextHandle_HS, decltype(&GEOS_finish_r)> handle(
        newContext(), GEOS_finish_r);
    return handle.get();
}

Geometry fromPolygon(const Polygon &polygon)
{
    if (polygon.outer.size() < 3)
        return Geometry(GEOSGeom_createEmptyPolygon_r(context()));
    std::vector<GEOSGeometry *> holes;
    for (const Ring &hole : polygon.holes) {
        if (hole.size() >= 3)
            holes.push_back(linearRingOf(hole));
    }
    return Geometry(GEOSGeom_createPolygon_r(context(), linearRingOf(polygon.outer), holes.data(),
                                             holes.size()));
}

Geometry fromPolygons(const Polygons &polygons, int collectionType)
{
    std::vector<GEOSGeometry *> parts;
    for (const Polygon &polygon : polygons)
        parts.push_back(fromPolygon(polygon).release());
    return Geometry(
        GEOSGeom_createCollection_r(context(), collectionType, parts.data(), parts.size()));
}

Geometry fromLines(const std::vector<Polyline> &lines)
{
    std::vector<GEOSGeometry *> parts;
    for (const Polyline &line : lines) {
        if (line.size() >= 2)
            parts.push_back(GEOSGeom_createLineString_r(context(), sequenceOf(line)));
    }
    return Geometry(
        GEOSGeom_createCollection_r(context(), GEOS_MULTILINESTRING, parts.data(), parts.size()));
}

Polygons toPolygons(const Geometry &geometry)
{
    Polygons polygons;
    forEachPart(geometry.get(), GEOS_POLYGON, [&](const GEOSGeometry *part) {
        Polygon &polygon = polygons.emplace_back();
        polygon.outer = ringOf(GEOSGetExteriorRing_r(context(), part));
        for (int i = 0; i < GEOSGetNumInteriorRings_r(context(), part); ++i)
            polygon.holes.push_back(ringOf(GEOSGetInteriorRingN_r(context(), part, i)));
        orient(polygon);
    });
    return polygons;
}

std::vector<Polyline> toLines(const Geometry &geometry)
{
    std::vector<Polyline> lines;
    forEachPart(geometry.get(), GEOS_LINESTRING,
                [&](const GEOSGeometry *part) { lines.push_back(pointsOf(part)); });
    return lines;
}

} // namespace osm::geos
