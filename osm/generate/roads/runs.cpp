#include "osm/generate/roads/runs.h"

namespace osm {
namespace {

/// The width that a street must have at one end to meet the next without a step.
double meetingWidthM(const WayGraph &graph, const Way &way, bool isAtStart)
{
    const Arm *next = way.kind == WayKind::Street ? graph.continuation(way, isAtStart) : nullptr;
    if (!next)
        return way.widthM;
    const bool isJunction = graph.countArms(next->start().vertex, isDrawnStreet) > 2;
    const Vec2 onward = isAtStart ? way.points[0].at - way.points[1].at
                                  : way.points.back().at - way.points[way.points.size() - 2].at;
    // A street that forks into two one-way halves keeps its width.
    const bool isSameStreet = next->way->roadClass < RoadClass::Service
                              && (way.isOneway || !next->way->isOneway)
                              && dot(normalized(onward), next->direction()) > 0.85;
    return !isJunction || isSameStreet ? std::min(way.widthM, next->way->widthM) : way.widthM;
}

Onward onwardOf(const WayGraph &graph, const Way &way, std::size_t first, std::size_t last)
{
    const Arm *before = first == 0 ? graph.continuation(way, true) : nullptr;
    const Arm *after = last + 1 == way.points.size() ? graph.continuation(way, false) : nullptr;
    Onward onward{before ? -before->direction() : Vec2(), after ? after->direction() : Vec2()};
    if (last + 1 < way.points.size())
        onward.after = normalized(way.points[last + 1].at - way.points[last].at);
    return onward;
}

} // namespace

Facet Run::bed() const
{
    if (way->kind == WayKind::Railway && !way->isMonorail)
        return look(Cover::Ballast, Layer::Ballast);
    if (way->kind == WayKind::Street && way->paving == Paving::Gravel)
        return look(Cover::Gravel, Layer::GravelWay);
    return look(Cover::Paving, Layer::Sidewalk);
}

Stations Run::outline(const std::array<double, 2> &extraM) const
{
    Stations wider = simplified(stations, isRaised);
    if (way->kind != WayKind::Path)
        wider = rounded(wider, junctions);
    for (Station &station : wider) {
        station.leftM += extraM[0];
        station.rightM += extraM[1];
    }
    return wider;
}

double halfWidthAt(const WayGraph &graph, const Way &way, std::size_t point)
{
    constexpr double taper = 0.1;
    const Vec2 at = way.points[point].at;
    const auto tapered = [&](bool isAtStart) {
        const double awayM = distance(at, (isAtStart ? way.points.front() : way.points.back()).at);
        return awayM * taper > way.widthM / 2
                   ? way.widthM / 2
                   : meetingWidthM(graph, way, isAtStart) / 2 + awayM * taper;
    };
    return std::min({way.widthM / 2, tapered(true), tapered(false)});
}

std::vector<Run> runsOf(const Ways &ways, const WayGraph &graph, const Box &box)
{
    std::vector<Run> runs;
    for (const Way &way : ways) {
        if (!way.bounds().intersects(box))
            continue;
        for (std::size_t first = 0, last = 1; way.isDrawn() && last < way.points.size(); ++last) {
            if (last + 1 < way.points.size() && way.isRaised(last + 1) == way.isRaised(last)
                && way.isSunken(last + 1) == way.isSunken(last))
                continue;
            Run run{&way,
                    first,
                    {},
                    onwardOf(graph, way, first, last),
                    way.isRaised(last),
                    way.isSunken(last)};
            for (std::size_t i = first; i <= last; ++i) {
                const double halfM = halfWidthAt(graph, way, i);
                run.stations.push_back({way.points[i].position(), halfM, halfM});
                if (graph.countArms(way.points[i].vertex,
                                    [&](const Way &other) { return other.kind == way.kind; })
                    > 2)
                    run.junctions.push_back(way.points[i].at);
            }
            runs.push_back(std::move(run));
            first = last;
        }
    }
    return runs;
}

void addFacets(std::vector<Convex> pieces, const Facet &look, std::vector<Facet> &facets)
{
    for (Convex &piece : pieces)
        facets.emplace_back(look).corners = std::move(piece);
}

} // namespace osm
