#include "osm/generate/atlas/furnish.h"

#include "osm/generate/gardens/gardens.h"
#include "osm/generate/gardens/yards.h"
#include "osm/generate/props/barriers.h"
#include "osm/generate/props/boats.h"
#include "osm/generate/props/lamps.h"
#include "osm/generate/props/mapped_props.h"
#include "osm/generate/props/parking.h"
#include "osm/generate/props/pitches.h"
#include "osm/generate/props/shop_fronts.h"
#include "osm/generate/props/sidewalks.h"
#include "osm/generate/props/street_signs.h"
#include "osm/generate/props/trees.h"
#include "osm/generate/props/wires.h"

namespace osm {

namespace {

/// Takes the items from `first` on out of a list.
template <typename Item>
std::vector<Item> takeFrom(std::size_t first, std::vector<Item> &items)
{
    std::vector<Item> taken(items.begin() + std::ptrdiff_t(first), items.end());
    items.resize(first);
    return taken;
}

} // namespace

void furnishAndTrim(const Surveyed &from, Cell &cell)
{
    const Clip &clip = from.clip;
    const FreeGround ground(cell, from.style);
    cell.trees = plantTrees(clip, ground);
    cell.barriers = findBarriers(clip, ground);
    if (clip.points.empty() && clip.lines.empty() && cell.buildings.empty() && cell.land.size() < 2)
        return trim(cell);

    Furnishing street(cell, ground, from.houses, from.side);
    const std::vector<Junction> junctions = junctionsOf(cell.roads);
    raiseSidewalks(street.plan, cell.curbs);
    placeSignals(from.halts, street);
    placeMappedProps(clip, street);
    for (Prop &lamp : placeLamps(clip, ground)) {
        if (lamp.id || !street.isTaken(lamp.foot.xy()))
            street.add(std::move(lamp));
    }
    hangWires(clip, street);
    signFronts(clip, street);
    placeStreetSigns(junctions, street);
    markPitches(clip, street);
    moorBoats(clip, street);
    parkCars(clip, junctions, street);
    greenTheCity(street);

    // A garden is made once, by the cell of its house, and is not cut.
    const std::array counts{cell.facets.size(), cell.barriers.size(), cell.props.size()};
    layGardens(from.houses, from.style.climate, street);
    const std::vector<Facet> facets = takeFrom(counts[0], cell.facets);
    const std::vector<Barrier> barriers = takeFrom(counts[1], cell.barriers);
    const std::vector<Prop> props = takeFrom(counts[2], cell.props);
    trim(cell);
    cell.facets.insert(cell.facets.end(), facets.begin(), facets.end());
    cell.barriers.insert(cell.barriers.end(), barriers.begin(), barriers.end());
    cell.props.insert(cell.props.end(), props.begin(), props.end());
}

} // namespace osm
