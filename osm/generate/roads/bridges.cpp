#include "osm/generate/roads/bridges.h"

#include "osm/generate/roads/exposure.h"
#include "osm/generate/roads/lifts.h"
#include "osm/generate/roads/piers.h"

namespace osm {
namespace {

/// Beside the carriageway, on the left and the right.
std::array<double, 2> vergesM(const Way &way)
{
    const double leastM = way.kind == WayKind::Street ? 0.6 : 0.15;
    return {std::max(way.sidewalksM[0], leastM), std::max(way.sidewalksM[1], leastM)};
}

/// The distance from a bridge's centerline to the next bridge that runs beside it at its height,
/// less that one's half width; infinity if there is none within `maxM`.
double roomBesideM(const Run &run, double leftSign, double maxM,
                   const std::vector<const Run *> &neighbors)
{
    const double lengthM = lengthOf(run.stations);
    const Stations middle = slice(run.stations, lengthM * 0.45, lengthM * 0.55);
    if (middle.empty())
        return Box::infinity;
    const Vec3 from = mix(middle.front().at, middle.back().at, 0.5);
    const Vec2 along = normalized(middle.back().at.xy() - middle.front().at.xy());
    const double rayM = maxM + 10;
    const Vec2 to = from.xy() + leftOf(along) * (leftSign * rayM);
    double roomM = Box::infinity;
    for (const Run *other : neighbors) {
        for (std::size_t i = 1; other != &run && i < other->stations.size(); ++i) {
            const Station &a = other->stations[i - 1];
            const Station &b = other->stations[i];
            const double t = crossingFraction(from.xy(), to, a.at.xy(), b.at.xy());
            if (t <= 1 && std::abs(a.at.z - from.z) < 1
                && std::abs(dot(along, normalized(b.at.xy() - a.at.xy()))) > 0.9)
                roomM = std::min(roomM, t * rayM - a.leftM);
        }
    }
    return roomM <= maxM ? roomM : Box::infinity;
}

/// Sidewalks and tracks are often mapped as bridges of their own. Reaching over to them makes one
/// deck, with railings only along its outside.
std::array<double, 2> sharedVergesM(const Run &run, const std::vector<const Run *> &neighbors)
{
    constexpr double overlapM = 0.15;
    const double widestGapM = run.way->isBridge ? 7 : 3;
    std::array<double, 2> extraM = vergesM(*run.way);
    for (std::size_t side = 0; side < 2; ++side) {
        const double halfM = run.way->widthM / 2;
        const double roomM = roomBesideM(run, side == 0 ? 1 : -1, halfM + widestGapM, neighbors);
        if (roomM < Box::infinity)
            extraM[side] = std::max(roomM - halfM + overlapM, overlapM);
    }
    return extraM;
}

void addDecks(const Stations &outline, double thicknessM, Cell &cell)
{
    const Stations middle = parallelTo(
        outline, 0, [](const Station &station) { return (station.leftM - station.rightM) / 2; });
    for (std::size_t i = 1; i < outline.size(); ++i) {
        const double widthM = std::max(outline[i - 1].leftM + outline[i - 1].rightM,
                                       outline[i].leftM + outline[i].rightM);
        cell.decks.push_back({middle[i - 1].at, middle[i].at, widthM, thicknessM});
    }
}

/// A ramp needs a railing only where it is high enough to fall from.
std::optional<Edge> highPartOf(const Edge &edge, const Terrain &terrain)
{
    constexpr double safeDropM = 0.9;
    const double before = edge.from.z - terrain.heightAt(edge.from.xy()) - safeDropM;
    const double after = edge.to.z - terrain.heightAt(edge.to.xy()) - safeDropM;
    if (before <= 0 && after <= 0)
        return {};
    const auto turning = [&] { return mix(edge.from, edge.to, before / (before - after)); };
    return Edge{before > 0 ? edge.from : turning(), after > 0 ? edge.to : turning()};
}

void addRailings(const BoxIndex &bridges, Cell &cell)
{
    std::vector<Facet> near;
    std::ranges::copy_if(cell.facets, std::back_inserter(near), [&](const Facet &facet) {
        Box bounds;
        for (const Vec3 &corner : facet.corners)
            bounds.add(corner.xy());
        return facet.isRaised || !bridges.touching(bounds).empty();
    });
    const Exposure exposure(std::move(near), cell.terrain);
    for (const DeckSide &side : cell.deckSides) {
        if (const auto edge = side.isSolid ? highPartOf(side.top, cell.terrain) : side.top;
            edge && side.needsRailing)
            std::ranges::copy(exposure.exposedParts(*edge, true),
                              std::back_inserter(cell.railings));
    }
}

} // namespace

void addBridges(const std::vector<Run> &runs, const WayGraph &graph, const Region &water,
                Cell &cell)
{
    constexpr double neighborhoodM = 20;
    std::vector<const Run *> raised;
    std::vector<Box> boxes;
    for (const Run &run : runs) {
        if (!run.isRaised || run.isSunken)
            continue;
        raised.push_back(&run);
        Box &bounds = boxes.emplace_back();
        for (const Station &station : run.stations)
            bounds.add(station.at.xy());
        bounds = bounds.grown(neighborhoodM);
    }
    if (raised.empty())
        return;
    const BoxIndex index(boxes);
    const PierBuilder piers(graph, water, cell);
    for (std::size_t i = 0; i < raised.size(); ++i) {
        const Run &run = *raised[i];
        std::vector<const Run *> neighbors;
        for (const std::uint32_t j : index.touching(boxes[i]))
            neighbors.push_back(raised[j]);
        const Stations outline = run.outline(sharedVergesM(run, neighbors));
        const double thicknessM = deckThicknessM(*run.way);
        Ribbon deck = ribbonAlong(outline, run.onward);
        Facet look = run.bed();
        look.thicknessM = run.way->isBridge ? thicknessM : 0;
        addFacets(std::move(deck.pieces), look, cell.facets);
        for (const Edge &side : deck.sides)
            cell.deckSides.push_back({side, thicknessM, !run.way->isBridge, !run.way->isMonorail});
        addDecks(outline, thicknessM, cell);
        if (run.way->isBridge)
            std::ranges::copy(piers.piersOf(*run.way, outline), std::back_inserter(cell.piers));
    }
    addRailings(index, cell);
}

} // namespace osm
