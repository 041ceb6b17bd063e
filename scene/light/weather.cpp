#include "scene/light/weather.h"

#include "osm/geometry/vec.h"

#include <algorithm>
#include <array>

namespace scene {

const Conditions &conditionsOf(Weather weather)
{
    // clang-format off
    static constexpr auto table = std::to_array<Conditions>({
        // cover shade gray  haze    fog     wet  snow
        {0.3,  0.2,  0,    1e-5,   0,      0,   0},
        {0.56, 0.85, 0.15, 2e-5,   0,      0,   0},
        {1,    0,    0.94, 9e-5,   0,      0,   0},
        {1,    0,    1,    2e-4,   0.0075, 0.2, 0},
        {1,    0,    1,    2.2e-4, 0.0004, 1,   0},
        {1,    0,    0.9,  1.8e-4, 0.0007, 0,   1},
    });
    // clang-format on
    return table[std::size_t(weather)];
}

Season seasonAt(double latitudeDeg, QDate date, Weather weather)
{
    using osm::smoothstep;
    constexpr int midwinter = 20;
    const double fromEquatorDeg = std::abs(latitudeDeg);
    // As a day of the northern year.
    const int day = weather == Weather::Snow
                        ? midwinter
                        : (date.dayOfYear() + (latitudeDeg < 0 ? 182 : 0)) % 365;
    const double north = std::clamp(fromEquatorDeg - 50, -15.0, 20.0);
    const double budDay = 105 + 2.2 * north;
    const double fallDay = 303 - 1.6 * north;
    const double strength = smoothstep(24, 36, fromEquatorDeg);
    const double inLeaf =
        smoothstep(budDay - 12, budDay + 18, day) * smoothstep(fallDay + 25, fallDay - 5, day);
    const double turned =
        smoothstep(budDay - 10, budDay - 35, day) + smoothstep(fallDay - 40, fallDay - 3, day);
    const double cold = 0.5 + 0.5 * std::cos(osm::radians((day - 40) * 360.0 / 365));
    const double summerLineM = std::clamp(7700 - 100 * fromEquatorDeg, 600.0, 5200.0);
    return {1 - strength * (1 - inLeaf), strength * turned,
            strength * (1 - turned) * smoothstep(budDay + 55, budDay + 15, day),
            summerLineM * (1 - 0.55 * strength * cold), 0.68 * summerLineM};
}

} // namespace scene
