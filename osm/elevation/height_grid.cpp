#include "osm/elevation/height_grid.h"

#include <array>

namespace osm {
namespace {

/// The four cells along one axis that a Catmull-Rom spline mixes.
struct SplineTaps {
    std::array<int, 4> cells;
    std::array<double, 4> weights;
};

inline SplineTaps splineTaps(double position, int count)
{
    const int last = count - 1;
    const double inside = position > 0 ? std::min(position, double(last)) : 0; // NaN becomes 0
    const int cell = int(inside);
    const double t = inside - cell;
    const double u = 1 - t;
    return {{std::max(cell - 1, 0), cell, std::min(cell + 1, last), std::min(cell + 2, last)},
            {-0.5 * t * u * u, 1 + t * t * (1.5 * t - 2.5), 1 + u * u * (1.5 * u - 2.5),
             -0.5 * t * t * u}};
}

} // namespace

float HeightGrid::nearest(Vec2 position) const
{
    const double x = std::round(position.x);
    const double y = std::round(position.y);
    return x >= 0 && x < m_width && y >= 0 && y < m_height ? at(int(x), int(y)) : voidHeight;
}

double HeightGrid::interpolate(Vec2 position) const
{
    const auto [xs, across] = splineTaps(position.x, m_width);
    const auto [ys, down] = splineTaps(position.y, m_height);
    double sum = 0;
    for (int row = 0; row < 4; ++row) {
        const float *cells = &m_cells[std::size_t(ys[row]) * m_width];
        sum += down[row]
               * (across[0] * cells[xs[0]] + across[1] * cells[xs[1]] + across[2] * cells[xs[2]]
                  + across[3] * cells[xs[3]]);
    }
    return sum;
}

} // namespace osm
