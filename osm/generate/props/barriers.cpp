#include "osm/generate/props/barriers.h"

#include "osm/generate/roads/exposure.h"
#include "osm/generate/roads/runs.h"
#include "osm/rules/area_rules.h"

#include <map>

namespace osm {
namespace {

std::optional<Barrier> barrierOf(const Tags &tags)
{
    using enum Barrier::Kind;
    static const std::map<std::string_view, Barrier> kinds{
        {"hedge", {Hedge, {}, 1.4, 0.9}},         {"wall", {Wall, {}, 1.6, 0.35}},
        {"retaining_wall", {Wall, {}, 0.7, 0.4}}, {"city_wall", {Wall, {}, 6, 1.6}},
        {"fence", {Fence, {}, 1.3, 0.06}},        {"guard_rail", {Fence, {}, 0.75, 0.06}},
    };
    const auto found = kinds.find(tags["barrier"]);
    if (found == kinds.end() || isUnderground(tags) || tags.isSet("building")
        || tags.isSet("bridge"))
        return {};
    Barrier barrier = found->second;
    barrier.heightM = lengthTagM(tags, "height", 0.2, 15).value_or(barrier.heightM);
    return barrier;
}

Exposure passagesOf(const FreeGround &ground)
{
    constexpr double marginM = 0.2;
    std::vector<Facet> passages;
    for (const auto &[line, halfWidthM, kind, road] : ground.roadbed.stretches()) {
        const double reachM = halfWidthM + marginM;
        const Vec3 overrun = normalized(line.to - line.from) * marginM;
        const Stations ends{{line.from - overrun, reachM, reachM},
                            {line.to + overrun, reachM, reachM}};
        addFacets(ribbonAlong(ends).pieces, {}, passages);
    }
    return {std::move(passages), ground.cell.terrain};
}

void addOpenParts(const Barrier &look, const Polyline &line, const Exposure &passages,
                  const FreeGround &ground, std::vector<Barrier> &barriers)
{
    std::vector<WayPoint> points;
    for (const Vec2 point : line)
        points.push_back({point});
    for (const std::vector<WayPoint> &stretch : cropToBox(points, ground.bounds)) {
        std::optional<Vec2> end;
        for (std::size_t i = 1; i < stretch.size(); ++i) {
            const Edge edge{stretch[i - 1].position(), stretch[i].position()};
            for (const auto &[from, to] : passages.exposedParts(edge, false)) {
                if (ground.water.contains(mix(from, to, 0.5).xy()))
                    continue;
                if (!end || distance(*end, from.xy()) > 0.15)
                    barriers.emplace_back(look).line = {from.xy()};
                end = barriers.back().line.emplace_back(to.xy());
            }
        }
    }
}

} // namespace

std::vector<Barrier> findBarriers(const Clip &clip, const FreeGround &ground)
{
    const Exposure passages = passagesOf(ground);
    std::vector<Barrier> barriers;
    for (const LineFeature &line : clip.lines) {
        if (const std::optional<Barrier> look = barrierOf(line.tags))
            addOpenParts(*look, line.points, passages, ground, barriers);
    }
    for (const AreaFeature &feature : clip.areas) {
        const std::optional<Barrier> look = barrierOf(feature.tags);
        for (std::size_t i = 0; look && i < feature.polygons.size(); ++i) {
            Polyline around = feature.polygons[i].outer;
            around.push_back(around.front());
            addOpenParts(*look, around, passages, ground, barriers);
        }
    }
    std::erase_if(barriers, [](const Barrier &barrier) { return length(barrier.line) < 1; });
    return barriers;
}

} // namespace osm
