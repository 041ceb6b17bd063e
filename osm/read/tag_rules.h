#pragma once

#include "osm/read/elements.h"

namespace osm::reading {

bool hasOnlyKeys(const Tags &tags, std::initializer_list<std::string_view> keys);

bool isBuilding(const Tags &tags);
bool isBuildingOrRoad(const Tags &tags);
bool isWater(const Tags &tags);
bool isCoastline(const Tags &tags);

bool isDrawable(const Tags &tags);

/// Whether it has one of OpenStreetMap's main keys, even one that is not drawn.
bool saysWhatItIs(const Tags &tags);

/// Whether a closed way with these tags stands for what it encloses.
bool describesArea(const Tags &tags);

/// Whether a closed way with these tags is a line, perhaps besides: a path around a lawn is both.
bool describesLine(const Tags &tags);

/// The lower, the more important; nothing for what is no named settlement.
std::optional<int> settlementRank(const Tags &tags);

/// Other relations, such as routes and boundaries, draw nothing and can be huge.
bool isUseful(const Relation &relation);

} // namespace osm::reading
