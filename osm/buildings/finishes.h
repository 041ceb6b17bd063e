#pragma once

#include "osm/buildings/climate.h"
#include "osm/buildings/draft.h"

namespace osm::buildings {

/// Gives walls and roofs their materials and colors: from the tags, else by the building's id.
void addFinishes(Draft &draft, Climate climate);

/// Mappers write "red" for brick. Keeps the hue, and takes the rest toward real paint and stone.
QRgb tamed(QRgb color);

} // namespace osm::buildings
