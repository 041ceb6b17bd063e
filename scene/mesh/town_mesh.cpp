#include "scene/mesh/town_mesh.h"

#include "scene/buildings/mesh_buildings.h"
#include "scene/land/mesh_land.h"

namespace scene {
namespace {

std::vector<Chunk> chunkGrid(double radiusM)
{
    const int half = int(std::ceil(radiusM / Chunk::sizeM));
    std::vector<Chunk> chunks;
    for (int row = -half; row < half; ++row) {
        for (int column = -half; column < half; ++column) {
            const Vec2 corner = Vec2{double(column), double(row)} * Chunk::sizeM;
            chunks.push_back({{corner, corner + Vec2{Chunk::sizeM, Chunk::sizeM}}, {}});
        }
    }
    return chunks;
}

} // namespace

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

TownMesh meshTown(const osm::Town &town, const MeshOptions &options, const osm::Job &job)
{
    TownMesh mesh{chunkGrid(town.radiusM)};
    meshBuildings(town, options.roofAccent, mesh, job.part(0, 0.4));
    meshLand(town, mesh, job.part(0.4, 1));
    return mesh;
}

} // namespace scene
