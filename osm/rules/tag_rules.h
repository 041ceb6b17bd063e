#pragma once

#include "osm/model/tags.h"

#include <optional>

namespace osm {

bool hasOnlyKeys(const Tags &tags, std::initializer_list<std::string_view> keys);

bool isBuilding(const Tags &tags);
bool isBuildingOrRoad(const Tags &tags);
bool hasShore(const Tags &tags);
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

} // namespace osm
