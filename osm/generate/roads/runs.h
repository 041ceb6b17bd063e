#pragma once

#include "osm/generate/roads/way_graph.h"
#include "osm/geometry/ribbon.h"

namespace osm {

/// A drawn stretch of a way that is all on the ground, all above it or all below it.
struct Run {
    const Way *way = nullptr;
    std::size_t firstPoint = 0;
    Stations stations; ///< one for each point, as wide as the carriageway
    Onward onward;
    bool isRaised = false;
    bool isSunken = false;       ///< raised, but below the ground
    std::vector<Vec2> junctions; ///< where other ways of its kind join

    const WayPoint &point(std::size_t station) const { return way->points[firstPoint + station]; }

    /// Of what is painted on it.
    Facet look(Cover cover, Layer layer) const
    {
        return {{}, cover, layer, isRaised, 0, way->isBored};
    }
    /// Of the deck or floor that carries it, if it is raised.
    Facet bed() const;
    /// The stations that are needed to draw it, wider by so much on the left and the right.
    Stations outline(const std::array<double, 2> &extraM = {}) const;
};

/// Half the carriageway at one of the way's points: a street tapers toward a narrower one.
double halfWidthAt(const WayGraph &graph, const Way &way, std::size_t point);

/// Of the ways that touch a box.
std::vector<Run> runsOf(const Ways &ways, const WayGraph &graph, const Box &box);

void addFacets(std::vector<Convex> pieces, const Facet &look, std::vector<Facet> &facets);

} // namespace osm
