#include "scene/mesh/cell_mesh.h"

namespace scene {

CellMesh::CellMesh(const osm::Box &square)
{
    constexpr double largestChunkM = 250;
    const int side = int(std::ceil(square.size().x / largestChunkM));
    const Vec2 size = square.size() / side;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 corner = square.min + Vec2{column * size.x, row * size.y};
            for (Mesh &mesh : chunks.emplace_back(osm::Box{corner, corner + size}).meshes)
                mesh.origin = square.center();
        }
    }
}

std::size_t CellMesh::chunkIndexAt(Vec2 point) const
{
    const double side = std::round(std::sqrt(chunks.size()));
    const Vec2 cell = (point - chunks.front().square.min) / chunks.front().square.size().x;
    const auto within = [&](double index) { return std::clamp(std::floor(index), 0.0, side - 1); };
    return std::size_t(within(cell.y) * side + within(cell.x));
}

std::size_t CellMesh::triangleCount() const
{
    std::size_t count = 0;
    for (const Chunk &chunk : chunks) {
        for (const Mesh &mesh : chunk.meshes)
            count += mesh.triangleCount();
    }
    return count;
}

} // namespace scene
