#include "osm/read/chains.h"

#include <map>

namespace osm::reading {

bool lacksNodes(const Path &path)
{
    return path.empty() || std::ranges::count(path, nullptr) > 0;
}

bool isClosed(const Path &path)
{
    return path.size() > 1 && path.front() && path.back()
           && path.front()->position == path.back()->position;
}

std::vector<Path> unbrokenStretches(const Path &path)
{
    std::vector<Path> stretches;
    for (auto from = path.begin(); from != path.end();) {
        const auto to = std::find(from, path.end(), nullptr);
        if (std::any_of(from, to, [&](auto *node) { return node->position != (*from)->position; }))
            stretches.emplace_back(from, to);
        from = to == path.end() ? to : to + 1;
    }
    return stretches;
}

std::vector<Path> joinChains(std::vector<Path> stretches, Joining joining)
{
    std::multimap<Position, Path *> byEnd;
    for (Path &stretch : stretches) {
        if (!isClosed(stretch)) {
            byEnd.emplace(stretch.front()->position, &stretch);
            byEnd.emplace(stretch.back()->position, &stretch);
        }
    }
    // A stretch that has been used is left empty.
    const auto extend = [&](Path &chain, bool isBackward) {
        const Position end = chain.back()->position;
        for (auto [entry, last] = byEnd.equal_range(end); entry != last; ++entry) {
            Path &next = *entry->second;
            if (next.empty())
                continue;
            const bool mustTurn = next.front()->position != end;
            if (joining == Joining::KeepDirection && mustTurn != isBackward)
                continue;
            if (mustTurn)
                std::ranges::reverse(next);
            chain.insert(chain.end(), next.begin() + 1, next.end());
            next.clear();
            return true;
        }
        return false;
    };

    std::vector<Path> chains;
    for (Path &stretch : stretches) {
        if (stretch.empty())
            continue;
        Path chain = std::exchange(stretch, {});
        for (const bool isBackward : {false, true}) {
            while (!isClosed(chain) && extend(chain, isBackward)) {
            }
            std::ranges::reverse(chain);
        }
        chains.push_back(std::move(chain));
    }
    return chains;
}

} // namespace osm::reading
