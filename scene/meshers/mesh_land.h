#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/cell_mesh.h"

namespace scene {

/// Ground, water, bridges, hedges and walls.
void meshLand(const osm::Cell &cell, CellMesh &mesh);

/// Curbs, railings and fences.
void meshLandDetail(const osm::Cell &cell, CellMesh &mesh);

} // namespace scene
