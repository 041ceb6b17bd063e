#pragma once

#include <cmath>

namespace osm::buildings {

/// How people build at a latitude, where tags say nothing.
enum class Climate {
    Warm,      ///< low hipped roofs of red tiles, over pale plaster
    Temperate, ///< steep gables, over plaster and brick
    Cold,      ///< painted timber
};

inline Climate climateAt(double latitudeDeg)
{
    if (std::abs(latitudeDeg) < 46)
        return Climate::Warm;
    return std::abs(latitudeDeg) < 57.5 ? Climate::Temperate : Climate::Cold;
}

} // namespace osm::buildings
