#include "osm/rules/land_rules.h"

#include "osm/rules/area_rules.h"
#include "osm/rules/way_rules.h"

namespace osm {
namespace {

constexpr int waterOrder = 5;
constexpr int pierOrder = 6;
constexpr int firstWayOrder = sidewalkOrder - int(Layer::Sidewalk);

constexpr std::pair<std::string_view, std::string_view> waterTags[] = {
    {"natural", "water"},     {"waterway", "riverbank"}, {"waterway", "dock"},
    {"landuse", "reservoir"}, {"landuse", "basin"},      {"leisure", "swimming_pool"},
    {"amenity", "fountain"}};

} // namespace

std::map<std::string_view, std::vector<std::string_view>> drawnAreaTags()
{
    auto tags = landCoverTags();
    for (const auto &[key, value] : waterTags)
        tags[key].push_back(value);
    for (const char *key : {"building", "building:part", "man_made"})
        tags[key].clear();
    return tags;
}

bool isWater(const Tags &tags)
{
    const bool isWet = std::ranges::any_of(
        waterTags, [&](const auto &tag) { return tags[tag.first] == tag.second; });
    return isWet && !isDry(tags) && !isUnderground(tags) && !tags.isSet("covered")
           && !tags.isSet("building") && !tags.isAnyOf("location", {"roof", "rooftop"})
           && !tags.isAnyOf("basin", {"detention", "infiltration"});
}

std::optional<AreaStyle> areaStyle(const Tags &tags)
{
    if (isWater(tags))
        return AreaStyle{"water", waterOrder};
    const std::optional<AreaRule> rule = areaRule(tags);
    if (!rule)
        return {};
    return AreaStyle{colorName(rule->cover), isPier(tags) ? pierOrder : int(rule->rank)};
}

std::optional<LineStyle> lineStyle(const Tags &tags)
{
    if (const std::optional<double> widthM = waterwayWidthM(tags))
        return LineStyle{"water", *widthM, waterOrder};
    const std::optional<WayProfile> way = wayProfile(tags);
    if (!way || way->isTunnel || way->kind == WayKind::Tram)
        return {};
    return LineStyle{colorName(way->cover()), way->widthM, firstWayOrder + int(way->layer()),
                     std::max(way->sidewalksM[0], way->sidewalksM[1])};
}

} // namespace osm
