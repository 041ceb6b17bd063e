#pragma once

#include "osm/model/cell.h"
#include "scene/meshers/mesh_buildings.h"

namespace testing {

/// All of a cell's buildings in one chunk, with their detail.
inline scene::Chunk meshHouses(const osm::Cell &cell)
{
    scene::Chunk chunk;
    for (const osm::Building &building : cell.buildings) {
        scene::meshBuilding(building, chunk);
        scene::meshBuildingDetail(building, chunk[scene::Surface::Detail]);
    }
    return chunk;
}

} // namespace testing
