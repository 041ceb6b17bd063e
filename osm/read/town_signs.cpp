#include "osm/read/town_signs.h"

#include "osm/base/random.h"
#include "osm/read/chains.h"
#include "osm/rules/building_type.h"
#include "osm/rules/tag_rules.h"

#include <array>

namespace osm::reading {
namespace {

enum Tier { Buildings, Roads, Others, TierCount };

Tier tierOf(const Tags &tags)
{
    if (tags.isSet("building"))
        return Buildings;
    return isBuildingOrRoad(tags) ? Roads : Others;
}

/// Drops half of what it holds each time it is full, whatever the order of arrival.
class IdSample {
public:
    void add(std::int64_t id)
    {
        constexpr std::size_t capacity = 1'000'000;
        constexpr int maxHalvings = 32;
        if (isChosen(id) && m_ids.size() <= capacity)
            m_ids.push_back(id);
        if (m_ids.size() > capacity && m_halvings < maxHalvings) {
            ++m_halvings;
            std::erase_if(m_ids, [&](std::int64_t kept) { return !isChosen(kept); });
        }
    }

    const std::vector<std::int64_t> &ids() const { return m_ids; }

private:
    bool isChosen(std::int64_t id) const { return Random(id).next() % (1ULL << m_halvings) == 0; }

    std::vector<std::int64_t> m_ids;
    int m_halvings = 0;
};

void addMiddle(const Path &path, std::vector<TownSign> &places)
{
    if (lacksNodes(path))
        return;
    const LatLon first = path.front()->position.toLatLon();
    Box offsetsDeg;
    for (const OsmNode *node : path) {
        const LatLon place = node->position.toLatLon();
        offsetsDeg.add({turnDeg(first.lon, place.lon), place.lat - first.lat});
    }
    constexpr double squareDegreeM2 = 1.239e10;
    constexpr double houseM2 = 250; // of its bounds
    constexpr double mostHouses = 8;
    const double areaM2 =
        offsetsDeg.size().x * offsetsDeg.size().y * squareDegreeM2 * std::cos(radians(first.lat));
    places.push_back({{first.lat + offsetsDeg.center().y, first.lon + offsetsDeg.center().x},
                      int(std::clamp(areaM2 / houseM2, 1.0, mostHouses))});
}

std::vector<TownSign> buildingPlaces(const Dataset &data)
{
    std::vector<TownSign> places;
    for (const OsmWay &way : data.ways) {
        if (tierOf(way.tags) == Buildings)
            addMiddle(data.pathOf(way), places);
    }
    for (const OsmRelation &relation : data.relations) {
        if (tierOf(relation.tags) != Buildings || !isUseful(relation))
            continue;
        Path outline;
        for (const Member &member : relation.members) {
            if (const OsmWay *way = data.way(member.id))
                std::ranges::copy(data.pathOf(*way), std::back_inserter(outline));
        }
        addMiddle(outline, places);
    }
    return places;
}

} // namespace

std::vector<TownSign> townSignsOf(const Dataset &data)
{
    std::vector<TownSign> places = buildingPlaces(data);
    constexpr int housesForShop = 12;
    for (const OsmNode &node : data.nodes) {
        if (!places.empty() && !node.tags.pairs.empty() && buildings::isShop(node.tags))
            places.push_back({node.position.toLatLon(), housesForShop});
    }
    for (const Tier lowest : {Roads, Others}) {
        if (!places.empty())
            break;
        for (const OsmWay &way : data.ways) {
            for (const OsmNode *node : tierOf(way.tags) <= lowest ? data.pathOf(way) : Path()) {
                if (node)
                    places.push_back({node->position.toLatLon()});
            }
        }
    }
    return places;
}

std::vector<TownSign> sampleTownSigns(const Source &source, const Job &job)
{
    std::array<IdSample, TierCount> samples;
    const auto sampleWay = [&](const OsmWay &way) {
        if (!way.isDeleted && !way.nodeIds.empty())
            samples[tierOf(way.tags)].add(way.nodeIds.front());
    };
    source({.way = sampleWay}, job.part(0, 0.5));

    std::vector<std::int64_t> ids;
    for (const IdSample &sample : samples) {
        if (ids.empty())
            ids = sample.ids();
    }
    std::ranges::sort(ids);
    std::vector<bool> isPlaced(ids.size());
    std::vector<TownSign> places;
    const auto placeNode = [&](const OsmNode &node) {
        for (const std::int64_t &id : std::ranges::equal_range(ids, node.id.number)) {
            if (!node.isDeleted && !isPlaced[&id - ids.data()]) {
                isPlaced[&id - ids.data()] = true;
                places.push_back({node.position.toLatLon()});
            }
        }
    };
    source({.node = placeNode}, job.part(0.5, 1));
    return places;
}

} // namespace osm::reading
