#include "osm/geometry/grid.h"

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

float Grid::nearest(Vec2 position) const
{
    const double x = std::round(position.x);
    const double y = std::round(position.y);
    return x >= 0 && x < m_width && y >= 0 && y < m_height ? at(int(x), int(y)) : voidValue;
}

double Grid::interpolate(Vec2 position) const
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

void Grid::blur(int radius)
{
    const float weight = 1.0F / (2 * radius + 1);
    Grid across(m_width, m_height, 0);
    for (int y = 0; y < m_height; ++y) {
        const float *in = row(y);
        float sum = 0;
        for (int x = -radius; x < m_width; ++x) {
            sum +=
                (x + radius < m_width ? in[x + radius] : 0) - (x > radius ? in[x - radius - 1] : 0);
            across.row(y)[std::max(x, 0)] = sum * weight;
        }
    }
    std::vector<float> sums(m_width);
    for (int y = -radius; y < m_height; ++y) {
        for (int x = 0; x < m_width; ++x) {
            sums[x] += (y + radius < m_height ? across.row(y + radius)[x] : 0)
                       - (y > radius ? across.row(y - radius - 1)[x] : 0);
            row(std::max(y, 0))[x] = sums[x] * weight;
        }
    }
}

} // namespace osm
