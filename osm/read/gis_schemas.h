#pragma once

#include "osm/model/tags.h"

namespace osm::reading {

/// How a layer that does not use OpenStreetMap's tags says what its features are: as Geofabrik's
/// shapefiles do, as Overture does, or as footprints with a height.
class GisLayout {
public:
    /// Takes the keys of the layer's columns.
    explicit GisLayout(std::vector<std::string> keys);

    /// `dimension` is 0 for a point, 1 for a line and 2 for an area.
    Tags toOsmTags(Tags columns, int dimension) const;

private:
    bool m_isGeofabrik;
    bool m_isOverture;
    bool m_holdsFootprints;
};

} // namespace osm::reading
