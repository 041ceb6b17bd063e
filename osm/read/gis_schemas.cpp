#include "osm/read/gis_schemas.h"

#include "osm/model/tag_values.h"
#include "osm/rules/tag_rules.h"

#include <QJsonDocument>
#include <QJsonValue>
#include <array>

namespace osm::reading {
namespace {

/// Other names for the tags of a building.
constexpr auto buildingColumns = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"height", "height"},
    {"building:height", "height"},
    {"height_m", "height"},
    {"building:levels", "building:levels"},
    {"num_floors", "building:levels"},
    {"floors", "building:levels"},
    {"levels", "building:levels"},
    {"stories", "building:levels"},
    {"storeys", "building:levels"},
    {"min_floor", "building:min_level"},
    {"facade_color", "building:colour"},
    {"facade_material", "building:material"},
    {"roof:color", "roof:colour"},
});

/// The key that a value of Geofabrik's `fclass` belongs to, by the shape that it is on.
struct GeofabrikClass {
    int dimension;
    std::string_view key;
    std::string_view values;
};
constexpr GeofabrikClass geofabrikClasses[] = {
    {0, "place", " city town village hamlet suburb locality "},
    {0, "natural", " tree peak "},
    {0, "highway", " street_lamp traffic_signals crossing mini_roundabout bus_stop stop "},
    {1, "railway",
     " rail light_rail subway tram monorail narrow_gauge miniature_railway funicular rack "},
    {1, "waterway", " river stream canal drain "},
    {1, "natural", " coastline "},
    {2, "natural", " water wetland beach scrub heath "},
    {2, "waterway", " riverbank dock "},
    {2, "landuse",
     " forest residential industrial commercial retail cemetery allotments meadow "
     "recreation_ground quarry orchard vineyard grass farmland farmyard reservoir "},
    {2, "leisure", " park pitch playground dog_park golf_course swimming_pool track "},
    {2, "amenity", " parking school university hospital fountain marketplace "},
    {2, "man_made", " pier "},
};

void setTag(Tags &tags, std::string_view key, std::string value)
{
    std::erase_if(tags.pairs, [&](const auto &tag) { return tag.first == key; });
    if (!value.empty())
        tags.pairs.emplace_back(key, std::move(value));
}

std::string takeTag(Tags &tags, std::string_view key)
{
    std::string value(tags[key]);
    setTag(tags, key, {});
    return value;
}

void readGeofabrik(Tags &tags, int dimension)
{
    std::string kind = takeTag(tags, "fclass");
    if (kind == "building") {
        const std::string type = takeTag(tags, "type");
        return setTag(tags, "building", type.empty() ? "yes" : type);
    }
    // Its F for forward and T for reverse have been taken for false and true.
    const std::string oneway = takeTag(tags, "oneway");
    setTag(tags, "oneway", oneway == "no" ? "yes" : (oneway == "yes" ? "-1" : ""));
    for (const char *key : {"layer", "maxspeed", "width", "population"}) {
        if (tags[key] == "0")
            setTag(tags, key, {});
    }
    if (dimension == 2 && kind == "river")
        kind = "riverbank";
    for (const auto &[shape, key, values] : geofabrikClasses) {
        if (shape == dimension && values.find(' ' + kind + ' ') != std::string_view::npos)
            return setTag(tags, key, kind);
    }
    if (dimension == 1)
        setTag(tags, "highway",
               kind.starts_with("track") ? "track" : (kind == "unknown" ? "road" : kind));
    else
        setTag(tags, "amenity", kind); // never drawn, but its name can be searched for
}

void readOverture(Tags &tags, int dimension, bool isBuilding)
{
    const std::string subtype = takeTag(tags, "subtype");
    const std::string kind = takeTag(tags, "class");
    const QJsonDocument names =
        QJsonDocument::fromJson(QByteArray::fromStdString(takeTag(tags, "names")));
    if (!tags.has("name"))
        setTag(tags, "name",
               tags.has("names.primary") ? takeTag(tags, "names.primary")
                                         : names["primary"].toString().toStdString());
    if (dimension == 1 && subtype == "road")
        setTag(tags, "highway", kind.empty() || kind == "unknown" ? "road" : kind);
    if (dimension == 1 && subtype == "rail")
        setTag(tags, "railway", kind == "tram" || kind == "subway" ? kind : "rail");
    if (dimension != 2 || !isBuilding)
        return;
    if (tags.has("building:id"))
        setTag(tags, "building:part", "yes");
    else
        setTag(tags, "building", !kind.empty() ? kind : (!subtype.empty() ? subtype : "yes"));
    if (tags.isSet("is_underground"))
        setTag(tags, "location", "underground");
    // Overture gives the bearing of the ridge, and OpenStreetMap that of the slope.
    if (const auto ridgeDeg = parseNumber(tags["roof:direction"]))
        setTag(tags, "roof:direction", std::to_string(std::lround(*ridgeDeg + 90) % 360));
}

void renameBuildingColumns(Tags &tags)
{
    for (const auto &[column, key] : buildingColumns) {
        if (column != key && tags.has(column) && !tags.has(key))
            setTag(tags, key, takeTag(tags, column));
    }
    // Publishers write 0 or -1 for what they could not measure.
    for (const char *key : {"height", "building:levels"}) {
        if (const auto number = parseNumber(tags[key]); number && *number <= 0)
            setTag(tags, key, {});
    }
}

} // namespace

GisLayout::GisLayout(std::vector<std::string> keys)
{
    const auto has = [&](std::string_view key) { return std::ranges::count(keys, key) > 0; };
    m_isGeofabrik = has("fclass");
    m_isOverture = has("subtype") || has("num_floors") || has("has_parts") || has("building:id");
    m_holdsFootprints =
        !has("building")
        && (has("has_parts") || std::ranges::any_of(buildingColumns, has, [](const auto &row) {
                return row.first;
            }));
}

Tags GisLayout::toOsmTags(Tags columns, int dimension) const
{
    Tags tags = std::move(columns);
    if (saysWhatItIs(tags))
        return tags;
    const bool hasHeight =
        std::ranges::any_of(buildingColumns, [&](const auto &row) { return tags.has(row.first); });
    const bool isFootprint = dimension == 2 && (m_holdsFootprints || hasHeight);
    if (m_isGeofabrik && tags.has("fclass"))
        readGeofabrik(tags, dimension);
    else if (m_isOverture)
        readOverture(tags, dimension, isFootprint);
    else if (isFootprint)
        setTag(tags, "building", "yes");
    if (isBuilding(tags))
        renameBuildingColumns(tags);
    return tags;
}

} // namespace osm::reading
