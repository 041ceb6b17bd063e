#include "osm/model/place.h"

#include <QCoreApplication>

namespace osm {
namespace {

constexpr PlaceType placeTypes[]{
    {"building", "cathedral", QT_TRANSLATE_NOOP("places", "Cathedral|church"), 5},
    {"building", "palace", QT_TRANSLATE_NOOP("places", "Palace"), 4},
    {"building", "castle", QT_TRANSLATE_NOOP("places", "Castle|palace"), 4},
    {"historic", "castle", QT_TRANSLATE_NOOP("places", "Castle|palace"), 4},
    {"amenity", "townhall", QT_TRANSLATE_NOOP("places", "Town hall|city hall"), 4},
    {"tourism", "museum", QT_TRANSLATE_NOOP("places", "Museum"), 3},
    {"building", "church", QT_TRANSLATE_NOOP("places", "Church"), 3},
    {"building", "chapel", QT_TRANSLATE_NOOP("places", "Chapel|church")},
    {"building", "mosque", QT_TRANSLATE_NOOP("places", "Mosque")},
    {"building", "synagogue", QT_TRANSLATE_NOOP("places", "Synagogue")},
    {"building", "temple", QT_TRANSLATE_NOOP("places", "Temple")},
    {"amenity", "place_of_worship", QT_TRANSLATE_NOOP("places", "Place of worship"), 3},
    {"building", "train_station",
     QT_TRANSLATE_NOOP("places", "Station|railway station|train station"), 3},
    {"railway", "station", QT_TRANSLATE_NOOP("places", "Station|railway station|train station")},
    {"railway", "halt", QT_TRANSLATE_NOOP("places", "Station|railway station|train station")},
    {"railway", "tram_stop", QT_TRANSLATE_NOOP("places", "Tram stop")},
    {"highway", "bus_stop", QT_TRANSLATE_NOOP("places", "Bus stop")},
    {"amenity", "ferry_terminal", QT_TRANSLATE_NOOP("places", "Ferry")},
    {"man_made", "lighthouse", QT_TRANSLATE_NOOP("places", "Lighthouse"), 3},
    {"man_made", "tower", QT_TRANSLATE_NOOP("places", "Tower"), 3, true},
    {"man_made", "windmill", QT_TRANSLATE_NOOP("places", "Windmill")},
    {"man_made", "bridge", QT_TRANSLATE_NOOP("places", "Bridge"), 0, true},
    {"amenity", "theatre", QT_TRANSLATE_NOOP("places", "Theater|theatre|opera"), 2},
    {"historic", "monument", QT_TRANSLATE_NOOP("places", "Monument"), 2},
    {"historic", "memorial", QT_TRANSLATE_NOOP("places", "Memorial|monument"), 0, true},
    {"historic", "ruins", QT_TRANSLATE_NOOP("places", "Ruins"), 2},
    {"historic", "city_gate", QT_TRANSLATE_NOOP("places", "City gate"), 2},
    {"place", "square", QT_TRANSLATE_NOOP("places", "Square"), 1},
    {"amenity", "marketplace", QT_TRANSLATE_NOOP("places", "Market")},
    {"leisure", "park", QT_TRANSLATE_NOOP("places", "Park")},
    {"leisure", "garden", QT_TRANSLATE_NOOP("places", "Garden|park"), 0, true},
    {"leisure", "playground", QT_TRANSLATE_NOOP("places", "Playground")},
    {"leisure", "stadium", QT_TRANSLATE_NOOP("places", "Stadium")},
    {"leisure", "sports_centre", QT_TRANSLATE_NOOP("places", "Sports center|sports centre")},
    {"landuse", "cemetery", QT_TRANSLATE_NOOP("places", "Cemetery|graveyard")},
    {"natural", "beach", QT_TRANSLATE_NOOP("places", "Beach")},
    {"natural", "peak", QT_TRANSLATE_NOOP("places", "Peak|mountain|summit")},
    {"tourism", "viewpoint", QT_TRANSLATE_NOOP("places", "Viewpoint")},
    {"amenity", "fountain", QT_TRANSLATE_NOOP("places", "Fountain")},
    {"amenity", "university", QT_TRANSLATE_NOOP("places", "University"), 0, true},
    {"amenity", "school", QT_TRANSLATE_NOOP("places", "School")},
    {"amenity", "kindergarten", QT_TRANSLATE_NOOP("places", "Kindergarten|preschool")},
    {"amenity", "library", QT_TRANSLATE_NOOP("places", "Library")},
    {"amenity", "hospital", QT_TRANSLATE_NOOP("places", "Hospital")},
    {"amenity", "pharmacy", QT_TRANSLATE_NOOP("places", "Pharmacy")},
    {"amenity", "cinema", QT_TRANSLATE_NOOP("places", "Cinema")},
    {"tourism", "hotel", QT_TRANSLATE_NOOP("places", "Hotel")},
    {"amenity", "restaurant", QT_TRANSLATE_NOOP("places", "Restaurant")},
    {"amenity", "cafe", QT_TRANSLATE_NOOP("places", "Café")},
    {"amenity", "pub", QT_TRANSLATE_NOOP("places", "Pub|bar")},
    {"amenity", "bar", QT_TRANSLATE_NOOP("places", "Pub|bar")},
    {"shop", "supermarket", QT_TRANSLATE_NOOP("places", "Supermarket|shop")},
    {"shop", "", QT_TRANSLATE_NOOP("places", "Shop"), 0, true},
    {"tourism", "attraction", QT_TRANSLATE_NOOP("places", "Sight|attraction"), 4, true},
    {"heritage", "", QT_TRANSLATE_NOOP("places", "Listed building"), 1, true},
    {"building", "", QT_TRANSLATE_NOOP("places", "Building"), 0, true},
};

bool fits(const PlaceType &type, const Tags &tags)
{
    return type.value.empty() ? tags.isSet(type.key) : tags[type.key] == type.value;
}

} // namespace

const PlaceType *placeTypeOf(const Tags &tags)
{
    const auto *type =
        std::ranges::find_if(placeTypes, [&](const PlaceType &row) { return fits(row, tags); });
    return type == std::end(placeTypes) ? nullptr : type;
}

double fameOf(const Tags &tags)
{
    double points = 0;
    for (const PlaceType &type : placeTypes) {
        if (type.fame > points && fits(type, tags))
            points = type.fame;
    }
    if (points == 0)
        return 0;
    const auto translations = std::ranges::count_if(
        tags.pairs, [](const auto &pair) { return pair.first.starts_with("name:"); });
    return points + (tags.has("wikidata") || tags.has("wikipedia") ? 2 : 0)
           + std::sqrt(double(translations));
}

QString Place::kindText() const
{
    constexpr std::array kinds{QT_TRANSLATE_NOOP("places", "Street"),
                               QT_TRANSLATE_NOOP("places", "Address"),
                               QT_TRANSLATE_NOOP("places", "Place")};
    return QCoreApplication::translate("places", type ? type->words : kinds[std::size_t(kind)])
        .section('|', 0, 0);
}

} // namespace osm
