#include "osm/model/address.h"

namespace osm {

Address Address::of(const Tags &tags)
{
    if (!tags.has("addr:housenumber"))
        return {};
    return {tags.text(tags.has("addr:street") ? "addr:street" : "addr:place"),
            tags.text("addr:housenumber"), tags.text("addr:postcode"), tags.text("addr:city")};
}

} // namespace osm
