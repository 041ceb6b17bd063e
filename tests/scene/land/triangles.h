#pragma once

#include "scene/mesh/cell_mesh.h"
#include "scene/meshers/ground_painter.h"

namespace testing {

struct Triangle {
    std::array<osm::Vec3, 3> corners;
    scene::Vertex first;

    osm::Vec3 center() const { return (corners[0] + corners[1] + corners[2]) / 3; }

    /// As long as the triangle's area.
    osm::Vec3 facing() const { return cross(corners[1] - corners[0], corners[2] - corners[0]) / 2; }
    int layer() const { return int(first.paint.detail[0]); }

    /// How far its center is from where its layer belongs.
    double floatingM(const osm::Terrain &terrain) const
    {
        const double liftM = terrain.isFlat() ? 0 : layer() * scene::GroundPainter::layerStepM;
        return center().z - liftM - terrain.heightAt(center().xy());
    }
};

inline std::vector<Triangle> trianglesOf(const scene::CellMesh &town, scene::Surface surface)
{
    std::vector<Triangle> triangles;
    for (const scene::Chunk &chunk : town.chunks) {
        const scene::Mesh &mesh = chunk[surface];
        const auto corner = [&](std::size_t i) {
            return scene::fromRenderAxes(mesh.vertices.at(mesh.indices.at(i)).position);
        };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const Triangle triangle{{corner(i), corner(i + 1), corner(i + 2)},
                                    mesh.vertices[mesh.indices[i]]};
            const bool isSeam = surface == scene::Surface::Ground && triangle.facing().z == 0;
            if (!isSeam)
                triangles.push_back(triangle);
        }
    }
    return triangles;
}

/// How many points of a grid over the crop do not see exactly one of ground and water from above,
/// or else the floor of a trench.
inline int countFlaws(const scene::CellMesh &town, double radiusM)
{
    constexpr double stepM = 1.37;
    const int half = int(radiusM / stepM) + 3;
    const auto pointAt = [](int column, int row) {
        return osm::Vec2{column + 0.123, row + 0.456} * stepM;
    };
    std::vector<int> seen(std::size_t(2 * half + 1) * (2 * half + 1));
    const auto seenAt = [&](int column, int row) -> int & {
        return seen.at((row + half) * (2 * half + 1) + column + half);
    };
    for (const auto &[surface, bit] : {std::pair{scene::Surface::Ground, 1},
                                       {scene::Surface::Water, 2},
                                       {scene::Surface::Deck, 4}}) {
        for (const Triangle &triangle : trianglesOf(town, surface)) {
            if (surface != scene::Surface::Deck && triangle.layer() > int(osm::Layer::HighestArea))
                continue;
            const osm::Ring ring{triangle.corners[0].xy(), triangle.corners[1].xy(),
                                 triangle.corners[2].xy()};
            const osm::Box box = osm::overlapOf(osm::boundsOf(ring), osm::Box::around({}, radiusM));
            if (box.isEmpty())
                continue;
            for (int row = int(box.min.y / stepM) - 1; row * stepM <= box.max.y; ++row) {
                for (int column = int(box.min.x / stepM) - 1; column * stepM <= box.max.x; ++column)
                    seenAt(column, row) |= contains(ring, pointAt(column, row)) ? bit : 0;
            }
        }
    }
    int flaws = 0;
    for (int row = -half; row <= half; ++row) {
        for (int column = -half; column <= half; ++column)
            flaws += length(pointAt(column, row)) < radiusM
                     && (seenAt(column, row) == 0 || seenAt(column, row) % 4 == 3);
    }
    return flaws;
}

} // namespace testing
