#include "osm/generate/props/free_ground.h"

#include "osm/model/water_region.h"

namespace osm {
namespace {

Region buildingRegion(const Cell &cell)
{
    std::vector<const Polygon *> outlines;
    for (const Building &building : cell.buildings) {
        for (const Polygon &polygon : building.outline)
            outlines.push_back(&polygon);
    }
    return {outlines, cell.square.grown(50)};
}

} // namespace

FreeGround::FreeGround(const Cell &built, const buildings::LocalStyle &local)
    : cell(built),
      style(local),
      bounds(built.square.grown(20)),
      roadbed(built),
      buildings(buildingRegion(built)),
      water(waterRegion(built))
{
}

bool FreeGround::isOpen(Vec2 point, double marginM) const
{
    return bounds.contains(point) && !buildings.isNear(point, marginM) && !water.isNear(point, 0.3)
           && !roadbed.nearest(point, marginM, {Roadbed::Kind::Deck, Roadbed::Kind::Trench});
}

std::optional<Vec2> FreeGround::offTheRoad(Vec2 point, double marginM) const
{
    using enum Roadbed::Kind;
    constexpr double farthestMoveM = 3;
    if (!bounds.contains(point))
        return {};
    if (const auto road = roadbed.nearest(point, marginM, {Street, Track})) {
        const double moveM = marginM - road->gapM + 0.01;
        point = point + normalized(point - road->center.xy()) * moveM;
        if (moveM > farthestMoveM || roadbed.nearest(point, marginM, {Street, Track}))
            return {};
    }
    return isOpen(point, marginM) ? std::optional(point) : std::nullopt;
}

BoxIndex indexOfPoints(const std::vector<Vec2> &points)
{
    std::vector<Box> boxes;
    boxes.reserve(points.size());
    for (const Vec2 point : points)
        boxes.push_back({point, point});
    return BoxIndex(boxes);
}

} // namespace osm
