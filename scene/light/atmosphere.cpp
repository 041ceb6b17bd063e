#include "scene/light/atmosphere.h"

#include <numbers>

namespace scene::atmosphere {
namespace {

constexpr double groundKm = 6360;
constexpr double topKm = groundKm + 70;
constexpr double eyeKm = groundKm + 0.2;
constexpr Color white{1, 1, 1};

/// Each for a kilometer.
struct Air {
    Color rayleigh;
    double mie = 0;
    Color extinction;
};

Air airAt(const Vec3 &point)
{
    const double heightKm = std::max(0.0, length(point) - groundKm);
    const Color rayleigh = Color{5.8e-3F, 13.5e-3F, 33.1e-3F} * std::exp(-heightKm / 8);
    const double mie = 0.008 * std::exp(-heightKm / 1.2);
    const Color ozone =
        Color{1.6e-3F, 1.7e-3F, 0.09e-3F} * std::max(0.0, 1 - std::abs(heightKm - 25) / 15);
    return {rayleigh, mie, rayleigh + white * (1.1 * mie) + ozone};
}

Color passing(Color depth)
{
    return {std::exp(-depth.red), std::exp(-depth.green), std::exp(-depth.blue)};
}

/// Out of the air, in steps that grow as it thins.
template <typename Visit>
void march(const Vec3 &from, const Vec3 &direction, int steps, const Visit &visit)
{
    const double ahead = dot(from, direction);
    const double lengthKm =
        std::sqrt(std::max(0.0, ahead * ahead + topKm * topKm - dot(from, from))) - ahead;
    for (int step = 0; step < steps; ++step) {
        const double middle = (step + 0.5) / steps;
        visit(from + direction * (lengthKm * middle * middle), lengthKm * 2 * middle / steps);
    }
}

Color transmittance(const Vec3 &from, const Vec3 &direction)
{
    Color depth;
    march(from, direction, 10, [&](const Vec3 &point, double stepKm) {
        depth = depth + airAt(point).extinction * stepKm;
    });
    const double lowestKm =
        length(from - direction * std::min(0.0, dot(from, direction))) - groundKm;
    return passing(depth) * osm::smoothstep(-3, 0.2, lowestKm);
}

} // namespace

Color sunlight(double rise)
{
    return transmittance({0, 0, eyeKm}, {std::sqrt(1 - rise * rise), 0, rise});
}

Color radiance(const Vec3 &direction, const Vec3 &sunDirection)
{
    constexpr int steps = 18;
    constexpr double forwardness = 0.72;
    const double cosine = dot(direction, sunDirection);
    const double airPhase = 3.0 / 16 * (1 + cosine * cosine);
    const double dustPhase = (1 - forwardness * forwardness) / 4
                             / std::pow(1 + forwardness * (forwardness - 2 * cosine), 1.5);
    // Light that is scattered many times is taken to come evenly, from a sun that stands higher.
    const Vec3 higherSun = normalized(sunDirection + Vec3{0, 0, 0.13});
    const Vec3 eye{0, 0, eyeKm};
    Color depth;
    Color sum;
    march(eye, direction, steps, [&](const Vec3 &point, double stepKm) {
        const Air air = airAt(point);
        const Color seen = passing(depth + air.extinction * (stepKm / 2)) * stepKm;
        const Color once = product(air.rayleigh * airPhase + white * (air.mie * dustPhase),
                                   transmittance(point, sunDirection));
        const Color often =
            product(air.rayleigh, product(transmittance(point + Vec3{0, 0, 6}, higherSun),
                                          {0.045F, 0.07F, 0.125F}));
        sum = sum + product(once + often * osm::smoothstep(-0.3, 0.12, sunDirection.z), seen);
        depth = depth + air.extinction * stepKm;
    });
    return sum;
}

} // namespace scene::atmosphere
