#include "app/tileserver/server/join_lines.h"

#include <map>
#include <utility>

namespace app {
namespace {

using LinesByEnd = std::multimap<std::pair<double, double>, osm::Polyline *>;

/// Moves one line that continues the chain onto its end, if there is one.
bool extendChain(osm::Polyline &chain, const LinesByEnd &ends)
{
    const osm::Vec2 tip = chain.back();
    const osm::Vec2 heading = normalized(tip - chain[chain.size() - 2]);
    for (auto [entry, last] = ends.equal_range({tip.x, tip.y}); entry != last; ++entry) {
        osm::Polyline &next = *entry->second;
        if (next.empty())
            continue;
        if (next.front() != tip)
            std::ranges::reverse(next);
        if (dot(heading, normalized(next[1] - tip)) > 0.5) {
            chain.insert(chain.end(), next.begin() + 1, next.end());
            next.clear();
            return true;
        }
    }
    return false;
}

} // namespace

std::vector<osm::Polyline> joinLines(std::vector<osm::Polyline> lines)
{
    std::erase_if(lines, [](const osm::Polyline &line) { return line.size() < 2; });
    LinesByEnd ends;
    for (osm::Polyline &line : lines) {
        for (const osm::Vec2 end : {line.front(), line.back()})
            ends.emplace(std::pair(end.x, end.y), &line);
    }
    std::vector<osm::Polyline> chains;
    for (osm::Polyline &line : lines) {
        if (line.empty())
            continue;
        osm::Polyline &chain = chains.emplace_back(std::exchange(line, {}));
        for (int side = 0; side < 2; ++side) {
            while (extendChain(chain, ends)) {
            }
            std::ranges::reverse(chain);
        }
    }
    return chains;
}

} // namespace app
