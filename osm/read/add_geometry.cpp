#include "osm/read/add_geometry.h"

#include "osm/base/parallel.h"
#include "osm/geometry/shapes.h"
#include "osm/read/clean_file.h"
#include "osm/read/clean_reader.h"

namespace osm::reading {
namespace {

struct ShiftedProjection {
    const Projection &projection;
    int shiftDeg;

    Polyline line(const OGRSimpleCurve &curve) const
    {
        Polyline points;
        points.reserve(curve.getNumPoints());
        for (int i = 0; i < curve.getNumPoints(); ++i) {
            // Back on the grid, so that the result does not depend on the shift.
            const auto position = Position::of({curve.getY(i), turnDeg(shiftDeg, curve.getX(i))});
            points.push_back(projection.toLocal(position.value().toLatLon()));
        }
        return points;
    }

    Ring ring(const OGRSimpleCurve &curve) const
    {
        Ring points = line(curve);
        points.erase(std::unique(points.begin(), points.end()), points.end());
        points.pop_back();
        return points;
    }

    Polygons polygons(const OGRMultiPolygon &parts) const
    {
        Polygons result;
        for (const OGRPolygon *part : parts) {
            Polygon &polygon = result.emplace_back(Polygon{ring(*part->getExteriorRing())});
            for (int i = 0; i < part->getNumInteriorRings(); ++i)
                polygon.holes.push_back(ring(*part->getInteriorRing(i)));
            orient(polygon);
        }
        return result;
    }
};

/// Rings that merely touch each other are good OSM, though not valid polygons: they are mended
/// without a report.
std::optional<Problem::Kind> mend(Polygons &polygons)
{
    Polygons mended;
    bool crossesItself = false;
    for (Polygon &polygon : polygons) {
        if (shapes::isValid(polygon)) {
            mended.push_back(std::move(polygon));
            continue;
        }
        const auto isSimple = [](const Ring &ring) { return shapes::isValid({ring}); };
        crossesItself |= !isSimple(polygon.outer) || !std::ranges::all_of(polygon.holes, isSimple);
        std::ranges::move(shapes::repair(polygon), std::back_inserter(mended));
    }
    polygons = polygons.size() > 1 ? shapes::unite(mended) : std::move(mended);
    if (polygons.empty())
        return Problem::Kind::Degenerate;
    return crossesItself ? std::optional(Problem::Kind::InvalidGeometry) : std::nullopt;
}

void addLine(const Outline &outline, Polyline points, Clip &clip)
{
    LineFeature line{outline.id, outline.tags, std::move(points)};
    for (const OsmNode *node : outline.paths.front())
        line.nodeIds.push_back(node->id.number);
    if (line.points.size() == line.nodeIds.size())
        clip.lines.push_back(std::move(line));
    else
        clip.problems.push_back({{outline.id, Problem::Kind::Degenerate}, boundsOf(line.points)});
}

} // namespace

void addGeometry(const Outlines &outlines, const Projection &projection, Clip &clip)
{
    const std::size_t lineCount = outlines.lines.size();
    const std::size_t areaCount = outlines.areas.size();
    // GDAL knows no antimeridian and takes a node at 0°, 0° for missing: 90° east is far from both.
    const ShiftedProjection local{projection, 90 - int(projection.center().lon)};
    const auto geometries =
        readCleanFile(writeCleanFile(outlines, local.shiftDeg), lineCount + areaCount);

    for (std::size_t i = 0; i < lineCount; ++i) {
        const OGRGeometry *line = geometries[i].get();
        addLine(outlines.lines[i], line ? local.line(*line->toLineString()) : Polyline(), clip);
    }

    std::vector<Polygons> polygons(areaCount);
    std::vector<std::optional<Problem::Kind>> faults(areaCount);
    parallelFor(areaCount, [&](std::size_t i) {
        if (const auto *parts = dynamic_cast<OGRMultiPolygon *>(geometries[lineCount + i].get()))
            polygons[i] = local.polygons(*parts);
        faults[i] = mend(polygons[i]);
    });
    for (std::size_t i = 0; i < areaCount; ++i) {
        const Outline &outline = outlines.areas[i];
        if (faults[i]) {
            clip.problems.push_back(
                {{outline.id, *faults[i]}, boundsOf(toLocal(outline.paths.front(), projection))});
        }
        if (!polygons[i].empty())
            clip.areas.push_back({outline.id, outline.tags, std::move(polygons[i])});
    }
}

} // namespace osm::reading
