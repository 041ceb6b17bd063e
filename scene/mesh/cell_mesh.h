#pragma once

#include "osm/geometry/polygon.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// Each has a material of its own.
enum class Surface {
    Wall,
    Roof,
    Ground,    ///< land, roads and their markings; a map may replace it
    Water,     ///< a map may replace it
    Structure, ///< the bodies of bridges, banks, hedges, walls, posts
    Detail,    ///< drawn like Structure, but only from nearby: curbs, rails, railings, fences
    Deck,      ///< drawn like Ground, but above it: the roads on bridges
};
constexpr std::size_t surfaceCount = 7;

/// One square of a cell. What crosses its edge may belong to either side.
struct Chunk {

    osm::Box square;
    std::array<Mesh, surfaceCount> meshes;

    Mesh &operator[](Surface surface) { return meshes[std::size_t(surface)]; }
    const Mesh &operator[](Surface surface) const { return meshes[std::size_t(surface)]; }
};

struct CellMesh {
    /// Empty chunks over a square, all with their origin at its middle.
    explicit CellMesh(const osm::Box &square);

    /// Row by row from the southwest.
    std::vector<Chunk> chunks;

    /// A point outside the grid belongs to the nearest chunk.
    std::size_t chunkIndexAt(Vec2 point) const;
    std::size_t triangleCount() const;
};

} // namespace scene
