#pragma once

#include "osm/geometry/polygon.h"
#include "osm/model/osm_id.h"
#include "osm/model/tags.h"

#include "osm/model/address.h"
#include <QStringList>

namespace osm {

/// What a tag makes of a place.
struct PlaceType {
    std::string_view key;
    std::string_view value; ///< empty for any
    /// Its name, then other words for it, with "|" between. Untranslated, in the context "places".
    const char *words = nullptr;
    double fame = 0;
    bool needsName = false; ///< there are too many without one
};

/// The most telling one; null if none fits.
const PlaceType *placeTypeOf(const Tags &tags);

/// Zero for what is no sight. The world's interest shows in links and translated names.
double fameOf(const Tags &tags);

/// Something that can be searched for.
struct Place {
    enum class Kind { Street, Address, Named };

    OsmId id;
    Kind kind = Kind::Named;
    QString name; ///< may be empty if it has a type
    Vec2 position;
    Box bounds;
    const PlaceType *type = nullptr;
    double fame = 0;
    Address address; ///< may be empty

    /// What it is, in the user's language, such as "Cathedral".
    QString kindText() const;
    QString title() const { return name.isEmpty() ? kindText() : name; }
};

} // namespace osm
