#include "scene/light/daylight.h"

#include "scene/light/atmosphere.h"

#include <QFloat16>

#include <algorithm>

namespace scene {
namespace {

constexpr Color moonlight{0.045F, 0.06F, 0.10F};
constexpr double moonElevationDeg = 42;

Color paled(Color color, double share)
{
    return osm::mix(color, Color{1, 1, 1} * color.luminance(), share);
}

/// With the faint glow that the night has.
Color clearSky(const Vec3 &direction, const Vec3 &sunDirection)
{
    const double low = std::pow(1 - direction.z, 5);
    return atmosphere::radiance(direction, sunDirection)
           + osm::mix(Color{0.8F, 1.5F, 4.6F}, Color{4, 4.6F, 8}, low) * 4e-5;
}

/// As it falls on level ground.
Color meanSky(Sun sun)
{
    Color sum;
    for (const double upDeg : {20, 38, 52, 70}) {
        for (const double offDeg : {35, 90, 150})
            sum = sum + clearSky(Sun{sun.azimuthDeg + offDeg, upDeg}.direction(), sun.direction());
    }
    return sum * (1.0 / 12);
}

/// The exposure follows the fading light only so far.
double skyLevelAt(const Vec3 &sunDirection)
{
    return 0.024 + 0.1 * osm::smoothstep(-0.24, -0.03, sunDirection.z)
           + 0.25 * osm::smoothstep(-0.1, 0.12, sunDirection.z);
}

/// The light of a closed cover of cloud.
Color coverOf(const Vec3 &sunDirection, const Conditions &conditions)
{
    const double day = osm::smoothstep(-0.08, 0.25, sunDirection.z);
    const double level = skyLevelAt(sunDirection)
                         * (1 + day * (1.35 - 0.7 * conditions.wetness - 0.4 * conditions.snow));
    return osm::mix(Color{0.72F, 0.98F, 1.7F}, Color{0.95F, 1, 1.07F}, day) * level;
}

} // namespace

Color Daylight::skyToward(const Vec3 &direction) const
{
    Color clear = clearSky(direction, sunDirection) * skyGain;
    // As a film would, it holds back the glare around the sun and along the horizon.
    clear = product(clear, {0.86F, 0.86F, 0.98F}) * (1 / (1 + 0.6 * clear.luminance()));
    return osm::mix(clear, coverOf(sunDirection, conditions) * (1.12 - 0.18 * direction.z),
                    conditions.grayness);
}

Daylight daylightOf(Sun sun, Weather weather)
{
    using osm::smoothstep;
    Daylight light{.keyDirection = Sun{sun.azimuthDeg, std::max(sun.elevationDeg, 2.0)}.direction(),
                   .sunDirection = sun.direction(),
                   .conditions = conditionsOf(weather)};
    const double grayness = light.conditions.grayness;
    light.night = smoothstep(4, -4, sun.elevationDeg - 2 * grayness);

    const Color mean = meanSky(sun);
    light.skyGain = skyLevelAt(light.sunDirection) / mean.luminance();
    // The eye, like a camera, makes up for much of the blue in the shade.
    light.skyLight = osm::mix(paled(mean * light.skyGain, 0.55 - 0.3 * light.night),
                              coverOf(light.sunDirection, light.conditions), grayness);
    const auto toward = [&](double offDeg, double upDeg) {
        return light.skyToward(Sun{sun.azimuthDeg + offDeg, upDeg}.direction());
    };
    light.zenith = toward(120, 50) * 1.1;
    light.horizon = toward(110, 2.5);
    light.glow = toward(15, 2.5) - light.horizon;

    const Color direct = atmosphere::sunlight(std::max(light.sunDirection.z, 0.02));
    light.key = paled(direct, 0.1)
                * (1.5 * std::pow(direct.luminance(), -0.8) * smoothstep(-1, 2.5, sun.elevationDeg)
                   / (1 + 0.5 * smoothstep(25, 80, sun.elevationDeg)));
    // The moon takes over while neither gives any light, so the shadows never jump.
    if (sun.elevationDeg < -1) {
        light.keyDirection = Sun{sun.azimuthDeg + 180, moonElevationDeg}.direction();
        light.key = moonlight * smoothstep(-2, -9, sun.elevationDeg);
    }
    light.key = light.key * (1 - grayness);
    const Color ground =
        osm::mix(Color{0.46F, 0.41F, 0.33F}, Color{0.75F, 0.77F, 0.8F}, light.conditions.snow);
    light.groundLight = product(ground, light.key * light.keyDirection.z + light.skyLight)
                        + Color{0.028F, 0.02F, 0.012F} * light.night;
    return light;
}

QByteArray skyMapOf(const Daylight &light)
{
    const double sunDeg = bearingDeg(light.sunDirection.xy());
    std::vector<qfloat16> texels;
    for (int y = 0; y < skyMapSize.height(); ++y) {
        for (int x = 0; x < skyMapSize.width(); ++x) {
            const double offDeg = 2 * osm::degrees(std::asin((x + 0.5) / skyMapSize.width()));
            const double upDeg =
                osm::degrees(std::asin(std::pow((y + 0.5) / skyMapSize.height(), 2)));
            const Color color = light.skyToward(Sun{sunDeg + offDeg, upDeg}.direction());
            texels.insert(texels.end(), {qfloat16(color.red), qfloat16(color.green),
                                         qfloat16(color.blue), qfloat16(1)});
        }
    }
    return {reinterpret_cast<const char *>(texels.data()),
            qsizetype(texels.size() * sizeof(qfloat16))};
}

} // namespace scene
