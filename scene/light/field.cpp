#include "scene/light/field.h"

#include "osm/geometry/polygon.h"

namespace scene {

void Field::raiseTo(const osm::Vec3 &a, const osm::Vec3 &b, const osm::Vec3 &c)
{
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
            row(y)[x] = std::max(row(y)[x], float(z));
        }
    }
}

void Field::blur(int radius)
{
    const float weight = 1.0F / (2 * radius + 1);
    Field across(side, 0);
    for (int y = 0; y < side; ++y) {
        const float *in = row(y);
        float sum = 0;
        for (int x = -radius; x < side; ++x) {
            sum += (x + radius < side ? in[x + radius] : 0) - (x > radius ? in[x - radius - 1] : 0);
            across.row(y)[std::max(x, 0)] = sum * weight;
        }
    }
    std::vector<float> sums(side);
    for (int y = -radius; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            sums[x] += (y + radius < side ? across.row(y + radius)[x] : 0)
                       - (y > radius ? across.row(y - radius - 1)[x] : 0);
            row(std::max(y, 0))[x] = sums[x] * weight;
        }
    }
}

std::vector<float> Field::enlargedRow(int index, int factor) const
{
    const float place = std::clamp((index + 0.5F) / factor - 0.5F, 0.0F, side - 1.001F);
    const int y = int(place);
    const auto between = [&](int x) {
        return row(y)[x] + (row(y + 1)[x] - row(y)[x]) * (place - y);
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
