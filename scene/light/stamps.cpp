#include "scene/light/stamps.h"

#include "osm/geometry/polygon.h"

namespace scene {

void raiseTo(osm::Grid &grid, const osm::Vec3 &a, const osm::Vec3 &b, const osm::Vec3 &c)
{
    const int side = grid.width();
    const osm::Vec3 normal = cross(b - a, c - a);
    if (std::abs(normal.z) < 1e-6)
        return;
    const osm::Vec2 rise = normal.xy() / -normal.z;
    const auto [bottom, top] = std::minmax({a.y, b.y, c.y});
    for (int y = std::max(0.0, std::ceil(bottom)); y <= top && y < side; ++y) {
        double left = osm::Box::infinity;
        double right = -left;
        for (const auto &[from, to] : {std::pair{a, b}, {b, c}, {c, a}}) {
            if ((from.y <= y) != (to.y <= y)) {
                const double x = osm::mix(from.x, to.x, (y - from.y) / (to.y - from.y));
                left = std::min(left, x);
                right = std::max(right, x);
            }
        }
        float *row = grid.row(y);
        const double atFirstColumn = a.z - rise.x * a.x + rise.y * (y - a.y);
        const int last = std::clamp<double>(std::floor(right), -1, side - 1);
        for (int x = std::clamp<double>(std::ceil(left), 0, side); x <= last; ++x)
            row[x] = std::max(row[x], float(atFirstColumn + rise.x * x));
    }
}

std::vector<float> enlargedRow(const osm::Grid &grid, int index, int factor)
{
    const int side = grid.width();
    const float place = std::clamp((index + 0.5F) / factor - 0.5F, 0.0F, side - 1.001F);
    const int y = int(place);
    const float *below = grid.row(y);
    const float *above = grid.row(y + 1);
    const float share = place - y;
    const auto between = [&](int x) { return below[x] + (above[x] - below[x]) * share; };

    // Outside the middles of the first and the last cell, the row is level.
    std::vector<float> enlarged(std::size_t(side) * factor, between(side - 1));
    float *out = std::fill_n(enlarged.data(), factor / 2, between(0));
    const auto spread = [&](auto times) {
        for (int x = 0; x + 1 < side; ++x) {
            const float step = (between(x + 1) - between(x)) / times;
            for (int i = 0; i < times; ++i)
                out[x * times + i] = between(x) + (i + 0.5F) * step;
        }
    };
    // As a constant, it lets the loop be vectorized.
    if (factor == 2)
        spread(std::integral_constant<int, 2>());
    else
        spread(factor);
    return enlarged;
}

} // namespace scene
