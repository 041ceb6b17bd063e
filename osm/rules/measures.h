#pragma once

#include "osm/model/building.h"
#include "osm/model/problem.h"
#include "osm/model/tags.h"

#include <optional>

namespace osm::buildings {

constexpr double levelHeightM = 3;

struct Height {
    double meters = 0;
    bool isOfWalls = false; ///< the roof comes on top
    HeightSource source = HeightSource::Default;
};

/// The numbers that an object's tags give, where they are usable.
struct Measures {
    std::optional<double> heightM;
    std::optional<double> levels;
    double minHeightM = 0;
    std::optional<double> roofHeightM;
    std::optional<double> roofAngleDeg;
    std::optional<double> roofLevels;
    std::optional<double> roofDirectionDeg;

    std::optional<Height> height() const;
};

/// Adds a problem for each value that it cannot use.
Measures readMeasures(OsmId id, const Tags &tags, std::vector<Problem> &problems);

/// The first of a key's spellings that is present, or else the last.
std::string_view firstKey(const Tags &tags, std::initializer_list<std::string_view> keys);

/// Such as "height=tall".
QString tagText(const Tags &tags, std::string_view key);

} // namespace osm::buildings
