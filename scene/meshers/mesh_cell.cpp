#include "scene/meshers/mesh_cell.h"

#include "scene/meshers/mesh_buildings.h"
#include "scene/meshers/mesh_land.h"

namespace scene {

CellMesh meshCell(const osm::Cell &cell, Parts parts)
{
    CellMesh mesh(cell.square);
    for (const osm::Building &building : cell.buildings) {
        Chunk &chunk = mesh.chunks[mesh.chunkIndexAt(building.middle())];
        if (parts != Parts::Fine)
            meshBuilding(building, chunk);
        if (parts != Parts::Coarse)
            meshBuildingDetail(building, chunk[Surface::Detail]);
    }
    if (parts != Parts::Fine)
        meshLand(cell, mesh);
    if (parts != Parts::Coarse)
        meshLandDetail(cell, mesh);
    return mesh;
}

} // namespace scene
