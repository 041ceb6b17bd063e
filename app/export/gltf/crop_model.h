#pragma once

#include "osm/base/job.h"
#include "osm/model/town.h"
#include "scene/mesh/cell_mesh.h"
#include "scene/meshers/molds.h"

namespace app {

/// What stands in a crop. The meshes and placements count from its center.
struct CropModel {
    scene::Chunk land;
    std::vector<osm::Building> buildings;
    std::map<osm::OsmId, osm::Tags> tags; ///< of the buildings and their parts
    std::vector<scene::Placement> placements;
    osm::Crop crop;
    osm::LatLon center;
    double roofAccent = 0;
};

CropModel modelOf(const osm::Town &town, osm::LatLon center, double roofAccent,
                  const osm::Thoroughfare &route, const osm::Job &job = {});

} // namespace app
