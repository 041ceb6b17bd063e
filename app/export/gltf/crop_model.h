#pragma once

#include "osm/model/town.h"
#include "scene/mesh/cell_mesh.h"
#include "scene/meshers/molds.h"

namespace app {

/// A crop's meshes and props. Both count from its center.
struct CropModel {
    scene::Chunk meshes;
    std::vector<scene::Placement> placements;
    osm::Crop crop;
    osm::LatLon center;
};

CropModel modelOf(const osm::Town &town, osm::LatLon center, double roofAccent,
                  const osm::Thoroughfare &route);

} // namespace app
