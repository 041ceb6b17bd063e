#include "scene/meshers/mesh_ground.h"

#include "osm/geometry/ribbon.h"
#include "scene/materials/land_paints.h"

namespace scene {
namespace {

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

void paintFacet(const osm::Facet &facet, GroundPainter &painter)
{
    Paint paint = coverPaint(facet.cover, facet.layer);
    paint.detail[1] = float(facet.isInTunnel);
    painter.dip(paint);
    paintConvex(facet.corners, facet.isRaised, painter);
}

void paintTrack(const osm::RailTrack &track, GroundPainter &painter)
{
    constexpr double gaugeM = 1.5;
    constexpr double railWidthM = 0.08;
    constexpr double sleeperM = 2.6;
    static const Paint paint =
        groundPaint(landColor("rail"), GroundPattern::Plain, int(osm::Layer::Rail));
    osm::Stations line;
    for (const Vec3 &point : track.points)
        line.push_back({point, sleeperM / 2, sleeperM / 2});
    if (track.kind == osm::RailTrack::Kind::Monorail)
        return;
    if (track.kind == osm::RailTrack::Kind::Railway)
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
