#include "scene/tiles/tile_land.h"

namespace scene {

Vec2 TileLand::pointOf(TileId tile, Vec2 uv) const
{
    return projection.toLocal(osm::fromTileGrid({tile.x + uv.x, tile.y + uv.y}, tile.zoom));
}

double TileLand::widthM(TileId tile) const
{
    return distance(pointOf(tile, {0, 0.5}), pointOf(tile, {1, 0.5}));
}

osm::Box TileLand::footprintOf(TileId tile) const
{
    osm::Box box;
    for (const double v : {0, 1}) {
        for (const double u : {0.0, 0.5, 1.0}) // parallels are curved here
            box.add(pointOf(tile, {u, v}));
    }
    return box;
}

Bounds TileLand::boundsOf(TileId tile) const
{
    const osm::Box box = footprintOf(tile);
    if (terrain.isFlat())
        return {atHeight(box.min, 0), atHeight(box.max, 0)};

    constexpr int steps = 6;
    const Vec2 stepM = box.size() / steps;
    Bounds bounds;
    for (int row = 0; row <= steps; ++row) {
        for (int column = 0; column <= steps; ++column) {
            const Vec2 point = box.min + Vec2{stepM.x * column, stepM.y * row};
            bounds.add(atHeight(point, terrain.heightAt(point)));
        }
    }
    constexpr double mostReliefM = 1500;
    bounds.min.z -= std::min(stepM.x, mostReliefM);
    bounds.max.z += std::min(stepM.x, mostReliefM);
    return bounds;
}

} // namespace scene
