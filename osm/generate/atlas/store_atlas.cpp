#include "osm/generate/atlas/store_atlas.h"

#include "osm/base/mishaps.h"
#include "osm/base/parallel.h"
#include "osm/generate/atlas/generate_cell.h"
#include "osm/generate/atlas/generate_massing.h"
#include "osm/generate/buildings/add_buildings.h"
#include "osm/generate/buildings/corrections.h"
#include "osm/generate/survey/driving_side.h"
#include "osm/generate/survey/find_places.h"
#include "osm/generate/survey/road_network.h"
#include <ranges>

namespace osm {

StoreAtlas::StoreAtlas(std::shared_ptr<const Store> store,
                       std::shared_ptr<const Elevation> elevation, std::optional<Side> side)
    : m_store(std::move(store)), m_terrain(std::move(elevation)), m_side(side)
{
}

StoreAtlas StoreAtlas::withCorrections(Corrections corrections, const Job &job) const
{
    StoreAtlas atlas = *this;
    atlas.m_corrections = std::move(corrections);
    std::set<OsmId> unknown;
    for (const OsmId id : atlas.m_corrections | std::views::keys) {
        if (atlas.m_reaches.try_emplace(id).second)
            unknown.insert(id);
    }
    for (const auto &[id, place] : findObjects(*m_store, unknown, job))
        atlas.m_reaches[id] = reachOf(place.bounds);
    return atlas;
}

/// Its garden and its street change with it, and so do the walls of the houses that it touches.
Box StoreAtlas::reachOf(const Box &building) const
{
    constexpr double groundsM = 25;
    Box reach = building.grown(groundsM);
    for (const AreaFeature &other : m_store->skimBuildings(building.grown(1)).areas)
        reach.join(boundsOf(other.polygons));
    return reach;
}

std::set<CellId> StoreAtlas::cellsUnlike(const StoreAtlas &other) const
{
    std::vector<Corrections::value_type> changed;
    std::ranges::set_symmetric_difference(m_corrections, other.m_corrections,
                                          std::back_inserter(changed));
    std::set<CellId> cells;
    for (const OsmId id : changed | std::views::keys) {
        if (const Box &reach = (m_reaches.contains(id) ? *this : other).m_reaches.at(id);
            !reach.isEmpty())
            std::ranges::copy(cellsTouching(reach), std::inserter(cells, cells.end()));
    }
    return cells;
}

std::vector<OsmId> StoreAtlas::lostCorrections() const
{
    std::vector<OsmId> lost;
    std::ranges::copy_if(m_corrections | std::views::keys, std::back_inserter(lost),
                         [this](OsmId id) { return m_reaches.at(id).isEmpty(); });
    return lost;
}

Corrections StoreAtlas::correctionsIn(const Box &box) const
{
    Corrections near;
    for (const auto &[id, correction] : m_corrections) {
        if (m_reaches.at(id).intersects(box))
            near.emplace_hint(near.end(), id, correction);
    }
    return near;
}

bool StoreAtlas::agreesWith(const Atlas &other, const Box &square) const
{
    const auto *twin = dynamic_cast<const StoreAtlas *>(&other);
    return twin && twin->m_memory == m_memory
           && twin->correctionsIn(square) == correctionsIn(square);
}

std::map<OsmId, Tags> StoreAtlas::buildingTags(const Box &box) const
{
    const auto isBuilt = [](const Tags &tags) {
        return buildings::isOutline(tags) || buildings::isPart(tags);
    };
    Clip clip = buildings::retagged(m_store->select({{box}, Theme::Built | Theme::Points, isBuilt}),
                                    m_corrections);
    std::map<OsmId, Tags> tags;
    const auto add = [&](auto &feature) { tags[feature.id] = std::move(feature.tags); };
    std::ranges::for_each(clip.areas, add);
    std::ranges::for_each(clip.points, add);
    return tags;
}

Censuses StoreAtlas::censusesTouching(const Box &box) const
{
    Censuses censuses;
    for (const CellId id : cellsTouching(box, districtSizeM))
        censuses.push_back(m_memory->censuses.get(
            id, [&] { return takeCensus(m_store->skimBuildings(id.square()), id.square()); }));
    return censuses;
}

Side StoreAtlas::drivingSideAt(Vec2 point) const
{
    const CellId id = CellId::at(point, districtSizeM);
    return *m_memory->sides.get(id, [&] {
        return inferDrivingSide(m_store->select({{id.square().grown(districtSizeM)}}));
    });
}

std::shared_ptr<const Cell> StoreAtlas::cell(CellId id) const
{
    const Corrections corrections = correctionsIn(id.square());
    return m_memory->cells.get({id, corrections}, [&] {
        Cell made;
        made.mishaps = mishapsDuring([&] { made = generate(id.square(), corrections); });
        return made;
    });
}

Cell StoreAtlas::generate(const Box &square, const Corrections &corrections) const
{
    try {
        const Censuses around = censusesTouching(square.grown(densityReachM - 1));
        return generateCell(square, supply(),
                            {m_terrain, styleAt(square.center()),
                             densityOf(square, around, dataBounds()),
                             m_side ? *m_side : drivingSideAt(m_store->gist().heart), corrections});
    } catch (const std::exception &) {
        Cell bare = generateCell(square, [](const Selection &) { return Clip(); }, {m_terrain});
        bare.failure = describeCurrentFailure();
        return bare;
    }
}

Massing StoreAtlas::massing(CellId id) const
{
    const std::vector<CellId> districts = cellsTouching(id.square().grown(-1), districtSizeM);
    std::vector<std::vector<Block>> sketches(districts.size());
    // What goes wrong with a shape is told when it is seen up close.
    mishapsDuring([&] {
        parallelFor(districts.size(), [&](std::size_t i) {
            const Box square = districts[i].square();
            if (const Clip clip = m_store->skimBuildings(square); !clip.areas.empty())
                sketches[i] =
                    sketchBuildings(clip, styleAt(square.center()), square, correctionsIn(square));
        });
    });
    std::vector<Block> blocks;
    for (const std::vector<Block> &sketch : sketches)
        blocks.insert(blocks.end(), sketch.begin(), sketch.end());
    return generateMassing(id.square(), std::move(blocks), m_terrain, supply());
}

Box StoreAtlas::locate(OsmId id, const Box &within) const
{
    const Clip clip =
        m_store->select({{within}, id.type == OsmId::Type::Node ? Theme::Points : Theme::All});
    Box bounds;
    for (const PointFeature &point :
         std::ranges::equal_range(clip.points, id, {}, &PointFeature::id))
        bounds.add(point.position);
    for (const LineFeature &line : std::ranges::equal_range(clip.lines, id, {}, &LineFeature::id))
        bounds.join(boundsOf(line.points));
    for (const AreaFeature &area : std::ranges::equal_range(clip.areas, id, {}, &AreaFeature::id))
        bounds.join(boundsOf(area.polygons));
    return bounds;
}

Network StoreAtlas::network(const std::vector<Box> &boxes) const
{
    const auto steers = [](const Tags &tags) {
        return tags.has("highway") || tags.has("barrier")
               || tags["type"].starts_with("restriction");
    };
    return networkOf(m_store->select({boxes, Theme::Lines | Theme::Points, steers}));
}

double StoreAtlas::ceilingM(const Box &box) const
{
    // Spires of guessed height, bridges, trees, and what the rough terrain leaves out.
    constexpr double unknownM = 150;
    double tallestM = 0;
    for (const auto &census : censusesTouching(box))
        tallestM = std::max(tallestM, census->tallestM);
    std::vector<Problem> ignored;
    for (const auto &[id, correction] : correctionsIn(box)) {
        if (const auto height =
                buildings::readMeasures(id, correction.appliedTo({}), ignored).height())
            tallestM = std::max(tallestM, height->meters);
    }
    double groundM = m_terrain.roughHeightAt(box.center());
    for (const Vec2 corner : rectangle(box).outer)
        groundM = std::max(groundM, m_terrain.roughHeightAt(corner));
    return groundM + tallestM + unknownM;
}

buildings::LocalStyle StoreAtlas::styleAt(Vec2 point) const
{
    const Vec2 middle = CellId::at(point, districtSizeM).square().center();
    return learnStyle(
        censusesTouching(Box::around(middle, districtSizeM)),
        buildings::usualStyleAt(projection().toLatLon(middle), m_terrain.roughHeightAt(middle)));
}

ClipSupply StoreAtlas::supply() const
{
    return std::bind_front(&Store::select, m_store.get());
}

} // namespace osm
