#include "osm/generate/roads/piers.h"

#include "osm/generate/roads/lifts.h"

namespace osm {

PierBuilder::PierBuilder(const WayGraph &graph, const Region &water, const Cell &cell)
    : m_graph(graph), m_water(water), m_terrain(cell.terrain), m_roadbed(cell)
{
}

std::optional<Pier> PierBuilder::pierUnder(const Stations &stretch, double widthShare,
                                           double deckThicknessM) const
{
    constexpr double sunkenM = 4; // reaches the water, and the ground on a slope
    if (stretch.empty())
        return {};
    const Station &start = stretch.front();
    const Vec3 middle = mix(start.at, stretch.back().at, 0.5);
    const Vec2 left = leftOf(normalized(stretch.back().at.xy() - start.at.xy()));
    const double groundM = m_terrain.heightAt(middle.xy());
    const Pier pier{middle.xy() + left * (start.leftM * widthShare),
                    middle.xy() - left * (start.rightM * widthShare), lengthOf(stretch),
                    groundM - sunkenM, middle.z - deckThicknessM / 2};
    if (middle.z - deckThicknessM < groundM && !m_water.contains(middle.xy()))
        return {};
    const int probes = int(distance(pier.from, pier.to)) + 1;
    for (int i = 0; i <= probes; ++i) {
        const Vec3 top = atHeight(mix(pier.from, pier.to, double(i) / probes), pier.topM - 1.5);
        if (m_roadbed.passesUnder(top, pier.thicknessM / 2 + 0.2))
            return {};
    }
    return pier;
}

std::vector<Pier> PierBuilder::piersOf(const Way &bridge, const Stations &outline) const
{
    const bool isHeavy = bridge.kind == WayKind::Railway;
    const double spanM = isHeavy ? 14 : 26;
    const double thicknessM = isHeavy ? 2.4 : bridge.kind == WayKind::Path ? 0.7 : 1.4;
    const double lengthM = lengthOf(outline);
    std::vector<Pier> piers;
    const auto add = [&](double fromM, double widthShare) {
        const Stations stretch = slice(outline, fromM, fromM + thicknessM);
        if (const auto pier = pierUnder(stretch, widthShare, deckThicknessM(bridge)))
            piers.push_back(*pier);
    };
    const int count = int(std::round(lengthM / spanM));
    for (int i = 0; i < count; ++i)
        add(lengthM * (i + 0.5) / count - thicknessM / 2, isHeavy ? 0.97 : 0.75);
    for (const bool isAtStart : {true, false}) {
        const Arm *next = m_graph.continuation(bridge, isAtStart);
        if (next && !next->way->isBridge)
            add(isAtStart ? 0 : lengthM - thicknessM, 0.99);
    }
    return piers;
}

} // namespace osm
