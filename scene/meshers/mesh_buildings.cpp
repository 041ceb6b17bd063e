#include "scene/meshers/mesh_buildings.h"

#include "scene/meshers/mesh_roof.h"
#include "scene/meshers/mesh_trim.h"
#include "scene/meshers/mesh_walls.h"

namespace scene {

void meshBuilding(const osm::Building &building, Chunk &chunk)
{

    for (const osm::Volume &volume : building.volumes) {
        meshRoof(volume, chunk[Surface::Roof]);
        meshPosts(volume, chunk[Surface::Structure]);
        meshPrisms(volume, chunk[Surface::Structure]);
        if (volume.form == osm::Volume::Form::Walled) {
            meshWalls(volume, chunk[Surface::Wall]);
            meshUnderside(volume, chunk[Surface::Structure]);
        } else if (volume.form == osm::Volume::Form::Canopy) {
            meshCanopy(volume, chunk[Surface::Structure]);
        }
    }
    meshPassages(building, chunk[Surface::Structure]);
}

void meshBuildingDetail(const osm::Building &building, Mesh &mesh)
{
    for (const osm::Volume &volume : building.volumes) {
        if (volume.form == osm::Volume::Form::Walled) {
            meshEaves(volume, mesh);
            meshChimneys(volume, mesh);
        }
    }
}

} // namespace scene
