#pragma once

#include "osm/geometry/projection.h"
#include "osm/rules/climate.h"

#include <QRgb>

namespace osm::buildings {

/// What a place is built of, where a building's own tags are silent.
struct LocalStyle {
    Climate climate = Climate::Temperate;
    double brickShare = 0;
    double slateShare = 0;  ///< of pitched roofs; the rest are tiled
    double timberShare = 0; ///< of houses
    double stoneShare = 0;
    double latitudeDeg = 50;
};

/// What is usual in a part of the world, at a height above the sea.
LocalStyle usualStyleAt(LatLon place, double altitudeM);

/// Such a roof is taken to be tiled.
inline bool isReddish(QRgb color)
{
    return qRed(color) > qGreen(color) + 20;
}

} // namespace osm::buildings
