#pragma once

namespace osm::buildings {

/// How people build in a part of the world, where tags say nothing.
enum class Climate {
    Warm,      ///< low hipped roofs of red tiles, over pale plaster
    Temperate, ///< steep gables, over plaster and brick
    Cold,      ///< painted timber
};

} // namespace osm::buildings
