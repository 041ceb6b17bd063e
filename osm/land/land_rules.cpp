#include "osm/land/land_rules.h"

#include "osm/land/area_rules.h"
#include "osm/land/way_rules.h"

namespace osm {
namespace {

constexpr int waterOrder = 5;
constexpr int pierOrder = 6;
constexpr int firstWayOrder = sidewalkOrder - int(Layer::Sidewalk);

} // namespace

bool isWater(const Tags &tags)
{
    const bool isWet =
        tags.isAnyOf("natural", {"water"}) || tags.isAnyOf("waterway", {"riverbank", "dock"})
        || tags.isAnyOf("landuse", {"reservoir", "basin"})
        || tags.isAnyOf("leisure", {"swimming_pool"}) || tags.isAnyOf("amenity", {"fountain"});
    return isWet && !isUnderground(tags) && !tags.isSet("covered") && !tags.isSet("building")
           && !tags.isAnyOf("location", {"roof", "rooftop"})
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
