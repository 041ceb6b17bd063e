#include "scene/light/daylight.h"

namespace scene {
namespace {

struct LightKey {
    double elevationDeg;
    Color sun;
    Color zenith;
    Color horizon;
    Color glow;
    Color skyLight;
    Color groundLight;
};

// clang-format off
constexpr auto lightKeys = std::to_array<LightKey>({
    // elevation, sun, zenith, horizon, glow, sky light, ground light
    {-14, {0, 0, 0},             {.004F, .008F, .026F}, {.022F, .030F, .060F}, {0, 0, 0},           {.034F, .046F, .090F}, {.040F, .034F, .032F}},
    {-6,  {0, 0, 0},             {.014F, .032F, .115F}, {.095F, .105F, .190F}, {.34F, .11F, .025F}, {.075F, .100F, .200F}, {.062F, .056F, .070F}},
    {-1,  {0, 0, 0},             {.060F, .120F, .330F}, {.400F, .330F, .400F}, {.85F, .26F, .000F}, {.250F, .260F, .400F}, {.170F, .140F, .150F}},
    {3,   {1.55F, .62F, .24F},   {.090F, .190F, .460F}, {.640F, .510F, .480F}, {.85F, .32F, .000F}, {.340F, .360F, .500F}, {.260F, .200F, .170F}},
    {12,  {1.85F, 1.25F, .72F},  {.110F, .260F, .600F}, {.700F, .700F, .730F}, {.50F, .28F, .050F}, {.340F, .400F, .550F}, {.500F, .400F, .310F}},
    {35,  {1.48F, 1.28F, 1.00F}, {.100F, .270F, .680F}, {.520F, .680F, .900F}, {.26F, .15F, .020F}, {.290F, .365F, .510F}, {.660F, .580F, .480F}},
    {90,  {.92F, .86F, .75F},    {.100F, .270F, .680F}, {.520F, .680F, .900F}, {.16F, .11F, .030F}, {.290F, .365F, .500F}, {.700F, .630F, .530F}},
});
// clang-format on

constexpr Color moonlight{0.045F, 0.06F, 0.10F};
constexpr double moonElevationDeg = 42;

} // namespace

Daylight daylightOf(Sun sun)
{
    const auto above = std::ranges::upper_bound(lightKeys.begin() + 1, lightKeys.end() - 1,
                                                sun.elevationDeg, {}, &LightKey::elevationDeg);
    const LightKey &below = above[-1];
    const double fraction = std::clamp((sun.elevationDeg - below.elevationDeg)
                                           / (above->elevationDeg - below.elevationDeg),
                                       0.0, 1.0);
    const auto blend = [&](Color LightKey::*color) {
        return osm::mix(below.*color, *above.*color, fraction);
    };

    Daylight light{Sun{sun.azimuthDeg, std::max(sun.elevationDeg, 2.0)}.direction(),
                   sun.direction(),
                   blend(&LightKey::sun),
                   blend(&LightKey::zenith),
                   blend(&LightKey::horizon),
                   blend(&LightKey::glow),
                   blend(&LightKey::skyLight),
                   blend(&LightKey::groundLight),
                   osm::smoothstep(4, -4, sun.elevationDeg)};
    // The moon takes over while neither gives any light, so the shadows never jump.
    if (sun.elevationDeg < -1) {
        light.keyDirection = Sun{sun.azimuthDeg + 180, moonElevationDeg}.direction();
        light.key = moonlight * osm::smoothstep(-2, -9, sun.elevationDeg);
    }
    return light;
}

} // namespace scene
