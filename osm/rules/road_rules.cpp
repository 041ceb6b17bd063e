#include "osm/rules/road_rules.h"

#include <QStringList>

namespace osm {
namespace {

using enum Access;
using Flow = WayRules::Flow;
using AccessTable = std::map<std::string_view, PerTravel<Access>>;

/// The keys that speak of each way of traveling, the most specific first.
const std::map<Travel, std::vector<std::string>> modeKeys{
    {Travel::Car, {"motorcar", "motor_vehicle", "vehicle"}},
    {Travel::Bike, {"bicycle", "vehicle"}},
    {Travel::Foot, {"foot"}},
};

/// Car, bike and foot. Any other highway is closed to all.
const AccessTable highwayAccess{
    {"motorway", {Open, Closed, Closed}},   {"motorway_link", {Open, Closed, Closed}},
    {"trunk", {Open, Limited, Limited}},    {"trunk_link", {Open, Limited, Limited}},
    {"primary", {Open, Open, Open}},        {"primary_link", {Open, Open, Open}},
    {"secondary", {Open, Open, Open}},      {"secondary_link", {Open, Open, Open}},
    {"tertiary", {Open, Open, Open}},       {"tertiary_link", {Open, Open, Open}},
    {"unclassified", {Open, Open, Open}},   {"residential", {Open, Open, Open}},
    {"living_street", {Open, Open, Open}},  {"road", {Open, Open, Open}},
    {"service", {Open, Open, Open}},        {"track", {Limited, Open, Open}},
    {"cycleway", {Closed, Open, Limited}},  {"path", {Closed, Open, Open}},
    {"pedestrian", {Closed, Closed, Open}}, {"footway", {Closed, Closed, Open}},
    {"steps", {Closed, Closed, Open}},      {"bridleway", {Closed, Closed, Limited}},
};

/// Any other barrier, such as a bollard or a chain, stops cars alone.
const AccessTable barrierKinds{
    {"no", {Open, Open, Open}},
    {"entrance", {Open, Open, Open}},
    {"cattle_grid", {Open, Open, Open}},
    {"toll_booth", {Open, Open, Open}},
    {"border_control", {Open, Open, Open}},
    {"height_restrictor", {Open, Open, Open}},
    {"sally_port", {Open, Open, Open}},
    {"arch", {Open, Open, Open}},
    {"kerb", {Limited, Open, Open}},
    {"gate", {Limited, Limited, Limited}},
    {"sliding_gate", {Limited, Limited, Limited}},
    {"lift_gate", {Limited, Open, Open}},
    {"swing_gate", {Limited, Open, Open}},
    {"stile", {Closed, Closed, Open}},
    {"turnstile", {Closed, Closed, Limited}},
    {"full-height_turnstile", {Closed, Closed, Limited}},
    {"kissing_gate", {Closed, Closed, Open}},
    {"wall", {Closed, Closed, Closed}},
    {"fence", {Closed, Closed, Closed}},
    {"hedge", {Closed, Closed, Closed}},
};

/// Any other value, such as "private" or "delivery", closes the way.
const std::map<std::string_view, Access> accessValues{
    {"yes", Open},    {"designated", Open}, {"permissive", Open},     {"official", Open},
    {"public", Open}, {"unknown", Limited}, {"destination", Limited}, {"discouraged", Limited},
};

const std::map<std::string_view, Flow> onewayValues{
    {"yes", Flow::Forward}, {"true", Flow::Forward},     {"1", Flow::Forward},
    {"-1", Flow::Backward}, {"reverse", Flow::Backward}, {"no", Flow::Both},
    {"false", Flow::Both},  {"0", Flow::Both},
};

template <typename Value>
Value entryOr(const std::map<std::string_view, Value> &table, std::string_view key, Value fallback)
{
    const auto entry = table.find(key);
    return entry == table.end() ? fallback : entry->second;
}

/// The value of the most specific key that is present, such as "oneway:bicycle".
std::string_view modeValue(const Tags &tags, Travel travel, const std::string &prefix = {},
                           const std::string &suffix = {})
{
    for (const std::string &mode : modeKeys.at(travel)) {
        const std::string_view value = tags[std::string(prefix).append(mode).append(suffix)];
        if (!value.empty())
            return value;
    }
    return {};
}

/// The general `access` key only narrows: access=yes lets no car onto a footway.
Access taggedAccess(const Tags &tags, Travel travel, Access usual)
{
    if (const std::string_view value = modeValue(tags, travel); !value.empty())
        return entryOr(accessValues, value, Closed);
    return tags.has("access") ? std::min(usual, entryOr(accessValues, tags["access"], Closed))
                              : usual;
}

bool isRoundaboutWay(const Tags &tags)
{
    return tags.isAnyOf("junction", {"roundabout", "circular"});
}

bool hasContraflowLane(const Tags &tags)
{
    return std::ranges::any_of(std::array{"cycleway", "cycleway:left", "cycleway:right"},
                               [&](const char *key) { return tags[key].starts_with("opposite"); });
}

Flow taggedFlow(const Tags &tags, Travel travel)
{
    if (const std::string_view value = modeValue(tags, travel, "oneway:"); !value.empty())
        return entryOr(onewayValues, value, Flow::Both);
    if (modeValue(tags, travel, {}, ":backward") == "no")
        return Flow::Forward;
    if (travel == Travel::Foot || (travel == Travel::Bike && hasContraflowLane(tags)))
        return Flow::Both;
    const bool isImplied =
        isRoundaboutWay(tags) || tags.isAnyOf("highway", {"motorway", "motorway_link"});
    return entryOr(onewayValues, tags["oneway"], isImplied ? Flow::Forward : Flow::Both);
}

Access wayAccess(const Tags &tags, Travel travel)
{
    const auto kind = highwayAccess.find(tags["highway"]);
    if (kind == highwayAccess.end())
        return Closed;
    Access usual = kind->second[travel];
    if (travel != Travel::Car && tags.isSet("motorroad"))
        usual = Closed;
    if (travel == Travel::Foot)
        return taggedAccess(tags, travel, usual);
    // The direction of a reversible road depends on the hour, which a tour does not know.
    if (tags["oneway"] == "reversible" || tags["service"] == "emergency_access")
        return Closed;
    const Access access = taggedAccess(tags, travel, usual);
    // A footway or square that admits some cars is still no street to drive through.
    if (travel == Travel::Car && usual == Closed && access != Open)
        return Closed;
    const bool isPartTime =
        !modeValue(tags, travel, {}, ":conditional").empty() || tags.has("access:conditional");
    return isPartTime || usual == Closed ? std::min(access, Limited) : access;
}

std::string_view restrictionValue(const Tags &tags, Travel travel)
{
    if (const std::string_view value = modeValue(tags, travel, "restriction:"); !value.empty())
        return value;
    const bool isExcepted = std::ranges::any_of(modeKeys.at(travel), [&](const std::string &mode) {
        return tags.text("except").remove(' ').split(';').contains(QString::fromStdString(mode));
    });
    // The older way to name a mode, as in type=restriction:hgv.
    const bool isForThisMode =
        std::ranges::any_of(modeKeys.at(travel), [&](const std::string &mode) {
            return tags["type"] == "restriction:" + mode;
        });
    const bool isForOneMode =
        tags["type"].starts_with("restriction:") && tags["type"] != "restriction:conditional";
    if (isExcepted || (!isForThisMode && (isForOneMode || travel == Travel::Foot)))
        return {};
    return tags.has("restriction") ? tags["restriction"] : tags["restriction:conditional"];
}

} // namespace

WayRules wayRules(const Tags &tags)
{
    WayRules rules;
    for (const auto &[travel, keys] : modeKeys) {
        rules.access[travel] = wayAccess(tags, travel);
        rules.flow[travel] = taggedFlow(tags, travel);
    }
    if (tags.isAnyOf("driving_side", {"left", "right"}))
        rules.side = tags["driving_side"] == "left" ? Side::Left : Side::Right;
    rules.isRoundabout = isRoundaboutWay(tags);
    rules.isAisle = tags.isAnyOf("service", {"parking_aisle", "driveway", "drive-through"});
    rules.isSidewalk = tags.isAnyOf("footway", {"sidewalk", "crossing", "traffic_island"});
    rules.hasSeparateSidewalks = std::ranges::any_of(
        std::array{"sidewalk", "sidewalk:both", "sidewalk:left", "sidewalk:right"},
        [&](const char *key) { return tags[key] == "separate"; });
    return rules;
}

std::optional<PerTravel<Access>> barrierAccess(const Tags &tags)
{
    if (!tags.has("barrier"))
        return {};
    PerTravel<Access> access = entryOr(barrierKinds, tags["barrier"], {Closed, Open, Open});
    for (const auto &[travel, keys] : modeKeys) {
        access[travel] =
            taggedAccess(tags, travel, tags["locked"] == "yes" ? Closed : access[travel]);
    }
    if (access.values == std::array{Open, Open, Open})
        return {};
    return access;
}

std::vector<TurnRestriction> turnRestrictions(const RestrictionFeature &feature)
{
    std::vector<TurnRestriction> restrictions;
    for (const auto &[travel, keys] : modeKeys) {
        const std::string_view value = restrictionValue(feature.tags, travel);
        const bool isOnly = value.starts_with("only_");
        if ((isOnly || value.starts_with("no_")) && !value.ends_with("_on_red")) {
            restrictions.push_back({travel, isOnly, feature.fromWays, feature.viaNode,
                                    feature.viaWays, feature.toWays});
        }
    }
    return restrictions;
}

} // namespace osm
