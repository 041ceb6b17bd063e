#include "osm/generate/roads/bridge_reach.h"

#include "osm/rules/way_rules.h"

#include <map>
#include <set>

namespace osm {

namespace {

constexpr double longestChainM = 3000;

struct MappedBridge {
    const LineFeature *line;
    Box bounds;
    bool isRailway;
    bool isViaduct;

    /// How far its ramps run.
    double rampM() const { return isRailway ? 260 : 100; }
};

std::vector<MappedBridge> spansOf(const Clip &clip)
{
    std::vector<MappedBridge> spans;
    for (const LineFeature &line : clip.lines) {
        if (const auto way = wayProfile(line.tags);
            way && (way->isBridge || way->isBored || way->isCutting))
            spans.push_back(
                {&line, boundsOf(line.points), way->kind == WayKind::Railway, way->isViaduct});
    }
    return spans;
}

} // namespace

std::vector<Box> bridgeReach(const Box &square, bool isFlat, const ClipSupply &supply)
{
    constexpr double liftReachM = 300;
    constexpr double smoothingM = 120;
    const auto bridgesIn = [&](const Box &box) {
        return supply({{box}, Theme::Lines, [](const Tags &tags) {
                           return tags.isSet("bridge") || tags.isSet("tunnel")
                                  || tags["layer"].starts_with('-');
                       }});
    };
    if (bridgesIn(square.grown(liftReachM)).lines.empty())
        return {};
    const Clip clip = bridgesIn(square.grown(longestChainM));
    const std::vector<MappedBridge> spans = spansOf(clip);
    std::multimap<std::int64_t, const MappedBridge *> byNode;
    std::set<const MappedBridge *> chained;
    std::vector<const MappedBridge *> pending;
    for (const MappedBridge &span : spans) {
        for (const std::int64_t id : span.line->nodeIds)
            byNode.emplace(id, &span);
        if (span.bounds.intersects(square.grown(span.rampM())) && chained.insert(&span).second)
            pending.push_back(&span);
    }

    std::vector<Box> boxes;
    while (!pending.empty()) {
        const MappedBridge &span = *pending.back();
        pending.pop_back();
        // A railway bridge hardly sinks between two streets, unless it is level anyway.
        const bool liftsFromAfar = span.isRailway && !(isFlat && span.isViaduct);
        const bool isNear = span.bounds.intersects(square.grown(liftReachM));
        if (isFlat && !isNear && !liftsFromAfar)
            continue;
        boxes.push_back(span.bounds.grown(isNear ? 30 : 1));
        if (span.bounds.intersects(square.grown(span.rampM())))
            boxes.push_back(overlapOf(span.bounds.grown(span.rampM()), square.grown(span.rampM())));
        const LineFeature &line = *span.line;
        for (std::size_t i = 0; i < line.nodeIds.size(); ++i) {
            const auto [first, last] = byNode.equal_range(line.nodeIds[i]);
            if (!isFlat && std::next(first) == last && (i == 0 || i + 1 == line.nodeIds.size()))
                boxes.push_back(Box::around(line.points[i], smoothingM));
            for (auto other = first; other != last; ++other) {
                if (chained.insert(other->second).second)
                    pending.push_back(other->second);
            }
        }
    }
    return boxes;
}

} // namespace osm
