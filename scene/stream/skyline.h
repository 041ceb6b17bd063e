#pragma once

#include "osm/model/cell.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// How high the nearby houses stand around an eye in the street. Most of a town is behind them.
class Skyline {
public:
    explicit Skyline(const Vec3 &eye = {}) : m_eye(eye) {}

    void add(const osm::Cell &cell);
    /// Never true for a box that can be seen, but for a sliver.
    bool hides(const Bounds &box) const;

private:
    static constexpr int binCount = 2048;

    struct Arc {
        double fromBin = 0; ///< these two are not wrapped
        double toBin = 0;
    };

    /// The nearest wall in one direction.
    struct Screen {
        float withinM = std::numeric_limits<float>::max();
        float slope = 0;
    };

    void addWall(const osm::Wall &wall, double riseM);
    /// Nothing if the points go half way round or more.
    std::optional<Arc> arcOf(std::span<const Vec2> points) const;
    static std::size_t wrapped(int bin) { return std::size_t(bin) % binCount; }

    Vec3 m_eye;
    bool m_isEmpty = true;
    bool m_seesUnder = false; ///< through a tunnel
    std::array<float, binCount> m_slopes{};
    std::array<Screen, binCount> m_nearest{};
};

} // namespace scene
