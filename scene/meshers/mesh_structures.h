#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/cell_mesh.h"

namespace scene {

void meshBarrier(const osm::Barrier &barrier, const osm::Terrain &terrain, Chunk &chunk);
void meshUnderside(const osm::Facet &deck, Chunk &chunk);
void meshDeckSide(const osm::DeckSide &side, const osm::Terrain &terrain, Chunk &chunk);
void meshRailing(const osm::Edge &railing, Chunk &chunk);
void meshPier(const osm::Pier &pier, Chunk &chunk);

/// The side of a cut-out model, under a line that has the model to its left.
void meshPlinth(const std::vector<Vec3> &rim, Chunk &chunk);

} // namespace scene
