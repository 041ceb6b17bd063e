#pragma once

#include "osm/base/parallel.h"
#include "osm/geometry/grid.h"
#include "scene/light/light_map.h"

#include <QFloat16>

namespace scene {

constexpr int groundFactor = 4; ///< texels to each sample of the ground
constexpr int townSidePx = 1792;
constexpr float nothingM = -10000;

/// The square that a map is baked on. Grids of any fineness may span it.
struct Bake {
    LightMap map;
    double sunSlope = 1;

    Bake(const osm::Terrain &terrain, Vec2 center, const Vec3 &sun, double widthM, int sidePx)
        : map{{},     osm::directionOf(bearingDeg(-sun.xy())),
              widthM, std::round(terrain.heightAt(center)),
              sidePx, {}},
          sunSlope(std::min(20.0, sun.z / length(sun.xy())))
    {
        const double stepM = groundFactor * widthM / sidePx;
        for (const Vec2 axis : {map.awayFromSun, leftOf(map.awayFromSun)})
            map.center = map.center + axis * (std::round(dot(center, axis) / stepM) * stepM);
    }

    double cellM(const osm::Grid &field) const { return map.widthM / field.width(); }

    Vec3 toCell(const osm::Grid &field, const Vec3 &point) const
    {
        const double middle = field.width() / 2.0 - 0.5;
        const Vec2 offset = point.xy() - map.center;
        return {dot(offset, map.awayFromSun) / cellM(field) + middle,
                cross(map.awayFromSun, offset) / cellM(field) + middle, point.z - map.datumM};
    }

    Vec2 toTown(const osm::Grid &field, int column, int row) const
    {
        const double middle = field.width() / 2.0 - 0.5;
        return map.center
               + (map.awayFromSun * (column - middle) + leftOf(map.awayFromSun) * (row - middle))
                     * cellM(field);
    }
};

/// Calls `fill(y, row)` for each row of texels.
template <typename Fill>
LightMap filled(LightMap map, const Fill &fill)
{
    const std::size_t rowLength = std::size_t(map.sidePx) * 4;
    map.texels.resize(qsizetype(map.sidePx * rowLength * sizeof(qfloat16)));
    auto *texels = reinterpret_cast<qfloat16 *>(map.texels.data());
    osm::parallelFor(map.sidePx, [&](std::size_t y) {
        std::vector<float> row(rowLength);
        fill(int(y), row);
        qFloatToFloat16(texels + y * rowLength, row.data(), qsizetype(rowLength));
    });
    return map;
}

/// Above the map's datum.
osm::Grid groundOf(const Bake &bake, const osm::Terrain &terrain, int side);
/// Raises a grid to the volume's roof.
void addTop(const Bake &bake, const osm::Volume &volume, osm::Grid &tops);

} // namespace scene
