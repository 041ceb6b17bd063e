#pragma once

#include "osm/generate/roads/way.h"

#include <queue>
#include <span>

namespace osm {

/// A way as it leaves a vertex.
struct Arm {
    const Way *way = nullptr;
    std::uint32_t point = 0; ///< the way's point at the vertex
    int step = 1;            ///< toward its next point: 1 or -1
    std::uint32_t neighbor = 0;
    double lengthM = 0; ///< to the neighbor, never 0

    const WayPoint &start() const { return way->points[point]; }
    Vec2 direction() const { return normalized(way->points[point + step].at - start().at); }
    bool isWayEnd() const { return point == 0 || point + 1 == way->points.size(); }
    bool isRaised() const { return way->isRaised(step > 0 ? point + 1 : point); }
};

/// Where the ways meet. Every point of a way is a vertex, and points on one OSM node share it.
class WayGraph {
public:
    /// Numbers the ways' vertices. The ways must outlive the graph and keep their points.
    explicit WayGraph(Ways &ways);

    std::uint32_t size() const { return m_starts.size() - 1; }

    /// Never empty.
    std::span<const Arm> armsAt(std::uint32_t vertex) const
    {
        return {m_arms.data() + m_starts[vertex], m_arms.data() + m_starts[vertex + 1]};
    }

    const WayPoint &pointAt(std::uint32_t vertex) const { return armsAt(vertex).front().start(); }

    template <typename Test>
    int countArms(std::uint32_t vertex, Test test) const
    {
        return std::ranges::count_if(armsAt(vertex),
                                     [&](const Arm &arm) { return test(*arm.way); });
    }

    /// The drawn way of the same kind that goes on straightest from one end of a way; null if none
    /// begins there.
    const Arm *continuation(const Way &way, bool isAtStart) const;

private:
    std::vector<std::uint32_t> m_starts;
    std::vector<Arm> m_arms;
};

/// Whether two segments, from `a` to `b` and from `c` to `d`, meet at an end.
inline bool areJoined(const WayPoint &a, const WayPoint &b, const WayPoint &c, const WayPoint &d)
{
    return a.vertex == c.vertex || a.vertex == d.vertex || b.vertex == c.vertex
           || b.vertex == d.vertex;
}

/// Such a path's ramp must not carry the street or track up or down with it.
inline bool isPathToMainWay(const WayGraph &graph, const Arm &arm)
{
    const auto isMain = [](const Way &way) { return way.kind != WayKind::Path; };
    return !isMain(*arm.way) && graph.countArms(arm.neighbor, isMain) > 0;
}

/// Lets each value above `floor` flow outward, falling by `gradientOf(arm)` for each meter.
template <typename Gradient>
void spread(const WayGraph &graph, double floor, Gradient gradientOf, std::vector<double> &values)
{
    std::priority_queue<std::pair<double, std::uint32_t>> queue;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        if (values[vertex] > floor)
            queue.emplace(values[vertex], vertex);
    }
    while (!queue.empty()) {
        const auto [value, vertex] = queue.top();
        queue.pop();
        if (value < values[vertex])
            continue;
        for (const Arm &arm : graph.armsAt(vertex)) {
            const double passed = value - gradientOf(arm) * arm.lengthM;
            if (passed > values[arm.neighbor]) {
                values[arm.neighbor] = passed;
                queue.emplace(passed, arm.neighbor);
            }
        }
    }
}

inline bool isDrawnStreet(const Way &way)
{
    return way.kind == WayKind::Street && way.isDrawn();
}

} // namespace osm
