#include "scene/mesh/town_mesh.h"

namespace scene {

std::size_t TownMesh::chunkIndexAt(Vec2 point) const
{
    const double side = std::round(std::sqrt(chunks.size()));
    const Vec2 cell = (point - chunks.front().square.min) / Chunk::sizeM;
    const auto within = [&](double index) { return std::clamp(std::floor(index), 0.0, side - 1); };
    return std::size_t(within(cell.y) * side + within(cell.x));
}

std::size_t TownMesh::triangleCount() const
{
    std::size_t count = 0;
    for (const Chunk &chunk : chunks) {
        for (const Mesh &mesh : chunk.meshes)
            count += mesh.triangleCount();
    }
    return count;
}

} // namespace scene
