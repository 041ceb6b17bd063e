#include "scene/meshers/area_painter.h"

#include "osm/geometry/shapes.h"
#include "osm/model/heightfield.h"
#include "scene/materials/land_paints.h"

namespace scene {
namespace {

bool isTinted(osm::Cover cover)
{
    return cover == osm::Cover::Ground || cover == osm::Cover::Built;
}

void paintPolygon(const osm::Polygon &polygon, GroundPainter &painter)
{
    if (polygon.holes.empty() && osm::isConvex(polygon.outer)) {
        painter.lay(polygon.outer);
        return;
    }
    const auto [points, indices] = osm::shapes::triangulate(polygon);
    for (std::size_t i = 0; i < indices.size(); i += 3)
        painter.lay({points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]});
}

/// Unmapped land is paved among city blocks, and a residential zone is green between houses that
/// stand apart.
GroundPainter::Finish densityTint(osm::Cover cover, const osm::Density &density)
{
    const Color ground = landColor("ground");
    const Color sparse =
        cover == osm::Cover::Built ? osm::mix(ground, landColor("grass"), 0.5) : ground;
    return [&, sparse, dense = landColor("paving")](Vec2 point, Vertex &vertex) {
        vertex.paint.color = osm::mix(sparse, dense, density.at(point));
    };
}

} // namespace

AreaPainter::AreaPainter(const osm::Cell &cell, GroundPainter &painter)
    : m_cell(cell), m_painter(painter)
{
}

void AreaPainter::paint(const osm::LandArea &land, const osm::Polygon &part)
{
    constexpr double pavedDensity = 0.7;
    if (isTinted(land.cover)) {
        const bool isPaved = m_cell.density.at(boundsOf(part.outer).center()) > pavedDensity;
        Paint paint = coverPaint(land.cover, land.layer);
        paint.code = isPaved ? float(GroundPattern::Slabs) : paint.code;
        m_painter.dip(paint, densityTint(land.cover, m_cell.density));
    } else if (land.rows != Vec2()) {
        Paint paint = coverPaint(land.cover, land.layer);
        paint.code = float(GroundPattern::Rows);
        m_painter.dip(paint, [rows = land.rows](Vec2 point, Vertex &vertex) {
            vertex.uv = {0, float(cross(rows, point))};
        });
    } else {
        m_painter.dip(coverPaint(land.cover, land.layer));
    }
    paintPolygon(part, m_painter);
}

void AreaPainter::paintWithin(const osm::LandArea &land, const osm::Box &square)
{
    constexpr double tintedTileM = 60;
    // Long, thin triangles would each be cut by many of the terrain's.
    const osm::Heightfield *field = m_cell.terrain.field();
    const double flatTileM = isTinted(land.cover) ? tintedTileM : square.size().x;
    paintTiles(land, land.outline, square, field ? field->lattice().blockM() : flatTileM);
}

void AreaPainter::paintTiles(const osm::LandArea &land, const osm::Polygon &part,
                             const osm::Box &square, double smallestM)
{
    const Vec2 half = square.size() / 2;
    const std::pair center(square.center().x, square.center().y);
    if (m_coveredCenters.contains(center))
        return;
    for (const osm::Polygon &tile : osm::shapes::cropToBox(part, square)) {
        if (half.x >= smallestM) {
            for (const Vec2 step : {Vec2(), Vec2{half.x, 0}, Vec2{0, half.y}, half})
                paintTiles(land, tile, {square.min + step, square.min + step + half}, smallestM);
            continue;
        }
        paint(land, tile);
        if (area(tile) > 4 * half.x * half.y - 1e-6)
            m_coveredCenters.insert(center);
    }
}

} // namespace scene
