#pragma once

#include "scene/mesh/town_mesh.h"

namespace scene {

void meshCurb(const osm::Curb &curb, const osm::Terrain &terrain, Chunk &chunk);
void meshBarrier(const osm::Barrier &barrier, const osm::Terrain &terrain, Chunk &chunk);
void meshUnderside(const osm::Facet &deck, Chunk &chunk);
void meshDeckSide(const osm::DeckSide &side, const osm::Terrain &terrain, Chunk &chunk);
void meshRailing(const osm::Edge &railing, Chunk &chunk);
void meshPier(const osm::Pier &pier, Chunk &chunk);

/// Hides any gap between a stretch of the rim and the coarser land outside it.
void meshSkirt(const osm::Edge &rim, const osm::Terrain &terrain, Chunk &chunk);

} // namespace scene
