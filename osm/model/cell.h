#pragma once

#include "osm/geometry/grid.h"
#include "osm/model/building.h"
#include "osm/model/cell_id.h"
#include "osm/model/clip.h"
#include "osm/model/land.h"
#include "osm/model/prop.h"
#include "osm/model/road.h"
#include "osm/model/terrain.h"

#include <functional>

#include <QStringList>

namespace osm {

/// How densely the land is built up, from 0 among fields and gardens to 1 among city blocks.
struct Density {
    static constexpr int stepM = 50;

    Vec2 origin; ///< of the grid's first point
    Grid grid{1, 1, 0};

    double at(Vec2 point) const
    {
        return std::clamp(grid.interpolate((point - origin) / stepM), 0.0, 1.0);
    }
};

/// One square of the world, fully resolved: no tag needs reading after this. What lies flat or
/// runs along a line is cut at the outline, and anything else belongs where its middle is. A garden
/// goes with its house.
struct Cell {
    Box square;
    Ring outline; ///< convex: the square, or less of it in a cut-out
    Terrain terrain;
    Density density;

    std::vector<Building> buildings;
    std::vector<Building> neighbors; ///< they reach into it, but another cell draws them
    std::vector<Road> roads;         ///< these and the decks may run on outside it
    std::vector<Deck> decks;
    std::vector<RailTrack> tracks;
    std::vector<Facet> facets;
    std::vector<Curb> curbs;
    std::vector<DeckSide> deckSides;
    std::vector<Edge> railings;
    std::vector<Pier> piers;
    std::vector<Trench> trenches; ///< like the decks
    std::vector<TrenchWall> trenchWalls;
    std::vector<StopLine> stopLines;
    std::vector<LandArea> land;
    std::vector<Water> waters;
    std::vector<Shore> shores;
    std::vector<Barrier> barriers;
    std::vector<Tree> trees;
    std::vector<Prop> props;
    std::vector<Edge> wires;

    std::vector<LocatedProblem> problems;
    QStringList mishaps;
    QString failure; ///< why it is only bare ground; translated
};

/// What is not placed at all counts as within.
void addProblemsWithin(const Crop &crop, const std::vector<LocatedProblem> &found,
                       std::vector<LocatedProblem> &problems);

/// Drops all that lies outside its square.
void trim(Cell &cell);

/// Gives the points of a route that are in a box, about a meter apart.
using Thoroughfare = std::function<std::vector<Vec3>(const Box &box)>;

/// Takes away the cars of a square that are parked in the way of a route.
void clearWay(const Thoroughfare &route, const Box &square, std::vector<Prop> &props);

/// What lies within the crop, with its houses whole.
Cell cutOut(Cell cell, const Crop &crop);

} // namespace osm
