#pragma once

#include "osm/geometry/polygon.h"

#include <cstdint>

namespace tour {

/// Discs on the ground that come and go, under a grid.
class Discs {
public:
    struct Disc {
        float x = 0; ///< these two count from the grid's corner
        float y = 0;
        float z = 0;
        float radiusM = 0;
        int owner = 0;
        int tag = 0;
    };

    static constexpr double largestRadiusM = 2;

    explicit Discs(const osm::Box &bounds)
        : m_origin(bounds.min),
          m_side(int(bounds.size().x / bucketM) + 1),
          m_buckets(std::size_t(m_side) * m_side)
    {
    }

    void add(const osm::Vec3 &center, double radiusM, int owner, int tag = 0)
    {
        const osm::Vec2 at = center.xy() - m_origin;
        m_buckets[bucketAt(at)].push_back(
            {float(at.x), float(at.y), float(center.z), float(radiusM), owner, tag});
    }

    void remove(const osm::Vec3 &center, int owner, int tag)
    {
        std::erase_if(m_buckets[bucketAt(center.xy() - m_origin)],
                      [&](const Disc &disc) { return disc.owner == owner && disc.tag == tag; });
    }

    /// The first that touches another on its level, and passes a test; null if none.
    template <typename Test>
    const Disc *find(const osm::Vec3 &center, double radiusM, const Test &test) const
    {
        constexpr double levelM = 3;
        const osm::Vec2 at = center.xy() - m_origin;
        const double reachM = radiusM + largestRadiusM;
        for (int row = indexOf(at.y - reachM), top = indexOf(at.y + reachM); row <= top; ++row) {
            for (int column = indexOf(at.x - reachM), right = indexOf(at.x + reachM);
                 column <= right; ++column) {
                for (const Disc &disc : m_buckets[std::size_t(row) * m_side + column]) {
                    const osm::Vec2 apart{disc.x - at.x, disc.y - at.y};
                    const double touchM = disc.radiusM + radiusM;
                    if (dot(apart, apart) < touchM * touchM && std::abs(disc.z - center.z) < levelM
                        && test(disc))
                        return &disc;
                }
            }
        }
        return nullptr;
    }

private:
    static constexpr double bucketM = 6;

    int indexOf(double meters) const
    {
        return int(std::clamp(meters / bucketM, 0.0, m_side - 1.0));
    }
    std::size_t bucketAt(osm::Vec2 at) const
    {
        return std::size_t(indexOf(at.y)) * m_side + indexOf(at.x);
    }

    osm::Vec2 m_origin;
    int m_side;
    std::vector<std::vector<Disc>> m_buckets;
};

} // namespace tour
