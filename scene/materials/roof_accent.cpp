#include "scene/materials/roof_accent.h"

namespace scene {

Color accented(Color color, const AccentedSurface &surface, double strength)
{
    constexpr Color offWhite{0.86F, 0.81F, 0.72F};
    const double tallness = 1 - std::exp(-surface.heightM / 30);
    const double amount = std::clamp(strength, 0.0, 1.0) * osm::smoothstep(0.1, 0.9, surface.upness)
                          * osm::mix(0.72, 1.0, tallness);
    const double brightest = std::max({color.red, color.green, color.blue});
    if (amount <= 0 || brightest >= offWhite.red)
        return color;
    if (!surface.keepsHue)
        return osm::mix(color, offWhite, amount);
    // More of the same color and a veil of gray: neither turns the hue.
    constexpr double gain = 1.35;
    const Color veil = Color{1, 1, 1} * (0.04 + 0.2 * osm::smoothstep(0.97, 1, surface.upness));
    const Color lit = color * gain + veil;
    return osm::mix(color, lit * std::min(1.0, offWhite.red / (gain * brightest + veil.red)),
                    amount);
}

} // namespace scene
