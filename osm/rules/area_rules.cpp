#include "osm/rules/area_rules.h"

#include "osm/model/tag_values.h"

#include <map>

namespace osm {
namespace {

using RulesByValue = std::map<std::string_view, AreaRule>;

/// The first key that has a rule decides.
const std::vector<std::pair<std::string_view, RulesByValue>> &areaRules()
{
    using enum Cover;
    constexpr auto zone = AreaRule::Rank::Zone;
    constexpr auto surface = AreaRule::Rank::Surface;
    // clang-format off
    static const std::vector<std::pair<std::string_view, RulesByValue>> rules{
        {"highway", {{"pedestrian", {Paving}}, {"footway", {Paving}}, {"platform", {Paving}},
                     {"living_street", {Paving}}, {"service", {Asphalt}},
                     {"residential", {Asphalt}}, {"unclassified", {Asphalt}}}},
        {"man_made", {{"pier", {Timber}}, {"quay", {Paving}}, {"breakwater", {Rock}},
                      {"groyne", {Rock}}}},
        {"aeroway", {{"apron", {Asphalt}}, {"runway", {Asphalt}}, {"helipad", {Asphalt}}}},
        {"natural", {{"wood", {Wood, surface, 130}}, {"scrub", {Scrub, surface, 25}},
                     {"shrubbery", {Scrub}}, {"heath", {Scrub, surface, 3}},
                     {"grassland", {Grass}}, {"wetland", {Wetland, surface, 4}},
                     {"beach", {Sand}}, {"sand", {Sand}}, {"bare_rock", {Rock}},
                     {"scree", {Rock}}, {"shingle", {Rock}}}},
        {"leisure", {{"park", {Grass, surface, 35}}, {"garden", {Grass, surface, 25}},
                     {"common", {Grass, surface, 5}}, {"dog_park", {Grass, surface, 10}},
                     {"golf_course", {Grass, surface, 5}}, {"pitch", {Pitch}},
                     {"track", {Gravel}}, {"playground", {Sand}}}},
        {"landuse", {{"forest", {Wood, surface, 130}}, {"orchard", {Grass, surface, 90}},
                     {"cemetery", {Grass, surface, 40}}, {"allotments", {Grass, surface, 25}},
                     {"village_green", {Grass, surface, 10}}, {"grass", {Grass}},
                     {"meadow", {Grass}}, {"recreation_ground", {Grass, surface, 5}},
                     {"greenfield", {Grass}}, {"flowerbed", {Scrub}}, {"vineyard", {Scrub}},
                     {"plant_nursery", {Scrub}}, {"farmland", {Farmland, zone}},
                     {"quarry", {Rock}}, {"construction", {Gravel, zone}},
                     {"brownfield", {Gravel, zone}}, {"railway", {Ballast, zone}},
                     {"residential", {Built, zone}}, {"commercial", {Built, zone}},
                     {"retail", {Built, zone}}, {"industrial", {Built, zone}},
                     {"garages", {Built, zone}}, {"farmyard", {Built, zone}}}},
        {"amenity", {{"parking", {Asphalt}}, {"bus_station", {Asphalt}},
                     {"marketplace", {Paving}}, {"grave_yard", {Grass, surface, 40}},
                     {"school", {Built, zone}}, {"university", {Built, zone}},
                     {"hospital", {Built, zone}}}},
        {"railway", {{"platform", {Paving}}}},
        {"place", {{"square", {Paving, zone}}}},
    };
    // clang-format on
    return rules;
}

bool followsSurface(Cover cover)
{
    return cover == Cover::Paving || cover == Cover::Asphalt || cover == Cover::Pitch
           || cover == Cover::Timber;
}

} // namespace

std::optional<AreaRule> areaRule(const Tags &tags)
{
    if (tags.isSet("building") || tags.isSet("bridge") || isUnderground(tags)
        || tags.isAnyOf("parking", {"underground", "multi-storey", "rooftop", "lane", "street_side",
                                    "on_kerb", "half_on_kerb"})
        || (tags["railway"] == "platform" && tags.has("layer"))
        || tags.isAnyOf("location", {"roof", "rooftop"}))
        return {};
    for (const auto &[key, rules] : areaRules()) {
        const auto found = rules.find(tags[key]);
        if (found == rules.end())
            continue;
        AreaRule rule = found->second;
        if (followsSurface(rule.cover) && tags["surface"] != "grass")
            rule.cover = surfaceCover(tags).value_or(rule.cover);
        return rule;
    }
    if (isDry(tags)
        && (tags["natural"] == "water" || tags["waterway"] == "riverbank"
            || tags.isAnyOf("landuse", {"basin", "reservoir"})))
        return AreaRule{Cover::Gravel};
    return {};
}

std::map<std::string_view, std::vector<std::string_view>> landCoverTags()
{
    std::map<std::string_view, std::vector<std::string_view>> tags;
    for (const auto &[key, rules] : areaRules()) {
        for (const auto &[value, rule] : rules)
            tags[key].push_back(value);
    }
    return tags;
}

std::optional<Cover> surfaceCover(const Tags &tags)
{
    using enum Cover;
    // clang-format off
    static const std::map<std::string_view, Cover> covers{
        {"asphalt", Asphalt}, {"chipseal", Asphalt},
        {"sett", Setts}, {"cobblestone", Setts}, {"unhewn_cobblestone", Setts},
        {"cobblestone:flattened", Setts}, {"bricks", Setts},
        {"paving_stones", Paving}, {"concrete", Paving}, {"concrete:plates", Paving},
        {"concrete:lanes", Paving}, {"stone", Paving},
        {"gravel", Gravel}, {"fine_gravel", Gravel}, {"compacted", Gravel}, {"unpaved", Gravel},
        {"pebblestone", Gravel}, {"ground", Gravel}, {"dirt", Gravel}, {"earth", Gravel},
        {"clay", Gravel}, {"sand", Gravel}, {"grass", Gravel}, {"woodchips", Gravel},
    };
    // clang-format on
    const auto found = covers.find(tags["surface"]);
    return found == covers.end() ? std::nullopt : std::optional(found->second);
}

bool hasRows(const Tags &tags)
{
    return tags.isAnyOf("landuse", {"farmland", "vineyard", "plant_nursery"});
}

bool isDry(const Tags &tags)
{
    return tags.isSet("intermittent") || tags["water"] == "wadi";
}

bool isUnderground(const Tags &tags)
{
    return (tags.isSet("tunnel") && !tags.isAnyOf("tunnel", {"building_passage", "passage"}))
           || tags.isSet("indoor") || tags.isAnyOf("location", {"underground", "indoor"})
           || (tags["level"].starts_with('-') && tags["layer"].starts_with('-'));
}

bool isPier(const Tags &tags)
{
    return tags.isAnyOf("man_made", {"pier", "quay", "breakwater", "groyne"});
}

std::optional<double> waterwayWidthM(const Tags &tags)
{
    static const std::map<std::string_view, double> widthsM{
        {"river", 10}, {"canal", 8}, {"stream", 2.2}, {"drain", 1.2}, {"ditch", 1.2}};
    const auto found = widthsM.find(tags["waterway"]);
    if (found == widthsM.end() || tags.isSet("tunnel") || tags.isSet("covered")
        || tags.isSet("bridge") || isUnderground(tags) || isDry(tags))
        return {};
    return lengthTagM(tags, "width", 0.8, 60).value_or(found->second);
}

std::optional<double> lengthTagM(const Tags &tags, std::string_view key, double minM, double maxM)
{
    const std::optional<double> valueM = tags.has(key) ? parseLengthM(tags[key]) : std::nullopt;
    return valueM && *valueM >= minM && *valueM <= maxM ? valueM : std::nullopt;
}

} // namespace osm
