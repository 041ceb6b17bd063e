#include "scene/land/mesh_ground.h"

#include "osm/geometry/shapes.h"
#include "osm/land/ribbon.h"
#include "osm/model/heightfield.h"
#include "scene/land/land_paints.h"

namespace scene {
namespace {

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

/// Calls `visit` for the parts of a polygon in a square, which is quartered down to `smallestM`.
void forEachTile(const osm::Polygon &polygon, const osm::Box &square, double smallestM,
                 const std::function<void(const osm::Polygon &)> &visit)
{
    const Vec2 half = square.size() / 2;
    for (const osm::Polygon &part : osm::shapes::cropToBox(polygon, square)) {
        if (half.x < smallestM) {
            visit(part);
            continue;
        }
        for (const Vec2 step : {Vec2(), Vec2{half.x, 0}, Vec2{0, half.y}, half})
            forEachTile(part, {square.min + step, square.min + step + half}, smallestM, visit);
    }
}

/// Unmapped land is paved among city blocks, and a residential zone is green between houses that
/// stand apart. Both fade to their plain color at the rim, where the map takes over.
GroundPainter::Finish densityTint(osm::Cover cover, const osm::Town &town, const Density &density)
{
    constexpr double fadeM = 60;
    if (cover != osm::Cover::Ground && cover != osm::Cover::Built)
        return {};
    const Color ground = landColor("ground");
    const Color sparse =
        cover == osm::Cover::Built ? osm::mix(ground, landColor("grass"), 0.5) : ground;
    return [&, sparse, dense = landColor("built")](Vec2 point, Vertex &vertex) {
        const double rim = osm::smoothstep(town.radiusM - fadeM, town.radiusM, length(point));
        vertex.paint.color =
            osm::mix(osm::mix(sparse, dense, density.at(point)), vertex.paint.color, rim);
    };
}

void paintConvex(const osm::Convex &corners, bool isRaised, GroundPainter &painter)
{
    if (isRaised) {
        painter.raise(corners);
        return;
    }
    osm::Ring ring(corners.size());
    std::ranges::transform(corners, ring.begin(), &Vec3::xy);
    painter.lay(ring);
}

void paintSleepers(const osm::Stations &line, bool isRaised, GroundPainter &painter)
{
    static const Paint paint =
        groundPaint(landColor("ballast"), GroundPattern::Sleepers, int(osm::Layer::Sleepers));
    double startM = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Vec2 from = line[i - 1].at.xy();
        const Vec2 along = normalized(line[i].at.xy() - from);
        painter.dip(paint, [=](Vec2 point, Vertex &vertex) {
            vertex.uv = {float(cross(point - from, along)),
                         float(startM + dot(point - from, along))};
        });
        for (const osm::Convex &piece : osm::ribbonAlong({line[i - 1], line[i]}).pieces)
            paintConvex(piece, isRaised, painter);
        startM += distance(from, line[i].at.xy());
    }
}

} // namespace

void paintLand(const osm::LandArea &land, const osm::Box &square, const osm::Town &town,
               const Density &density, GroundPainter &painter)
{
    constexpr double tintedTileM = 60;

    const GroundPainter::Finish tint = densityTint(land.cover, town, density);
    painter.dip(coverPaint(land.cover, land.layer), tint);
    const auto paintPart = [&](const osm::Polygon &part) { paintPolygon(part, painter); };
    // Long, thin triangles would each be cut by many of the terrain's.
    const osm::Heightfield *field = town.terrain.field();
    const double tileM = field ? field->lattice().blockM() : tint ? tintedTileM : square.size().x;
    if (square.isEmpty())
        paintPart(land.outline);
    else
        forEachTile(land.outline, square, tileM, paintPart);
}

void paintFacet(const osm::Facet &facet, GroundPainter &painter)
{
    painter.dip(coverPaint(facet.cover, facet.layer));
    paintConvex(facet.corners, facet.isRaised, painter);
}

void paintTrack(const osm::Track &track, GroundPainter &painter)
{
    constexpr double gaugeM = 1.5;
    constexpr double railWidthM = 0.11;
    constexpr double sleeperM = 2.6;
    static const Paint paint =
        groundPaint(landColor("rail"), GroundPattern::Plain, int(osm::Layer::Rail));
    osm::Stations line;
    for (const Vec3 &point : track.points)
        line.push_back({point, sleeperM / 2, sleeperM / 2});
    if (!track.isTram)
        paintSleepers(line, track.isRaised, painter);
    painter.dip(paint);
    for (const double leftM : {-gaugeM / 2, gaugeM / 2}) {
        const osm::Stations rail =
            parallelTo(line, railWidthM, [&](const osm::Station &) { return leftM; });
        for (const osm::Convex &piece : osm::ribbonAlong(rail).pieces)
            paintConvex(piece, track.isRaised, painter);
    }
}

} // namespace scene
