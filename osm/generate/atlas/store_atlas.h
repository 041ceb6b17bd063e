#pragma once

#include "osm/generate/survey/census.h"
#include "osm/model/atlas.h"
#include "osm/store/store.h"

namespace osm {

/// Generates the world from a store as it is asked for, and remembers the latest cells.
class StoreAtlas : public Atlas {
public:
    static constexpr std::size_t keptCells = 32;

    explicit StoreAtlas(std::shared_ptr<const Store> store,
                        std::shared_ptr<const Elevation> elevation = {},
                        std::optional<Side> side = {});

    const Store &store() const { return *m_store; }
    Censuses censusesTouching(const Box &box) const;
    /// Streets are marked for the side at the heart, unless the atlas was given one.
    Side drivingSideAt(Vec2 point) const;

    const Projection &projection() const override { return m_store->gist().projection; }
    const Box &dataBounds() const override { return m_store->gist().dataBounds; }
    bool isMapped(CellId id) const override
    {
        return std::ranges::binary_search(m_store->gist().mapped, id);
    }
    const Terrain &terrain() const override { return m_terrain; }
    std::shared_ptr<const Cell> cell(CellId id) const override;
    Massing massing(CellId id) const override;
    Network network(const std::vector<Box> &boxes) const override;
    Box locate(OsmId id, const Box &within) const override;
    double ceilingM(const Box &box) const override;
    std::size_t liveCellCount() const override { return m_cells.liveCount(); }

private:
    Cell generate(const Box &square) const;
    buildings::LocalStyle styleAt(Vec2 point) const;
    ClipSupply supply() const;

    std::shared_ptr<const Store> m_store;
    Terrain m_terrain;
    std::optional<Side> m_side;
    Memo<CellId, Side> m_sides{8};
    Memo<CellId, Census> m_censuses{512};
    Memo<CellId, Cell> m_cells{keptCells};
};

} // namespace osm
