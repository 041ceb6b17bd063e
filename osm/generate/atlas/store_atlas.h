#pragma once

#include "osm/generate/survey/census.h"
#include "osm/model/atlas.h"
#include "osm/model/correction.h"
#include "osm/store/store.h"
#include <set>

namespace osm {

/// Generates the world from a store as it is asked for, and remembers the latest cells.
class StoreAtlas : public Atlas {
public:
    static constexpr std::size_t keptCells = 32;

    explicit StoreAtlas(std::shared_ptr<const Store> store,
                        std::shared_ptr<const Elevation> elevation = {},
                        std::optional<Side> side = {});

    /// The same map with these corrections and no others. The two share each cell that is the same
    /// in both. It may have to read the file through.
    StoreAtlas withCorrections(Corrections corrections, const Job &job = {}) const;
    /// Those that another set of corrections of this map has otherwise.
    std::set<CellId> cellsUnlike(const StoreAtlas &other) const;
    bool hides(OsmId id) const { return m_corrections.contains(id) && m_corrections.at(id).hides; }
    /// Those whose building the map does not have.
    std::vector<OsmId> lostCorrections() const;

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
    std::map<OsmId, Tags> buildingTags(const Box &box) const override;
    bool agreesWith(const Atlas &other, const Box &square) const override;
    double ceilingM(const Box &box) const override;
    std::size_t liveCellCount() const override { return m_memory->cells.liveCount(); }

private:
    struct Memory {
        Memo<CellId, Side> sides{8};
        Memo<CellId, Census> censuses{512};
        Memo<std::pair<CellId, Corrections>, Cell> cells{keptCells};
    };

    Corrections correctionsIn(const Box &box) const;
    Box reachOf(const Box &building) const;
    Cell generate(const Box &square, const Corrections &corrections) const;
    buildings::LocalStyle styleAt(Vec2 point) const;
    ClipSupply supply() const;

    std::shared_ptr<const Store> m_store;
    Terrain m_terrain;
    std::optional<Side> m_side;
    Corrections m_corrections;
    /// How far correcting an object changes the world; empty if the map lacks it.
    std::map<OsmId, Box> m_reaches;
    std::shared_ptr<const Memory> m_memory = std::make_shared<Memory>();
};

} // namespace osm
