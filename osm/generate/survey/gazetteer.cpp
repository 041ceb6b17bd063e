#include "osm/generate/survey/gazetteer.h"

#include <QHash>

#include <ranges>

namespace osm {
namespace {

constexpr std::size_t mostLandmarks = 12;
constexpr double landmarkSpacingM = 70;
constexpr double namesakeSpacingM = 100;

/// Calls `visit(id, tags, position, bounds)` for each point and area within the crop.
template <typename Visit>
void forEachSpot(const Clip &clip, const Town &town, Visit visit)
{
    for (const PointFeature &point : clip.points) {
        if (town.crop.contains(point.position))
            visit(point.id, point.tags, point.position, Box::around(point.position, 0));
    }
    for (const AreaFeature &area : clip.areas) {
        if (area.polygons.empty())
            continue;
        if (const Vec2 middle = centroid(area.polygons[0].outer); town.crop.contains(middle))
            visit(area.id, area.tags, middle, boundsOf(area.polygons));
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
    std::map<QString, Box> bounds;
    for (const Road &road : network.roads) {
        if (road.name.isEmpty() || road.points.size() < 2)
            continue;
        if (const Road *&known = best[road.name]; !known || rank(&road) > rank(known))
            known = &road;
        bounds[road.name].join(boundsOf(road.points));
    }
    std::vector<Place> streets;
    for (const auto &[name, road] : best) {
        const std::size_t half = road->points.size() / 2;
        const Vec3 middle = mix(road->points[half - 1], road->points[half], 0.5);
        streets.push_back({road->id, Place::Kind::Street, name, middle.xy(), bounds[name]});
    }
    return streets;
}

/// Whether they are one thing that was mapped twice, as a church and its point, or the two sides of
/// a stop.
bool isSameThing(const Place &known, const Place &place)
{
    const auto isVague = [](const Place &some) { return !some.type || some.type->needsName; };
    if (known.kind == Place::Kind::Street)
        return !place.type;
    if (known.bounds.contains(place.position))
        return known.type == place.type || isVague(known) || isVague(place)
               || (known.fame > 0 && place.fame > 0);
    constexpr double platformSpacingM = 400;
    const bool isStop = known.type && known.type == place.type && !place.name.isEmpty()
                        && (known.type->key == "railway" || known.type->key == "highway");
    return distance(known.position, place.position) < (isStop ? platformSpacingM : namesakeSpacingM)
           && (known.type == place.type
               || (!place.name.isEmpty() && (isVague(known) || isVague(place))));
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
        topM = std::max(topM, building.topM());
    }
    return topM;
}

} // namespace

bool isPlace(const Tags &tags)
{
    if (tags.has("name") || tags.has("addr:housenumber"))
        return true;
    const PlaceType *type = placeTypeOf(tags);
    return type && !type->needsName;
}

std::vector<Place> listPlaces(const Clip &clip, const Town &town)
{
    std::vector<Place> mapped;
    forEachSpot(clip, town, [&](OsmId id, const Tags &tags, Vec2 position, const Box &bounds) {
        const Address address = Address::of(tags);
        if (const PlaceType *type = placeTypeOf(tags);
            tags.has("name") || (type && !type->needsName))
            mapped.push_back({id, Place::Kind::Named, tags.text("name"), position, bounds, type,
                              fameOf(tags), address});
        if (!address.street.isEmpty())
            mapped.push_back(
                {id, Place::Kind::Address, address.text(), position, bounds, nullptr, 0, address});
    });
    // Of twins, the one with an outline stays.
    std::ranges::stable_sort(mapped, std::greater(),
                             [](const Place &place) { return length(place.bounds.size()); });

    std::vector<Place> places = listStreets(town);
    QHash<QString, std::vector<std::size_t>> namesakes;
    for (std::size_t i = 0; i < places.size(); ++i)
        namesakes[places[i].name].push_back(i);
    for (const Place &place : mapped) {
        std::vector<std::size_t> &others = namesakes[place.name];
        const auto twin = std::ranges::find_if(others, [&](std::size_t i) {
            return (!place.name.isEmpty() || places[i].type == place.type)
                   && isSameThing(places[i], place);
        });
        if (twin == others.end()) {
            others.push_back(places.size());
            places.push_back(place);
            continue;
        }
        Place &known = places[*twin];
        known.fame = std::max(known.fame, place.fame);
        if (place.type && (!known.type || place.type < known.type))
            known.type = place.type;
    }
    return places;
}

QString commonCity(const Clip &clip, const Town &town)
{
    constexpr int fewestVotes = 5;
    std::map<std::string_view, int> votes;
    int all = 0;
    forEachSpot(clip, town, [&](OsmId, const Tags &tags, Vec2, const Box &) {
        if (tags.has("addr:city")) {
            ++votes[tags["addr:city"]];
            ++all;
        }
    });
    for (const auto &[city, count] : votes) {
        if (count >= fewestVotes && 2 * count > all)
            return QString::fromUtf8(city);
    }
    return {};
}

void reseatLandmarks(Town &town, const Atlas &before)
{
    for (Landmark &landmark : town.landmarks) {
        if (!town.atlas->agreesWith(before, Box::around(landmark.top.xy(), 0)))
            landmark.top.z = topOf(landmark.id, landmark.top.xy(), town);
    }
}

std::vector<Landmark> rankLandmarks(const Clip &clip, const Town &town)
{
    std::vector<std::pair<double, Landmark>> sights;
    forEachSpot(clip, town, [&](OsmId id, const Tags &tags, Vec2 position, const Box &) {
        if (const double fame = fameOf(tags); fame > 0 && tags.has("name")) {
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
