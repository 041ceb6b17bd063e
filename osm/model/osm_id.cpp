#include "osm/model/osm_id.h"

#include <array>

namespace osm {

QString OsmId::toString() const
{
    constexpr std::array names{"node/", "way/", "relation/", "feature/"};
    return names[std::size_t(type)] + QString::number(number);
}

QString OsmId::url() const
{
    if (type == Type::Feature || number <= 0)
        return {};
    return "https://www.openstreetmap.org/" + toString();
}

} // namespace osm
