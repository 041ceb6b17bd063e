#include "osm/generate/roads/way_graph.h"

#include <numeric>
#include <unordered_map>

namespace osm {

WayGraph::WayGraph(Ways &ways)
{
    std::unordered_map<std::int64_t, std::uint32_t> vertexOfNode;
    for (Way &way : ways) {
        for (std::size_t i = 0; i < way.points.size(); ++i) {
            WayPoint &point = way.points[i];
            point.vertex = m_starts.size();
            if (point.nodeId != 0)
                point.vertex = vertexOfNode.try_emplace(point.nodeId, point.vertex).first->second;
            if (point.vertex == m_starts.size())
                m_starts.push_back(0);
            m_starts[point.vertex] += i == 0 || i + 1 == way.points.size() ? 1 : 2;
        }
    }
    m_starts.push_back(0);
    std::partial_sum(m_starts.begin(), m_starts.end(), m_starts.begin());
    m_arms.resize(m_starts.back());
    for (const Way &way : ways) {
        for (std::uint32_t i = 1; i < way.points.size(); ++i) {
            const WayPoint &from = way.points[i - 1];
            const WayPoint &to = way.points[i];
            const double lengthM = std::max(distance(from.at, to.at), 0.01);
            m_arms[--m_starts[from.vertex]] = {&way, i - 1, 1, to.vertex, lengthM};
            m_arms[--m_starts[to.vertex]] = {&way, i, -1, from.vertex, lengthM};
        }
    }
}

const Arm *WayGraph::continuation(const Way &way, bool isAtStart) const
{
    const std::size_t end = isAtStart ? 0 : way.points.size() - 1;
    const Vec2 onward = way.points[end].at - way.points[isAtStart ? 1 : end - 1].at;
    const Arm *straightest = nullptr;
    for (const Arm &arm : armsAt(way.points[end].vertex)) {
        const bool isOwn = arm.way == &way && arm.point == end;
        if (isOwn || !arm.isWayEnd() || arm.way->kind != way.kind || !arm.way->isDrawn())
            continue;
        if (!straightest || dot(arm.direction(), onward) > dot(straightest->direction(), onward))
            straightest = &arm;
    }
    return straightest;
}

} // namespace osm
