#include "app/tileserver/server/join_lines.h"
#include "app/tileserver/server/map_feature.h"
#include "osm/geometry/shapes.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/land_rules.h"
#include "osm/rules/way_rules.h"

namespace app {
namespace {

struct WayLook {
    const char *kind;
    int minZoom;
    int labelZoom;
    int rank; ///< the highest is drawn on top, and named first
};

constexpr int neverLabeled = 99;

WayLook lookOfWay(const osm::WayProfile &way)
{
    using enum osm::RoadClass;
    static const std::map<osm::RoadClass, WayLook> looks{{Motorway, {"motorway", 0, 14, 8}},
                                                         {Primary, {"primary", 8, 14, 7}},
                                                         {Secondary, {"secondary", 10, 14, 6}},
                                                         {Tertiary, {"street", 11, 15, 5}},
                                                         {Residential, {"street", 13, 15, 4}},
                                                         {LivingStreet, {"street", 13, 16, 4}},
                                                         {Pedestrian, {"pedestrian", 14, 16, 3}},
                                                         {Service, {"service", 15, 17, 2}},
                                                         {Track, {"path", 14, 17, 1}}};
    if (!way.isRoad())
        return way.kind == osm::WayKind::Tram ? WayLook{"tram", 16, neverLabeled, 9}
                                              : WayLook{"railway", 11, neverLabeled, 9};
    const auto found = looks.find(way.roadClass);
    return found == looks.end() ? WayLook{"path", 16, 18, 0} : found->second;
}

void addMapLines(const osm::Clip &clip, MapLayers &layers)
{
    struct Named {
        WayLook look{};
        std::vector<osm::Polyline> lines;
    };
    std::map<std::pair<QString, int>, Named> named;
    for (const osm::LineFeature &line : clip.lines) {
        WayLook look{"water", 12, 14, 8};
        if (const auto widthM = osm::waterwayWidthM(line.tags)) {
            layers["waterways"].push_back(
                {.shape = line.points, .widthM = *widthM, .minZoom = *widthM < 5 ? 14 : 9});
        } else if (const auto way = osm::wayProfile(line.tags)) {
            if (way->isTunnel && way->kind != osm::WayKind::Street)
                continue;
            look = lookOfWay(*way);
            layers[way->isTunnel ? "tunnels" : "ways"].push_back({.shape = line.points,
                                                                  .kind = look.kind,
                                                                  .widthM = way->widthM,
                                                                  .minZoom = look.minZoom,
                                                                  .order = double(look.rank)});
        } else {
            continue;
        }
        if (line.tags.has("name") && look.labelZoom != neverLabeled) {
            Named &entry = named[{line.tags.text("name"), look.rank}];
            entry.look = look;
            entry.lines.push_back(line.points);
        }
    }
    for (auto &[key, entry] : named) {
        for (const osm::Polyline &chain : joinLines(std::move(entry.lines)))
            layers["line-names"].push_back(
                {.shape = chain,
                 .kind = entry.look.kind,
                 .name = key.first,
                 .minZoom = entry.look.labelZoom,
                 .order = 1 / (2 + osm::length(chain)) - entry.look.rank});
    }
}

/// Empty for an area whose name is not shown.
QString kindOfAreaName(const osm::Tags &tags)
{
    if (osm::isWater(tags))
        return "water";
    if (tags.isAnyOf("leisure", {"park", "garden"}) || tags.isAnyOf("natural", {"wood"})
        || tags.isAnyOf("landuse", {"forest", "cemetery"}))
        return "park";
    return tags.isSet("building") || tags["place"] == "square" ? "landmark" : "";
}

void addMapAreas(const osm::Clip &clip, MapLayers &layers)
{
    for (const osm::AreaFeature &area : clip.areas) {
        if (area.polygons.empty() || osm::isUnderground(area.tags))
            continue;
        if (area.tags.isSet("building")) {
            layers["buildings"].push_back({.shape = area.polygons, .minZoom = 13});
        } else if (const auto style = osm::areaStyle(area.tags)) {
            layers["areas"].push_back({.shape = area.polygons,
                                       .kind = QString::fromUtf8(style->color),
                                       .order = orderOfArea(style->order, area.polygons)});
        }
        const QString kind = area.tags.has("name") ? kindOfAreaName(area.tags) : "";
        if (kind.isEmpty())
            continue;
        const auto sizeOf = [](const osm::Polygon &polygon) { return osm::area(polygon); };
        const osm::Polygon &largest = *std::ranges::max_element(area.polygons, {}, sizeOf);
        const double sideM = std::sqrt(sizeOf(largest) + 1);
        constexpr double zoomOfOneMeter = 23; // where it would be about 80 pixels wide
        layers["area-names"].push_back({.shape = osm::shapes::interiorPoint(largest),
                                        .kind = kind,
                                        .name = area.tags.text("name"),
                                        .minZoom = int(zoomOfOneMeter - std::log2(sideM)),
                                        .order = -sideM});
    }
}

void addMapPlaces(const osm::Clip &clip, MapLayers &layers)
{
    struct PlaceLook {
        std::string_view key;
        std::string_view value;
        const char *kind;
        int minZoom;
    };
    static const std::vector<PlaceLook> looks{{"place", "city", "town", 4},
                                              {"place", "town", "town", 8},
                                              {"place", "village", "district", 11},
                                              {"place", "suburb", "district", 12},
                                              {"place", "hamlet", "district", 13},
                                              {"place", "quarter", "district", 14},
                                              {"place", "neighbourhood", "district", 15},
                                              {"railway", "station", "station", 15}};
    for (const osm::PointFeature &point : clip.points) {
        const auto look = std::ranges::find_if(
            looks, [&](const PlaceLook &each) { return point.tags[each.key] == each.value; });
        if (look != looks.end() && point.tags.has("name"))
            layers["places"].push_back({.shape = point.position,
                                        .kind = look->kind,
                                        .name = point.tags.text("name"),
                                        .minZoom = look->minZoom,
                                        .order = double(look - looks.begin())});
    }
}

} // namespace

MapLayers streetMapLayers(const osm::Clip &clip, const osm::Projection &)
{
    MapLayers layers;
    addMapAreas(clip, layers);
    addMapLines(clip, layers);
    addMapPlaces(clip, layers);
    return layers;
}

} // namespace app
