#pragma once

#include <QDate>

namespace scene {

enum class Weather { Clear, Cloudy, Overcast, Fog, Rain, Snow };

/// What a weather does to the sky, the light and the surfaces. Shares run from 0 to 1.
struct Conditions {
    double cloudCover = 0;
    double cloudShade = 0; ///< how much of the sun a cloud takes from the land
    double grayness = 0;   ///< the share of the sky's light that comes through a closed cover
    double hazePerM = 0;
    double fogPerM = 0; ///< at the ground; it thins quickly above
    double wetness = 0;
    double snow = 0;
};

const Conditions &conditionsOf(Weather weather);

struct Season {
    double leaves = 1; ///< on the trees that shed them
    double autumn = 0; ///< how far leaves and grass have turned; it lasts until spring
    double freshness = 0;
    double snowLineM = 3000;
    double treeLineM = 2000;

    friend bool operator==(const Season &, const Season &) = default;
};

/// Snow makes it midwinter, whatever the date.
Season seasonAt(double latitudeDeg, QDate date, Weather weather);

} // namespace scene
