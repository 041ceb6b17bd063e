#pragma once

#include "scene/light/sun.h"
#include "scene/light/weather.h"
#include "scene/mesh/mesh.h"
#include <QByteArray>
#include <QSize>

namespace scene {

/// The light of one time of day. Exposure is already applied: a white surface lit by 1 is white.
struct Daylight {
    Vec3 keyDirection{0, 0, 1}; ///< toward the sun, or toward the moon at night
    Vec3 sunDirection{0, 0, 1};
    Color key;
    Color zenith;
    Color horizon;
    Color glow;         ///< added to the sky on the sun's side
    Color skyLight;     ///< what an upward face gets from the sky
    Color groundLight;  ///< what a downward face gets from the ground
    double night = 0;   ///< from 0 to 1, as windows and lamps light up
    double skyGain = 1; ///< the exposure of the atmosphere's light
    Conditions conditions;

    Color skyToward(const Vec3 &direction) const;
};

Daylight daylightOf(Sun sun, Weather weather = Weather::Clear);

/// The sky in half floats. Across, the square root of how far a bearing is from the sun's, as
/// (1 - cosine) / 2; up, the square root of a direction's upward part.
constexpr QSize skyMapSize(32, 32);
QByteArray skyMapOf(const Daylight &light);

} // namespace scene
