#pragma once

#include "osm/base/job.h"
#include "osm/model/town.h"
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

/// One square of the town. What crosses its edge may belong to either side.
struct Chunk {
    static constexpr double sizeM = 250;

    osm::Box square;
    std::array<Mesh, surfaceCount> meshes;

    Mesh &operator[](Surface surface) { return meshes[std::size_t(surface)]; }
    const Mesh &operator[](Surface surface) const { return meshes[std::size_t(surface)]; }
};

struct TownMesh {
    /// A square grid over the crop, row by row from the southwest.
    std::vector<Chunk> chunks;

    /// A point outside the grid belongs to the nearest chunk.
    std::size_t chunkIndexAt(Vec2 point) const;
    std::size_t triangleCount() const;
};

} // namespace scene
