#include "osm/rules/building_type.h"

#include "osm/model/tag_values.h"

#include <unordered_map>

namespace osm::buildings {
namespace {

struct TypeRow {
    std::vector<std::string_view> values;
    BuildingType type;
};

using TypeTable = std::unordered_map<std::string_view, BuildingType>;

TypeTable tableOf(const std::vector<TypeRow> &rows)
{
    TypeTable table;
    for (const auto &[values, type] : rows) {
        for (const std::string_view value : values)
            table.emplace(value, type);
    }
    return table;
}

const TypeTable &buildingTypes()
{
    using enum BuildingUse;
    using enum BuildingType::Sizing;
    using enum RoofShape;
    using enum WallMaterial;
    using Form = Volume::Form;
    using Family = FacadeFamily;
    static const TypeTable table = tableOf({
        {{"house", "detached", "semidetached_house", "semi", "villa", "farm"}, {House, Fixed, 7.5}},
        {{"terrace"}, {House, AtLeast, 7.5}},
        {{"bungalow", "cabin"}, {House, Fixed, 5}},
        {{"static_caravan", "ger"}, {House, Fixed, 3.2}},
        {{"houseboat"}, {Monument, Fixed, 3.2, Flat, Wood, Form::Boat}},
        {{"ship", "boat"}, {Monument, Fixed, 8, Flat, Metal, Form::Boat}},
        {{"construction"}, {Flats, Unknown, 7.5, Flat, Concrete, Form::Site}},
        {{"apartments", "flats", "dormitory", "hotel"}, {Flats, AtLeast, 14}},
        {{"office", "offices"}, {Office, AtLeast, 14}},
        {{"commercial"}, {Office, AtLeast, 9}},
        {{"retail"}, {Office, AtLeast, 6}},
        {{"supermarket"}, {Industry, Fixed, 6, Flat}},
        {{"parking"}, {Industry, Fixed, 12, Flat, Concrete}},
        {{"industrial", "warehouse", "factory", "manufacture"}, {Industry, Fixed, 8}},
        {{"hangar", "sports_hall", "sports_centre", "riding_hall"}, {Industry, Fixed, 9}},
        {{"stadium"}, {Industry, Fixed, 14, Flat, Concrete, Form::Stands}},
        {{"grandstand"}, {Industry, Fixed, 7, Flat, Concrete, Form::Stands}},
        {{"barn", "stable", "cowshed", "sty", "farm_auxiliary"},
         {Shed, Fixed, 6.5, Gabled, Wood, Form::Walled, false, Family::Farm}},
        {{"greenhouse", "glasshouse", "conservatory"}, {Shed, Fixed, 3.8, Gabled, Glass}},
        {{"garage", "shed", "hut", "boathouse", "allotment_house", "outbuilding"},
         {Shed, Fixed, 3.4}},
        {{"garages", "kiosk", "toilets", "container", "service", "guardhouse", "shelter"},
         {Shed, Fixed, 3, Flat}},
        {{"ruins", "collapsed"}, {Monument, Fixed, 4, Flat, Stone}},
        {{"bunker"}, {Monument, Fixed, 4, Flat, Concrete, Form::Walled, true}},
        {{"viaduct", "wall"}, {Monument, Fixed, 5, Flat, Brick}},
        {{"school", "college"}, {Flats, AtLeast, 9}},
        {{"hospital"}, {Civic, AtLeast, 13, {}, {}, Form::Walled, false, Family::Office}},
        {{"train_station", "transportation", "fire_station"}, {Civic, AtLeast, 9}},
        {{"kindergarten"}, {House, Fixed, 5.5}},
        {{"public", "civic", "government", "townhall", "university", "museum", "library", "theatre",
          "embassy", "palace"},
         {Civic, AtLeast, 13}},
        {{"castle"}, {Civic, AtLeast, 16, Hipped, Stone}},
        {{"chapel", "shrine"}, {Church, Fixed, 9, Gabled}},
        {{"church"}, {Church, AtLeast, 17, Gabled}},
        {{"cathedral", "basilica"}, {Church, AtLeast, 28, Gabled, Stone}},
        {{"mosque", "synagogue", "temple", "monastery", "religious"}, {Church, AtLeast, 13}},
        {{"bridge"}, {Office, Unknown, 7.5, Flat}},
        {{"tower", "bell_tower"}, {Monument, AtLeast, 22}},
        {{"transformer_tower"}, {Shed, Fixed, 8, Pyramidal}},
        {{"roof", "canopy"}, {Shed, Fixed, 5, Flat, Metal, Form::Canopy}},
        {{"carport"}, {Shed, Fixed, 2.8, Flat, Wood, Form::Canopy}},
    });
    return table;
}

const TypeTable &structureTypes()
{
    using enum BuildingUse;
    using enum BuildingType::Sizing;
    using enum RoofShape;
    using enum WallMaterial;
    static const TypeTable table = tableOf({
        {{"tower", "campanile"}, {Monument, Fixed, 22, {}, Stone}},
        {{"communications_tower", "cooling_tower"},
         {Monument, Fixed, 60, Flat, Concrete, Volume::Form::Walled, true}},
        {{"chimney"}, {Monument, Fixed, 25, Flat, Brick, Volume::Form::Walled, true}},
        {{"water_tower"}, {Monument, Fixed, 25, Cone, Brick}},
        {{"lighthouse"}, {Monument, Fixed, 18, Dome, Plaster}},
        {{"obelisk"}, {Monument, Fixed, 15, Pyramidal, Stone, Volume::Form::Walled, true}},
        {{"silo"}, {Monument, Fixed, 16, Flat, Metal, Volume::Form::Walled, true}},
        {{"storage_tank", "gasometer"},
         {Monument, Fixed, 8, Flat, Metal, Volume::Form::Walled, true}},
    });
    return table;
}

} // namespace

const BuildingType &typeOf(const Tags &tags, double footprintM2)
{
    static const BuildingType unknown;
    // Car parks are often mapped as building=garage, which is meant for a single car.
    if (tags["building"] == "garage"
        && (tags["parking"] == "multi-storey" || parseNumber(tags["capacity"]) >= 100))
        return buildingTypes().at("parking");
    for (const char *key : {"building:part", "building", "man_made"}) {
        for (const TypeTable *table : {&buildingTypes(), &structureTypes()}) {
            const bool isOverruled = table == &buildingTypes() && isStructure(tags);
            if (const auto found = table->find(tags[key]); found != table->end() && !isOverruled)
                return found->second;
        }
    }
    if (tags["amenity"] == "place_of_worship")
        return buildingTypes().at("religious");
    // A village's museum or town hall is a house like its neighbors.
    constexpr double smallestCivicM2 = 800;
    if (footprintM2 >= smallestCivicM2
        && (tags["tourism"] == "museum"
            || tags.isAnyOf("amenity", {"theatre", "townhall", "university", "hospital"})))
        return buildingTypes().at("civic");
    return tags["amenity"] == "shelter" ? buildingTypes().at("shelter") : unknown;
}

bool isStructure(const Tags &tags)
{
    // On a church or an office, man_made=tower speaks of only a part of it.
    return structureTypes().contains(tags["man_made"])
           && (!buildingTypes().contains(tags["building"]) || tags["building"] == "tower");
}

bool isRuin(const Tags &tags)
{
    // A ruin that is still of historic note may have been roofed again.
    return tags.isAnyOf("building", {"ruins", "collapsed"}) || tags.isSet("ruins")
           || (tags["historic"] == "ruins" && !tags.has("roof:shape") && tags["ruins"] != "no");
}

bool isOutOfSight(const Tags &tags)
{
    const bool isInBasement =
        (tags["level"].starts_with('-') && tags["level"].find(';') == std::string_view::npos)
        || tags["tunnel"] == "yes"
        || (tags["building:levels"] == "0" && tags.has("building:levels:underground"));
    const bool hasHeight =
        tags.has("height") || (tags.has("building:levels") && tags["building:levels"] != "0");
    return (isInBasement && !hasHeight) || tags.isAnyOf("location", {"underground", "underwater"})
           || tags.isAnyOf("building",
                           {"demolished", "destroyed", "razed", "proposed", "underground"});
}

bool isShop(const Tags &tags)
{
    return tags.isSet("shop") || tags.isAnyOf("building", {"retail", "supermarket", "kiosk"})
           || tags.isAnyOf("amenity", {"cafe", "restaurant", "bar", "pub", "fast_food", "ice_cream",
                                       "pharmacy", "bank"});
}

} // namespace osm::buildings
