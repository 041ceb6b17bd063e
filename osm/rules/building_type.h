#pragma once

#include "osm/model/building.h"
#include "osm/model/tags.h"

#include <optional>

namespace osm::buildings {

/// What a value of building=*, building:part=* or man_made=* says about a building.
struct BuildingType {
    enum class Sizing {
        Unknown, ///< its neighbors decide
        AtLeast, ///< taller neighbors raise it
        Fixed,
    };

    std::optional<BuildingUse> use;
    Sizing sizing = Sizing::Unknown;
    double heightM = 7.5; ///< roof included
    std::optional<RoofShape> roof;
    std::optional<WallMaterial> material;
    Volume::Form form = Volume::Form::Walled;
    bool isBlind = false; ///< without windows
    std::optional<FacadeFamily> family;
};

const BuildingType &typeOf(const Tags &tags, double footprintM2);

/// A tower, chimney or tank: it counts as a building without a building tag.
bool isStructure(const Tags &tags);

/// It has lost its roof.
bool isRuin(const Tags &tags);
/// Underground, gone or not yet there.
bool isOutOfSight(const Tags &tags);

/// Something with a shop window.
bool isShop(const Tags &tags);

} // namespace osm::buildings
