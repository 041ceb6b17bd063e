#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/view.h"

namespace scene {

using osm::Vec2;

/// The land that is laid out for a view.
struct LandPlot {
    osm::CellId square;
    double farM = 0; ///< how far around it a very high eye sees; 0 for any other

    static LandPlot of(const View &view, double horizonM);
    friend bool operator==(const LandPlot &, const LandPlot &) = default;
};

/// The rough terrain out to the usual horizon around the square, and the far terrain out to `farM`;
/// beyond, the edge goes on outward. It blocks while all of that is read, so that no later question
/// has to.
osm::Terrain landAround(const osm::Terrain &terrain, const LandPlot &plot);

/// The graded ground of these cells, and that land everywhere else.
osm::Terrain groundOf(const std::vector<std::shared_ptr<const osm::Cell>> &cells,
                      const osm::Terrain &land);

} // namespace scene
