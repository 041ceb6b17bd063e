#pragma once

#include "osm/model/building.h"
#include "osm/model/problem.h"
#include "osm/model/tags.h"

#include <optional>

namespace osm::buildings {

/// The materials and colors that an object's tags give. The colors are tamed.
struct Looks {
    std::optional<WallMaterial> wallMaterial;
    std::optional<QRgb> wallColor;
    std::optional<RoofMaterial> roofMaterial;
    std::optional<QRgb> roofColor;
    std::optional<FacadeFamily> family;
};

/// From `start_date` or `building:architecture`; of a span or a century, roughly.
std::optional<int> yearBuilt(const Tags &tags);

/// Adds a problem for each color or facade that it cannot read.
Looks readLooks(OsmId id, const Tags &tags, std::vector<Problem> &problems);

/// Also reads what CSS lacks: "light_brown", and blends such as "yellow-brown". It is not tamed.
std::optional<QRgb> colorNamed(std::string_view name);

/// Mappers write "red" for brick. Keeps the hue, and takes the rest toward real paint and stone.
QRgb tamed(QRgb color);

} // namespace osm::buildings
