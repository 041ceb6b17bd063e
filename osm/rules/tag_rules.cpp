#include "osm/rules/tag_rules.h"

#include <array>

namespace osm {
namespace {

/// A key makes an area with any of `values`, or with any but those.
struct AreaKey {
    enum Mode { AllBut, Only };
    std::string_view key;
    Mode mode = AllBut;
    std::vector<std::string_view> values;
};

const std::vector<AreaKey> &areaKeys()
{
    static const std::vector<AreaKey> rules{
        {"building"},
        {"building:part"},
        {"landuse"},
        {"landcover"},
        {"amenity"},
        {"water"},
        {"wetland"},
        {"area:highway"},
        {"craft"},
        {"military"},
        {"office"},
        {"place"},
        {"public_transport"},
        {"shop"},
        {"tourism"},
        {"aeroway", AreaKey::AllBut, {"runway", "taxiway"}},
        {"golf", AreaKey::AllBut, {"hole", "path", "cartpath"}},
        {"historic", AreaKey::AllBut, {"citywalls", "yes"}},
        {"leisure", AreaKey::AllBut, {"slipway"}},
        {"man_made", AreaKey::AllBut, {"cutline", "dyke", "embankment", "pipeline"}},
        {"natural", AreaKey::AllBut, {"arete", "cliff", "coastline", "ridge", "tree_row"}},
        {"highway", AreaKey::Only, {"platform", "rest_area", "services"}},
        {"power", AreaKey::Only, {"generator", "plant", "substation", "transformer"}},
        {"railway", AreaKey::Only, {"platform", "station", "turntable"}},
        {"waterway", AreaKey::Only, {"boatyard", "dam", "dock", "riverbank"}},
    };
    return rules;
}

bool matches(const AreaKey &rule, const Tags &tags)
{
    return tags.isSet(rule.key)
           && (std::ranges::count(rule.values, tags[rule.key]) > 0) == (rule.mode == AreaKey::Only);
}

} // namespace

bool hasOnlyKeys(const Tags &tags, std::initializer_list<std::string_view> keys)
{
    return std::ranges::all_of(
        tags.pairs, [&](const auto &tag) { return std::ranges::count(keys, tag.first) > 0; });
}

bool isBuilding(const Tags &tags)
{
    return tags.isSet("building") || tags.isSet("building:part");
}

bool isBuildingOrRoad(const Tags &tags)
{
    return isBuilding(tags) || tags.has("highway");
}

bool hasShore(const Tags &tags)
{
    return tags["natural"] == "water" || tags.isAnyOf("waterway", {"riverbank", "dock"})
           || tags["landuse"] == "reservoir";
}

bool isCoastline(const Tags &tags)
{
    return tags["natural"] == "coastline";
}

bool isDrawable(const Tags &tags)
{
    return describesArea(tags) || tags.has("highway") || tags.has("railway") || tags.has("waterway")
           || isCoastline(tags);
}

bool saysWhatItIs(const Tags &tags)
{
    constexpr std::array otherKeys{"aerialway", "barrier",    "boundary", "bridge:support",
                                   "emergency", "healthcare", "indoor",   "playground",
                                   "route",     "sport"};
    return std::ranges::any_of(areaKeys(), [&](const auto &rule) { return tags.has(rule.key); })
           || std::ranges::any_of(otherKeys, [&](const char *key) { return tags.has(key); });
}

bool describesArea(const Tags &tags)
{
    if (tags.has("area") && !isBuilding(tags))
        return tags.isSet("area");
    return std::ranges::any_of(areaKeys(), [&](const auto &rule) { return matches(rule, tags); });
}

bool describesLine(const Tags &tags)
{
    if (!describesArea(tags))
        return true;
    const bool isRoad =
        tags.has("highway") && !tags.isAnyOf("highway", {"platform", "rest_area", "services"});
    return isRoad && !tags.isSet("area") && !isBuilding(tags);
}

std::optional<int> settlementRank(const Tags &tags)
{
    constexpr auto kinds =
        std::to_array<std::string_view>({"city", "town", "village", "suburb", "hamlet"});
    const auto kind = std::ranges::find(kinds, tags["place"]);
    if (kind == kinds.end() || !tags.has("name"))
        return std::nullopt;
    return int(kind - kinds.begin());
}

} // namespace osm
