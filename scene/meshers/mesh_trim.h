#pragma once

#include "scene/mesh/cell_mesh.h"

/// The plain surfaces of a building, which are neither facade nor roof.
namespace scene {

/// The boards along and under the roof's overhangs.
void meshEaves(const osm::Volume &volume, Mesh &mesh);

void meshChimneys(const osm::Volume &volume, Mesh &mesh);

/// Closes a volume that begins above the ground.
void meshUnderside(const osm::Volume &volume, Mesh &mesh);

void meshPosts(const osm::Volume &volume, Mesh &mesh);

void meshPrisms(const osm::Volume &volume, Mesh &mesh);
/// Its rim and underside.
void meshCanopy(const osm::Volume &volume, Mesh &mesh);

/// Their sides and ceilings.
void meshPassages(const osm::Building &building, Mesh &mesh);

} // namespace scene
