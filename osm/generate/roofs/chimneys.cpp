#include "osm/generate/roofs/chimneys.h"

#include "osm/base/random.h"
#include "osm/generate/roofs/slopes.h"

namespace osm::roofs {
namespace {

constexpr double footprintPerChimneyM2 = 130;
constexpr double chimneyRadiusM = 0.36;

/// On a triangle that is large enough, where the slope lies about a meter below the top.
std::optional<Chimney> chimneyOn(const Roof &roof, std::size_t triangle, double halfLengthM)
{
    const auto corner = [&](std::size_t i) -> const RoofSurface::Corner & {
        return roof.surface.corners[roof.surface.indices[3 * triangle + i]];
    };
    const Vec3 normal = corner(0).normal;
    const Vec3 middle = (corner(0).position + corner(1).position + corner(2).position) / 3;
    const Vec2 downhill = normalized(normal.xy());
    const Vec2 in = downhill * -chimneyRadiusM;
    const Vec2 side = leftOf(downhill) * halfLengthM;
    const Vec2 at = middle.xy();
    const Chimney chimney{{at - in - side, at - in + side, at + in + side, at + in - side},
                          middle.z - chimneyRadiusM * length(normal.xy()) / normal.z};
    const Ring outline{corner(0).position.xy(), corner(1).position.xy(), corner(2).position.xy()};
    const bool fits =
        std::ranges::all_of(chimney.corners, [&](Vec2 point) { return contains(outline, point); });
    const double stackM = roof.heightM - middle.z;
    return fits && stackM > 0.55 && stackM < 1.9 ? std::optional(chimney) : std::nullopt;
}

} // namespace

std::vector<Chimney> placeChimneys(const Roof &roof, double footprintM2, std::uint64_t seed)
{
    if (!hasGables(roof.shape) && roof.shape != RoofShape::Hipped)
        return {};
    Random random(seed);
    std::vector<Chimney> chimneys;
    const double halfLengthM = random.between(0.35, 0.6);
    for (std::size_t triangle = 0; triangle < roof.surface.indices.size() / 3; ++triangle) {
        if (const std::optional<Chimney> chimney = chimneyOn(roof, triangle, halfLengthM))
            chimneys.push_back(*chimney);
    }
    while (double(chimneys.size()) > 1 + footprintM2 / footprintPerChimneyM2)
        chimneys.erase(chimneys.begin() + std::ptrdiff_t(random.next() % chimneys.size()));
    return chimneys;
}

} // namespace osm::roofs
