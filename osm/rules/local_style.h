#pragma once

#include "osm/rules/climate.h"

#include <QRgb>

namespace osm::buildings {

/// What a place is built of, where a building's own tags are silent.
struct LocalStyle {
    Climate climate = Climate::Temperate;
    double brickShare = 0;
    double slateShare = 0; ///< of pitched roofs; the rest are tiled
};

/// Such a roof is taken to be tiled.
inline bool isReddish(QRgb color)
{
    return qRed(color) > qGreen(color) + 20;
}

} // namespace osm::buildings
