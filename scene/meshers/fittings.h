#pragma once

#include "osm/model/figure.h"

#include <string_view>

namespace scene {

/// A small part that houses have many copies of. It faces ahead, with its back to the wall.
enum class Fitting {
    Sill,
    Hood,
    Pediment,
    IronBalcony,
    TimberBalcony,
    ConcreteBalcony,
    Pilaster,
    Column,
    Buttress,
    Downpipe,
    Doorstep,
    Dormer,
    Stack,
    StairHead,
    Cooler,
    Skylight,
};

struct FittingType {
    std::string_view name;
    double rangeM = 0; ///< as a prop's
    osm::Figure figure;
};

/// In the order of Fitting. What fits a window or a bay is 1 m wide, and what runs up a wall is
/// 1 m high.
const std::vector<FittingType> &fittingTypes();

} // namespace scene
