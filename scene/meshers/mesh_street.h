#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/cell_mesh.h"

/// The small things of a street that are not copies of a mold.
namespace scene {

/// With the sidewalk behind it, which slopes down to the ground.
void meshCurb(const osm::Curb &curb, const osm::Terrain &terrain, Chunk &chunk);
/// The treads of a flight that lie within an outline.
void meshSteps(const osm::Road &flight, const osm::Cell &cell, CellMesh &mesh);
void meshWire(const osm::Edge &wire, Chunk &chunk);

} // namespace scene
