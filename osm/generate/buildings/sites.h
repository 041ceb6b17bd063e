#pragma once

#include "osm/model/clip.h"
#include "osm/rules/building_type.h"
#include "osm/rules/looks.h"
#include "osm/rules/measures.h"

namespace osm::buildings {

/// An outline or a part as it is mapped. It points into the clip.
struct Mapped {
    OsmId id;
    const Tags *tags = nullptr;
    Polygons polygons;
    Box bounds;
    double areaM2 = 0;
    const BuildingType *type = nullptr;
    Measures measures;
    Looks looks;
    std::vector<Problem> problems;
};

/// One building as it is mapped. A part with no outline is its own outline.
struct Site {
    Mapped outline;
    std::vector<Mapped> parts;
    const Polygon *pitch = nullptr; ///< the nearest, if it is a stadium or a grandstand
};

bool isPart(const Tags &tags);
bool isOutline(const Tags &tags);
/// Of the area of a part that belongs to it.
constexpr double leastOutlineShare = 0.7;

/// The buildings that touch a box, by id.
std::vector<Site> findSites(const Clip &clip, const Box &box);

/// 0 if the boxes touch.
double gapBetween(const Box &a, const Box &b);

} // namespace osm::buildings
