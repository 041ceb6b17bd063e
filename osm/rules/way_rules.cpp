#include "osm/rules/way_rules.h"

#include "osm/model/tag_values.h"
#include "osm/rules/area_rules.h"

#include <map>

namespace osm {
namespace {

struct HighwayRule {
    RoadClass roadClass;
    double twoWayM;
    double onewayM;
    Paving paving = Paving::Asphalt;
};

const std::map<std::string_view, HighwayRule> &highwayRules()
{
    using enum RoadClass;
    static const std::map<std::string_view, HighwayRule> rules{
        {"motorway", {Motorway, 9, 9}},
        {"motorway_link", {Motorway, 7, 5}},
        {"trunk", {Primary, 8.5, 7.5}},
        {"trunk_link", {Primary, 7, 4.5}},
        {"primary", {Primary, 8, 7}},
        {"primary_link", {Primary, 6.5, 4.5}},
        {"secondary", {Secondary, 7.5, 6}},
        {"secondary_link", {Secondary, 6.5, 4.5}},
        {"tertiary", {Tertiary, 7, 5}},
        {"tertiary_link", {Tertiary, 6, 4.5}},
        {"residential", {Residential, 6, 4.8}},
        {"unclassified", {Residential, 5.5, 4.5}},
        {"road", {Residential, 5.5, 4.5}},
        {"living_street", {LivingStreet, 5, 4}},
        {"service", {Service, 3.6, 3.4}},
        {"busway", {Service, 6.5, 3.6}},
        {"raceway", {Service, 8, 8}},
        {"track", {Track, 2.8, 2.8, Paving::Gravel}},
        {"pedestrian", {Pedestrian, 6, 6, Paving::Slabs}},
        {"cycleway", {Cycleway, 2.4, 1.8}},
        {"footway", {Footway, 2.2, 2.2, Paving::Slabs}},
        {"corridor", {Footway, 2, 2, Paving::Slabs}},
        {"path", {Footway, 1.6, 1.6, Paving::Gravel}},
        {"bridleway", {Footway, 2, 2, Paving::Gravel}},
        {"steps", {Steps, 2.2, 2.2, Paving::Slabs}},
    };
    return rules;
}

/// In the order of Paving.
constexpr std::array pavingCovers{Cover::Asphalt, Cover::Setts, Cover::Paving, Cover::Gravel};

std::optional<int> wholeTag(const Tags &tags, std::string_view key, int min, int max)
{
    const std::optional<double> value = tags.has(key) ? parseNumber(tags[key]) : std::nullopt;
    return value && *value >= min && *value <= max ? std::optional(int(*value)) : std::nullopt;
}

Paving pavingOf(const Tags &tags, Paving usual)
{
    if (tags.isAnyOf("footway", {"sidewalk", "crossing", "traffic_island", "link"}))
        return Paving::Slabs;
    const std::optional<Cover> cover = surfaceCover(tags);
    return cover ? Paving(std::ranges::find(pavingCovers, *cover) - pavingCovers.begin()) : usual;
}

void readSidewalks(const Tags &tags, WayProfile &way)
{
    const bool isTownStreet =
        way.roadClass >= RoadClass::Primary && way.roadClass <= RoadClass::Residential;
    constexpr std::array<std::array<std::string_view, 2>, 2> sides{
        {{"sidewalk:left", "right"}, {"sidewalk:right", "left"}}};
    bool isTagged = false;
    for (std::size_t side = 0; side < 2; ++side) {
        const auto [ownKey, otherSide] = sides[side];
        std::string_view value = tags[ownKey];
        for (const std::string_view key : {"sidewalk:both", "sidewalk"})
            value = value.empty() ? tags[key] : value;
        isTagged |= !value.empty();
        const bool isPresent = value.empty()
                                   ? isTownStreet && tags.isSet("lit")
                                   : value != "no" && value != "none" && value != otherSide;
        way.sidewalksM[side] = isPresent ? WayProfile::usualSidewalkM : 0;
    }
    way.mayInferSidewalks =
        isTownStreet && !way.hasSidewalk() && !isTagged && way.paving != Paving::Gravel;
}

/// The value of a key such as "parking:left", or else of one that speaks of both sides.
std::string_view sideValue(const Tags &tags, const std::string &key, std::size_t side)
{
    for (const char *suffix : {side == 0 ? ":left" : ":right", ":both", ""}) {
        if (const std::string_view value = tags[key + suffix]; !value.empty())
            return value;
    }
    return {};
}

void readMargins(const Tags &tags, WayProfile &way)
{
    constexpr double cycleLaneM = 1.5;
    way.mayInferParking = way.roadClass >= RoadClass::Secondary
                          && way.roadClass <= RoadClass::LivingStreet && !tags.has("junction")
                          && !tags["highway"].ends_with("_link") && !tags.has("turn:lanes");
    for (std::size_t side = 0; side < 2; ++side) {
        const std::string_view parking = sideValue(tags, "parking", side);
        const std::string_view older = sideValue(tags, "parking:lane", side);
        way.mayInferParking &= parking.empty() && older.empty();
        if (parking == "lane" || parking == "yes" || parking == "half_on_kerb"
            || older == "parallel")
            way.parkingM[side] = WayProfile::parkingLaneM;
        if (sideValue(tags, "cycleway", side) == "lane")
            way.cycleLanesM[side] = cycleLaneM;
    }
    // On a one-way street, the plain key means one lane. The generator picks its side.
    if (way.isOneway && tags["cycleway"] == "lane")
        way.cycleLanesM[0] = 0;
}

void readLanes(const Tags &tags, WayProfile &way)
{
    constexpr double laneM = 3.2;
    const bool isMain = way.roadClass <= RoadClass::Tertiary;
    const std::optional<int> lanes = wholeTag(tags, "lanes", 1, 12);
    const int fittingLanes = way.widthM >= 5.5 ? 2 : 1;
    way.lanes = lanes.value_or(fittingLanes);
    if (lanes)
        way.widthM = std::max(*lanes * laneM + 0.4, std::min(way.widthM, 4.2));
    way.widthM += way.takenM();
    way.hasLaneLines =
        way.lanes > 1 && way.paving == Paving::Asphalt
        && (tags.has("lane_markings") ? tags.isSet("lane_markings") : isMain || lanes);
}

WayProfile roadProfile(const Tags &tags, const HighwayRule &rule)
{
    WayProfile way;
    way.kind = rule.roadClass <= RoadClass::Track ? WayKind::Street : WayKind::Path;
    way.roadClass = rule.roadClass;
    way.paving = pavingOf(tags, rule.paving);
    way.isOneway = tags.has("oneway") ? tags.isAnyOf("oneway", {"yes", "true", "1", "-1"})
                                      : rule.roadClass == RoadClass::Motorway
                                            || tags.isAnyOf("junction", {"roundabout", "circular"});
    way.widthM = way.isOneway ? rule.onewayM : rule.twoWayM;
    const bool isStreet = way.kind == WayKind::Street;
    if (isStreet) {
        readMargins(tags, way);
        readLanes(tags, way);
        readSidewalks(tags, way);
    }
    for (const std::string_view key : {"est_width", "width", "width:carriageway"}) {
        if (const std::optional<double> widthM = lengthTagM(tags, key, isStreet ? 2 : 0.5, 40)) {
            way.widthM = *widthM;
            way.isWidthTagged = true;
        }
    }
    return way;
}

/// Car parks, subways and foot tunnels are mazes of several levels, which stay out of sight.
bool isBorable(const Tags &tags, const WayProfile &way)
{
    if (!tags.isAnyOf("tunnel", {"yes", "avalanche_protector"}) || tags.isSet("indoor"))
        return false;
    if (way.kind == WayKind::Railway)
        return tags.isAnyOf("railway", {"rail", "narrow_gauge"}) && !tags.has("service");
    return way.kind == WayKind::Tram || way.roadClass <= RoadClass::LivingStreet
           || way.roadClass == RoadClass::Cycleway;
}

std::optional<WayProfile> profileOfKind(const Tags &tags)
{
    if (const auto rule = highwayRules().find(tags["highway"]); rule != highwayRules().end())
        return roadProfile(tags, rule->second);
    if (tags["railway"] == "tram")
        return WayProfile{.kind = WayKind::Tram, .paving = Paving::Setts, .widthM = 3.2};
    if (tags.isAnyOf("railway", {"rail", "light_rail", "subway", "narrow_gauge", "funicular"}))
        return WayProfile{.kind = WayKind::Railway, .widthM = 4.8};
    if (tags["railway"] == "monorail")
        return WayProfile{.kind = WayKind::Railway, .widthM = 0.8, .isMonorail = true};
    if (isPier(tags))
        return roadProfile(tags, highwayRules().at("footway"));
    return {};
}

} // namespace

void WayProfile::fitMargins()
{
    const double drivingM = isOneway ? std::max(2.6, 2.4 * lanes) : std::max(4.4, 2.3 * lanes);
    if (widthM - takenM() < drivingM)
        cycleLanesM = {};
    if (widthM - takenM() < (isOneway ? drivingM : 3.4))
        parkingM = {};
    if (mayInferParking && hasSidewalk() && !isBridge && !isTunnel && !isPassage) {
        parkingM = {};
        for (const std::size_t side : {1, 0}) {
            if (widthM - takenM() - parkingLaneM >= drivingM + (isOneway ? 0.1 : 0.5))
                parkingM[side] = parkingLaneM;
        }
    }
}

Cover WayProfile::cover() const
{
    return kind == WayKind::Railway ? Cover::Ballast : pavingCovers[std::size_t(paving)];
}

Layer WayProfile::layer() const
{
    using enum Layer;
    constexpr std::array streetLayers{AsphaltStreet, SettsStreet, Sidewalk, GravelWay};
    constexpr std::array pathLayers{AsphaltPath, SettsPath, Sidewalk, GravelWay};
    if (kind == WayKind::Railway)
        return Ballast;
    // A tram's bed gives way to any street that it runs in.
    if (kind == WayKind::Tram)
        return SettsStreet;
    // A cycleway goes on across sidewalks, where a footway ends at them.
    const bool isThrough =
        kind == WayKind::Street || (roadClass == RoadClass::Cycleway && paving == Paving::Asphalt);
    return (isThrough ? streetLayers : pathLayers)[std::size_t(paving)];
}

std::optional<WayProfile> wayProfile(const Tags &tags)
{
    std::optional<WayProfile> way = profileOfKind(tags);
    if (!way)
        return {};
    way->isTunnel = isUnderground(tags) || tags["highway"] == "corridor";
    way->isBridge = tags.isSet("bridge") && !way->isTunnel;
    way->isViaduct = way->isBridge && tags["bridge"] == "viaduct";
    way->isPassage =
        !way->isTunnel && !way->isBridge
        && (tags.isSet("tunnel") || tags.isAnyOf("covered", {"yes", "arcade", "colonnade"}));
    way->isBored = way->isTunnel && isBorable(tags, *way);
    way->fitMargins();
    way->level = wholeTag(tags, "layer", -5, 5).value_or(way->isBridge ? 1 : 0);
    way->isCutting =
        way->kind == WayKind::Railway && way->level < 0 && !way->isTunnel && !way->isBridge;
    return way;
}

} // namespace osm
