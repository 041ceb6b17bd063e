#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/cell_mesh.h"

namespace scene {

/// What is only seen from the street is all of Surface::Detail, and raised sidewalks.
enum class Parts { Coarse, Fine, All };

CellMesh meshCell(const osm::Cell &cell, Parts parts = Parts::All);

} // namespace scene
