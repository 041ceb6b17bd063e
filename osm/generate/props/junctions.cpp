#include "osm/generate/props/junctions.h"

#include <map>

namespace osm {

std::vector<Junction> junctionsOf(const std::vector<Road> &roads)
{
    std::map<std::int64_t, Junction> byNode;
    for (const Road &road : roads) {
        for (std::size_t i = 0; i < road.points.size() && !road.isTunnel; ++i) {
            if (road.nodeIds[i] == 0)
                continue;
            Junction &junction = byNode[road.nodeIds[i]];
            junction.at = road.points[i];
            for (const std::size_t next : {i - 1, i + 1}) { // wraps before the first
                if (next < road.points.size())
                    junction.branches.push_back(
                        {&road, normalized((road.points[next] - road.points[i]).xy())});
            }
        }
    }
    std::vector<Junction> junctions;
    for (auto &[node, junction] : byNode) {
        if (junction.branches.size() < 3)
            continue;
        std::ranges::stable_sort(junction.branches, {}, [](const Junction::Branch &branch) {
            return bearingDeg(branch.direction);
        });
        junctions.push_back(std::move(junction));
    }
    return junctions;
}

} // namespace osm
