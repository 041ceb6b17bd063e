#pragma once

#include "osm/tiles/tile_id.h"

namespace osm {

/// Learns what one server means by "not found". mod_tile says it while it renders, and most others
/// past their last zoom level or outside their area, where waiting would only slow a film down.
class MissingTiles {
public:
    void noteArrival(TileId tile, bool wasMissing)
    {
        m_deepestZoom = std::max(m_deepestZoom, tile.zoom);
        m_rendersOnDemand = m_rendersOnDemand || wasMissing;
    }

    /// Whether a tile that the server has denied `times` at once is not worth waiting for.
    bool isForGood(TileId tile, int times, int usualTimes)
    {
        constexpr int timesUntilProven = 3;
        if (m_deepestZoom < 0 || (m_rendersOnDemand && tile.zoom <= m_deepestZoom))
            return false;
        m_isProven = m_isProven || times >= (m_rendersOnDemand ? usualTimes : timesUntilProven);
        return m_isProven;
    }

private:
    int m_deepestZoom = -1; ///< of the tiles that have come
    bool m_rendersOnDemand = false;
    bool m_isProven = false; ///< that it lacks tiles for good
};

} // namespace osm
