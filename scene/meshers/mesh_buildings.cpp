#include "scene/meshers/mesh_buildings.h"

#include "osm/base/parallel.h"
#include "osm/base/random.h"
#include "scene/meshers/mesh_roof.h"
#include "scene/meshers/mesh_trim.h"
#include "scene/meshers/mesh_walls.h"

namespace scene {
namespace {

void meshBuilding(const osm::Building &building, double roofAccent, Chunk &chunk)
{
    const auto variation = std::uint8_t(osm::Random(building.id.seed()).next());
    for (const osm::Volume &volume : building.volumes) {
        meshRoof(volume, roofAccent, chunk[Surface::Roof]);
        if (volume.form == osm::Volume::Form::Walled) {
            meshWalls(volume, variation, chunk[Surface::Wall]);
            meshEaves(volume, chunk[Surface::Detail]);
            meshChimneys(volume, chunk[Surface::Detail]);
            meshUnderside(volume, chunk[Surface::Structure]);
        } else if (volume.form == osm::Volume::Form::Canopy) {
            meshCanopy(volume, chunk[Surface::Structure]);
        }
    }
    meshPassages(building, chunk[Surface::Structure]);
}

} // namespace

void meshBuildings(const osm::Town &town, double roofAccent, TownMesh &mesh, const osm::Job &job)
{
    std::vector<std::vector<const osm::Building *>> inChunk(mesh.chunks.size());
    for (const osm::Building &building : town.buildings)
        inChunk[mesh.chunkIndexAt(osm::boundsOf(building.outline).center())].push_back(&building);
    osm::parallelFor(mesh.chunks.size(), [&](std::size_t i) {
        job.throwIfCanceled();
        for (const osm::Building *building : inChunk[i])
            meshBuilding(*building, roofAccent, mesh.chunks[i]);
    });
    job.report(1);
}

} // namespace scene
