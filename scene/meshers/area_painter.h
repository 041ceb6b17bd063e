#pragma once

#include "osm/model/cell.h"
#include "scene/meshers/ground_painter.h"

#include <set>

namespace scene {

/// Paints the land areas of one chunk. Given the topmost first, it leaves out whole tiles of those
/// that lie hidden below. Its arguments must outlive it.
class AreaPainter {
public:
    AreaPainter(const osm::Cell &cell, GroundPainter &painter);

    void paint(const osm::LandArea &land, const osm::Polygon &part);

    /// The part within a chunk's square.
    void paintWithin(const osm::LandArea &land, const osm::Box &square);

private:
    void paintTiles(const osm::LandArea &land, const osm::Polygon &part, const osm::Box &square,
                    double smallestM);

    const osm::Cell &m_cell;

    GroundPainter &m_painter;
    std::set<std::pair<double, double>> m_coveredCenters;
};

} // namespace scene
