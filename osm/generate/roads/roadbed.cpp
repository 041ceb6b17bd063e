#include "osm/generate/roads/roadbed.h"

namespace osm {
namespace {

Roadbed::Nearest approach(const Roadbed::Stretch &stretch, Vec2 point)
{
    const auto &[from, to] = stretch.line;
    const Vec3 center = mix(from, to, nearestFraction(point, from.xy(), to.xy()));
    return {center, distance(point, center.xy()) - stretch.halfWidthM, &stretch};
}

} // namespace

Roadbed::Roadbed(const Cell &cell)
{
    constexpr double trackHalfWidthM = 1.7;
    const auto add = [&](const std::vector<Vec3> &points, double halfWidthM, Kind kind,
                         const Road *road = nullptr) {
        for (std::size_t i = 1; i < points.size(); ++i)
            m_stretches.push_back({{points[i - 1], points[i]}, halfWidthM, kind, road});
    };
    for (const Road &road : cell.roads) {
        if (!road.isTunnel)
            add(road.points, road.widthM / 2,
                road.roadClass <= RoadClass::Track ? Kind::Street : Kind::Path, &road);
    }
    for (const RailTrack &track : cell.tracks) {
        if (!track.isInTunnel)
            add(track.points, trackHalfWidthM, Kind::Track);
    }
    for (const Trench &trench : cell.trenches) {
        const Vec3 middle = mix(trench.from, trench.to, 0.5);
        if (!trench.isCovered || middle.z + Trench::roofM > cell.terrain.heightAt(middle.xy()))
            add({trench.from, trench.to}, trench.widthM / 2 + 0.4, Kind::Trench);
    }
    for (const Deck &deck : cell.decks)
        add({deck.from, deck.to}, deck.widthM / 2, Kind::Deck);

    std::vector<Box> boxes;
    for (const auto &[line, halfWidthM, kind, road] : m_stretches) {
        Box bounds{line.from.xy(), line.from.xy()};
        bounds.add(line.to.xy());
        boxes.push_back(bounds.grown(halfWidthM));
    }
    m_index = BoxIndex(boxes);
}

std::optional<Roadbed::Nearest> Roadbed::nearest(Vec2 point, double reachM,
                                                 std::initializer_list<Kind> kinds) const
{
    std::optional<Nearest> best;
    for (const std::uint32_t i : m_index.touching(Box::around(point, std::max(reachM, 0.0)))) {
        if (std::ranges::find(kinds, m_stretches[i].kind) == kinds.end())
            continue;
        if (const Nearest found = approach(m_stretches[i], point);
            found.gapM < (best ? best->gapM : reachM))
            best = found;
    }
    return best;
}

std::vector<const Roadbed::Stretch *> Roadbed::touching(const Box &box) const
{
    std::vector<const Stretch *> found;
    for (const std::uint32_t i : m_index.touching(box))
        found.push_back(&m_stretches[i]);
    return found;
}

bool Roadbed::passesUnder(const Vec3 &point, double marginM) const
{
    return std::ranges::any_of(m_index.touching(Box::around(point.xy(), marginM)), [&](auto i) {
        const Nearest found = approach(m_stretches[i], point.xy());
        return found.gapM < marginM && found.center.z < point.z;
    });
}

} // namespace osm
