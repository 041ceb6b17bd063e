#include "scene/light/bake.h"

#include "osm/geometry/shapes.h"
#include "scene/light/stamps.h"

namespace scene {

osm::Grid groundOf(const Bake &bake, const osm::Terrain &terrain, int side)
{
    osm::Grid ground(side, side, 0);
    osm::parallelFor(terrain.isFlat() ? 0 : side, [&](std::size_t y) {
        for (int x = 0; x < side; ++x)
            ground.at(x, int(y)) =
                float(terrain.heightAt(bake.toTown(ground, x, int(y))) - bake.map.datumM);
    });
    return ground;
}

void addTop(const Bake &bake, const osm::Volume &volume, osm::Grid &tops)
{
    for (const osm::RoofSurface *roof : {&volume.roof.surface, &volume.roof.parapet}) {
        const auto corner = [&](std::size_t i) {
            return bake.toCell(tops, roof->corners[roof->indices[i]].position
                                         + Vec3{0, 0, volume.eavesM()});
        };
        for (std::size_t i = 0; i < roof->indices.size(); i += 3)
            raiseTo(tops, corner(i), corner(i + 1), corner(i + 2));
    }
    for (const osm::Prism &prism : volume.prisms) {
        const auto [points, indices] = osm::shapes::triangulate(prism.footprint);
        const auto corner = [&](std::size_t i) {
            return bake.toCell(tops, atHeight(points[indices[i]], volume.floorM + prism.topM));
        };
        for (std::size_t i = 0; i < indices.size(); i += 3)
            raiseTo(tops, corner(i), corner(i + 1), corner(i + 2));
    }
}

} // namespace scene
