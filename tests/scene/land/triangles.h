#pragma once

#include "scene/mesh/town_mesh.h"

namespace testing {

struct Triangle {
    std::array<osm::Vec3, 3> corners;
    scene::Vertex first;

    osm::Vec3 center() const { return (corners[0] + corners[1] + corners[2]) / 3; }

    /// As long as the triangle's area.
    osm::Vec3 facing() const { return cross(corners[1] - corners[0], corners[2] - corners[0]) / 2; }
    int layer() const { return int(first.paint.detail[0]); }
};

inline std::vector<Triangle> trianglesOf(const scene::TownMesh &town, scene::Surface surface)
{
    std::vector<Triangle> triangles;
    for (const scene::Chunk &chunk : town.chunks) {
        const scene::Mesh &mesh = chunk[surface];
        const auto corner = [&](std::size_t i) {
            return scene::fromRenderAxes(mesh.vertices.at(mesh.indices.at(i)).position);
        };
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3)
            triangles.push_back(
                {{corner(i), corner(i + 1), corner(i + 2)}, mesh.vertices[mesh.indices[i]]});
    }
    return triangles;
}

/// Of the bare ground and the water together, seen from above.
inline double coveredM2(const scene::TownMesh &town)
{
    double sum = 0;
    for (const scene::Surface surface : {scene::Surface::Ground, scene::Surface::Water}) {
        for (const Triangle &triangle : trianglesOf(town, surface))
            sum += triangle.layer() == 0 ? triangle.facing().z : 0;
    }
    return sum;
}

} // namespace testing
