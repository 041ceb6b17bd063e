#pragma once

#include "osm/geometry/box_index.h"
#include "osm/model/cell.h"
#include "tour/obstacles/surroundings.h"

#include <map>

namespace tour {

/// What stands in one cell, under an index. It keeps the cell alive.
struct CellSolids {
    explicit CellSolids(std::shared_ptr<const osm::Cell> source);

    /// On a way's drawn centerline; of two passes, the one nearer in height too. The road may be
    /// null.
    std::pair<const osm::Road *, Vec3> nearestOn(osm::OsmId way, const Vec3 &near) const;

    std::shared_ptr<const osm::Cell> cell;
    std::vector<Solid> all;
    osm::BoxIndex index;
    /// Of the few that rise above the usual top, which are all that most rays from the air can
    /// meet.
    osm::BoxIndex tallIndex;
    double usualTopM = 0;
    osm::BoxIndex trenches; ///< of the cell's
    std::multimap<osm::OsmId, const osm::Road *> roads;

private:
    void add(const osm::Building &building);
    void add(const osm::Deck &deck);
    void add(const osm::Tree &tree);
    void add(const osm::Prop &prop);

    std::vector<std::unique_ptr<osm::Polygon>> m_deckFootprints;
};

} // namespace tour
