#include "scene/light/stamps.h"

#include "osm/geometry/polygon.h"

namespace scene {

void raiseTo(osm::Grid &grid, const osm::Vec3 &a, const osm::Vec3 &b, const osm::Vec3 &c)
{
    const int side = grid.width();
    const osm::Vec3 normal = cross(b - a, c - a);
    if (std::abs(normal.z) < 1e-6)
        return;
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
        for (int x = std::clamp<double>(std::ceil(left), 0, side); x <= right && x < side; ++x) {
            const double z = a.z - (normal.x * (x - a.x) + normal.y * (y - a.y)) / normal.z;
            grid.row(y)[x] = std::max(grid.row(y)[x], float(z));
        }
    }
}

std::vector<float> enlargedRow(const osm::Grid &grid, int index, int factor)
{
    const int side = grid.width();
    const float place = std::clamp((index + 0.5F) / factor - 0.5F, 0.0F, side - 1.001F);
    const int y = int(place);
    const auto between = [&](int x) {
        return grid.row(y)[x] + (grid.row(y + 1)[x] - grid.row(y)[x]) * (place - y);
    };

    // Outside the middles of the first and the last cell, the row is level.
    std::vector<float> enlarged(std::size_t(side) * factor, between(side - 1));
    float *out = std::fill_n(enlarged.data(), factor / 2, between(0));
    const float stride = 1.0F / factor;
    for (int x = 0; x + 1 < side; ++x) {
        const float from = between(x);
        const float step = (between(x + 1) - from) * stride;
        for (int i = 0; i < factor; ++i)
            *out++ = from + (i + 0.5F) * step;
    }
    return enlarged;
}

} // namespace scene
