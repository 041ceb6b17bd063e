#pragma once

#include "scene/mesh/town_mesh.h"

namespace scene {

struct MeshOptions {
    double roofAccent = 0.55;
};

TownMesh meshTown(const osm::Town &town, const MeshOptions &options = {}, const osm::Job &job = {});

} // namespace scene
