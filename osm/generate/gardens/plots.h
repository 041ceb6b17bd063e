#pragma once

#include "osm/generate/props/furnishing.h"

namespace osm {

/// The land that a detached house is taken to own.
struct Plot {
    Ring outline;               ///< convex
    std::vector<bool> isFenced; ///< for the edge from each corner; a neighbor fences the others
    TurnedBox house;            ///< its axis points to the street
    bool hasMappedAccess = false;
};

/// Shares the land out between the houses, the streets and the paths.
class PlotFinder {
public:
    /// Both must outlive it.
    PlotFinder(const std::vector<const Polygon *> &houses, const Roadbed &roadbed);

    /// Nothing for a house that is far from any street.
    std::optional<Plot> plotOf(const Polygon &house) const;

private:
    /// From the house's middle: ahead, to the left, behind and to the right.
    struct Reaches {
        std::array<double, 4> meters{};
        std::array<bool, 4> isNeighbors{};
    };

    Reaches reachesOf(const Polygon &house, const TurnedBox &box) const;
    void keepOffWays(Plot &plot) const;

    const std::vector<const Polygon *> &m_houses;
    const Roadbed &m_roadbed;
    BoxIndex m_index;
};

} // namespace osm
