#pragma once

#include "osm/geometry/projection.h"
#include "osm/model/building.h"
#include "osm/model/land.h"
#include "osm/model/navigation.h"
#include "osm/model/problem.h"
#include "osm/model/road.h"
#include "osm/model/terrain.h"

namespace osm {

/// Everything within `radiusM` of the origin, fully resolved: no tag needs reading after this.
struct Town {
    Projection projection;
    double radiusM = 0;
    Terrain terrain;
    std::vector<Building> buildings;
    std::vector<Road> roads;
    std::vector<RailTrack> tracks;
    std::vector<Facet> facets;
    std::vector<Curb> curbs;
    std::vector<Deck> decks;
    std::vector<DeckSide> deckSides;
    std::vector<Edge> railings;
    std::vector<Pier> piers;
    std::vector<LandArea> land;
    std::vector<Water> waters;
    std::vector<Shore> shores;
    std::vector<Barrier> barriers;
    std::vector<Tree> trees;
    std::vector<Lamp> lamps;
    Navigation navigation;
    std::vector<Problem> problems;
};

} // namespace osm
