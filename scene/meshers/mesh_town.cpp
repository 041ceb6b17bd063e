#include "scene/meshers/mesh_town.h"

#include "scene/meshers/mesh_buildings.h"
#include "scene/meshers/mesh_land.h"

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

TownMesh meshTown(const osm::Town &town, const MeshOptions &options, const osm::Job &job)
{
    TownMesh mesh{chunkGrid(town.radiusM)};
    meshBuildings(town, options.roofAccent, mesh, job.part(0, 0.4));
    meshLand(town, mesh, job.part(0.4, 1));
    return mesh;
}

} // namespace scene
