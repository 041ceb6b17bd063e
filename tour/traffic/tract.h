#pragma once

#include "osm/geometry/box_index.h"
#include "osm/geometry/region.h"
#include "tour/obstacles/obstacles.h"
#include "tour/traffic/discs.h"

namespace tour {

/// What traffic needs to know of a square of cells.
class Tract {
public:
    /// How firmly something stands in the way.
    enum Fixture { Slim, Bulky };

    /// It waits for the cells, and keeps them.
    Tract(const osm::Box &square, const Obstacles &obstacles);

    const osm::Box &square() const { return m_square; }
    const Obstacles &obstacles() const { return m_obstacles; }
    /// As they are drawn.
    const osm::Network &roads() const { return m_roads; }
    /// Tracks, as roads for cars. Those of trams have the class Tertiary.
    const osm::Network &rails() const { return m_rails; }
    const std::vector<osm::StopLine> &stopLines() const { return m_stopLines; }

    /// Of houses, from 0 to 1.
    double densityAt(Vec2 point) const;
    int shopsNear(Vec2 point) const;
    /// Whether a body would touch a wall, or a fixture that is at least so firm.
    bool blocks(const Vec3 &point, double radiusM, Fixture firmness) const;

private:
    void addRoads();
    void addRails(const osm::Cell &cell);
    void addFixtures(const osm::Cell &cell);

    osm::Box m_square;
    const Obstacles &m_obstacles;
    std::map<osm::CellId, std::shared_ptr<const osm::Cell>> m_cells;
    osm::Network m_roads;
    osm::Network m_rails;
    std::vector<osm::StopLine> m_stopLines;
    osm::BoxIndex m_shops;
    std::optional<osm::Region> m_houses;
    Discs m_fixtures;
};

} // namespace tour
