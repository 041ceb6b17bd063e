#include "osm/generate/roads/islands.h"

#include "osm/geometry/shapes.h"

namespace osm {
namespace {

constexpr double longestIslandOutlineM = 90;
constexpr double widestIslandM = 6;

/// The street that turns most to the left at the far end of an arm; null at a dead end.
const Arm *leftmostAfter(const WayGraph &graph, const Arm &arm)
{
    const Arm *leftmost = nullptr;
    double leastDeg = Box::infinity;
    for (const Arm &next : graph.armsAt(arm.neighbor)) {
        const double fromBackDeg =
            wrapDeg(bearingDeg(next.direction()) - bearingDeg(-arm.direction()));
        if (isDrawnStreet(*next.way) && next.neighbor != arm.start().vertex
            && fromBackDeg < leastDeg) {
            leftmost = &next;
            leastDeg = fromBackDeg;
        }
    }
    return leftmost;
}

/// The small face to the left of an arm. Each is found once, from its lowest junction.
std::optional<Facet> islandLeftOf(const WayGraph &graph, const Arm &first)
{
    Ring ring;
    double outlineM = 0;
    double coveredM2 = 0;
    const Arm *arm = &first;
    do {
        const std::uint32_t vertex = arm->start().vertex;
        if (outlineM > longestIslandOutlineM || arm->isRaised()
            || arm->way->roadClass >= RoadClass::Service || arm->way->source->tags.has("junction")
            || (vertex < first.start().vertex && graph.countArms(vertex, isDrawnStreet) > 2))
            return {};
        ring.push_back(arm->start().at);
        outlineM += arm->lengthM;
        coveredM2 += arm->lengthM * arm->way->widthM / 2;
        arm = leftmostAfter(graph, *arm);
    } while (arm && arm != &first);

    const double islandRadiusM = (2 * signedArea(ring) - coveredM2) / outlineM;
    if (!arm || signedArea(ring) <= 0 || islandRadiusM > widestIslandM / 2)
        return {};
    Facet facet{{}, first.way->cover(), first.way->layer()};
    for (const Vec2 corner : shapes::convexHull(ring))
        facet.corners.push_back(atHeight(corner, first.start().heightM));
    return facet;
}

} // namespace

std::vector<Facet> pavedIslands(const WayGraph &graph, const Box &box)
{
    std::vector<Facet> facets;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        if (graph.countArms(vertex, isDrawnStreet) < 3 || !box.contains(graph.pointAt(vertex).at))
            continue;
        for (const Arm &arm : graph.armsAt(vertex)) {
            auto facet = isDrawnStreet(*arm.way) ? islandLeftOf(graph, arm) : std::nullopt;
            if (facet && !facet->corners.empty())
                facets.push_back(std::move(*facet));
        }
    }
    return facets;
}

} // namespace osm
