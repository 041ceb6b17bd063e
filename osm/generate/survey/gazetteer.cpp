#include "osm/generate/survey/gazetteer.h"

#include <QHash>

#include <ranges>

namespace osm {
namespace {

constexpr std::size_t mostLandmarks = 12;
constexpr double landmarkSpacingM = 70;
constexpr double namesakeSpacingM = 100;

struct Fame {
    std::string_view key;
    std::string_view value; ///< empty for any
    double points = 0;
};

constexpr std::array fameTable{
    Fame{"building", "cathedral", 5}, Fame{"building", "palace", 4},
    Fame{"building", "castle", 4},    Fame{"historic", "castle", 4},
    Fame{"tourism", "attraction", 4}, Fame{"amenity", "townhall", 4},
    Fame{"tourism", "museum", 3},     Fame{"amenity", "place_of_worship", 3},
    Fame{"building", "church", 3},    Fame{"building", "train_station", 3},
    Fame{"man_made", "tower", 3},     Fame{"man_made", "lighthouse", 3},
    Fame{"amenity", "theatre", 2},    Fame{"historic", "monument", 2},
    Fame{"historic", "ruins", 2},     Fame{"historic", "city_gate", 2},
    Fame{"place", "square", 1},       Fame{"heritage", "", 1},
};

/// Calls `visit(id, tags, position)` for each point and area within the crop that has the key.
template <typename Visit>
void forEachSpot(const Clip &clip, const Town &town, std::string_view key, Visit visit)
{
    for (const PointFeature &point : clip.points) {
        if (point.tags.has(key) && town.crop.contains(point.position))
            visit(point.id, point.tags, point.position);
    }
    for (const AreaFeature &area : clip.areas) {
        if (!area.tags.has(key) || area.polygons.empty())
            continue;
        if (const Vec2 middle = centroid(area.polygons[0].outer); town.crop.contains(middle))
            visit(area.id, area.tags, middle);
    }
}

/// One place for each name, in the middle of its longest stretch. Carriageways come before paths.
std::vector<Place> listStreets(const Town &town)
{
    const auto rank = [](const Road *road) {
        return std::tuple(!road->isTunnel, road->roadClass <= RoadClass::LivingStreet,
                          distance(road->points.front(), road->points.back()));
    };
    const Network network = cutOut(town.atlas->network({town.crop.bounds()}), town.crop);
    std::map<QString, const Road *> best;
    for (const Road &road : network.roads) {
        if (road.name.isEmpty() || road.points.size() < 2)
            continue;
        if (const Road *&known = best[road.name]; !known || rank(&road) > rank(known))
            known = &road;
    }
    std::vector<Place> streets;
    for (const auto &[name, road] : best) {
        const std::size_t half = road->points.size() / 2;
        const Vec3 middle = mix(road->points[half - 1], road->points[half], 0.5);
        streets.push_back({road->id, Place::Kind::Street, name, middle.xy()});
    }
    return streets;
}

/// Zero for what is no sight. The world's interest shows in links and translated names.
double fameOf(const Tags &tags)
{
    double points = 0;
    for (const Fame &fame : fameTable) {
        if (fame.value.empty() ? tags.isSet(fame.key) : tags[fame.key] == fame.value)
            points = std::max(points, fame.points);
    }
    if (points == 0)
        return 0;
    const auto translations = std::ranges::count_if(
        tags.pairs, [](const auto &pair) { return pair.first.starts_with("name:"); });
    return points + (tags.has("wikidata") || tags.has("wikipedia") ? 2 : 0)
           + std::sqrt(double(translations));
}

/// The roof of the object's own building, or of the one that it stands in.
double topOf(OsmId id, Vec2 position, const Town &town)
{
    const auto cell = town.atlas->cell(CellId::at(position));
    double topM = cell->terrain.heightAt(position);
    for (const Building &building :
         std::views::join(std::array{std::span(cell->buildings), std::span(cell->neighbors)})) {
        if (building.id != id && !contains(building.outline, position))
            continue;
        for (const Volume &volume : building.volumes)
            topM = std::max(topM, volume.topM());
    }
    return topM;
}

} // namespace

std::vector<Place> listPlaces(const Clip &clip, const Town &town)
{
    std::vector<Place> places = listStreets(town);
    QHash<QString, Polyline> known;
    const auto add = [&](const Place &place) {
        Polyline &namesakes = known[place.name];
        if (std::ranges::none_of(namesakes, [&](Vec2 other) {
                return distance(other, place.position) < namesakeSpacingM;
            })) {
            namesakes.push_back(place.position);
            places.push_back(place);
        }
    };
    forEachSpot(clip, town, "name", [&](OsmId id, const Tags &tags, Vec2 position) {
        add({id, Place::Kind::Named, tags.text("name"), position});
    });
    forEachSpot(clip, town, "addr:housenumber", [&](OsmId id, const Tags &tags, Vec2 position) {
        const QString street = tags.text(tags.has("addr:street") ? "addr:street" : "addr:place");
        if (!street.isEmpty())
            add({id, Place::Kind::Address, street + ' ' + tags.text("addr:housenumber"), position});
    });
    return places;
}

std::vector<Landmark> rankLandmarks(const Clip &clip, const Town &town)
{
    std::vector<std::pair<double, Landmark>> sights;
    forEachSpot(clip, town, "name", [&](OsmId id, const Tags &tags, Vec2 position) {
        if (const double fame = fameOf(tags); fame > 0) {
            const double buildingBonus = tags.isSet("building") ? 1.5 : 0;
            sights.push_back(
                {fame + buildingBonus, {id, tags.text("name"), atHeight(position, 0)}});
        }
    });
    std::ranges::stable_sort(sights, std::greater(), [](const auto &sight) { return sight.first; });

    std::vector<Landmark> landmarks;
    for (auto &[fame, sight] : sights) {
        const auto isCrowding = [&sight](const Landmark &other) {
            return other.name == sight.name
                   || distance(other.top.xy(), sight.top.xy()) < landmarkSpacingM;
        };
        if (landmarks.size() < mostLandmarks && std::ranges::none_of(landmarks, isCrowding)) {
            sight.top.z = topOf(sight.id, sight.top.xy(), town);
            landmarks.push_back(sight);
        }
    }
    return landmarks;
}

} // namespace osm
