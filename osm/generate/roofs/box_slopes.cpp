#include "osm/generate/roofs/slopes.h"
#include "osm/geometry/outline.h"

namespace osm::roofs {
namespace {

/// Whether most of the wall length that faces one way is shared.
bool isSideShared(const Polygon &outline, const RoofRequest &request, Vec2 outward)
{
    double balanceM = 0;
    std::size_t edge = 0;
    forEachEdge(outline, [&](Vec2 from, Vec2 to) {
        const double facingM = std::max(0.0, dot(leftOf(from - to), outward));
        balanceM += request.isShared(edge++) ? facingM : -facingM;
    });
    return balanceM > 0;
}

Vec2 slopeDirection(const Polygon &outline, const RoofRequest &request)
{
    const Vec2 asked = directionOf(*request.directionDeg);
    Vec2 best = asked;
    double longestM = 0;
    for (const OutlineEdge &edge : edgesOf(outline)) {
        const Vec2 outward = -leftOf(edge.direction());
        if (edge.lengthM() > longestM
            && std::abs(leftTurnDeg(asked, outward)) <= request.directionSlackDeg) {
            longestM = edge.lengthM();
            best = outward;
        }
    }
    return best;
}

/// Its axis is the ridge, and a lone slope faces to the right of that.
TurnedBox ridgeBox(const Polygon &outline, const RoofRequest &request)
{
    constexpr double deepestTerraceM = 18;
    if (request.directionDeg)
        return boxAlong(outline.outer, leftOf(slopeDirection(outline, request)));
    const TurnedBox box = tightestBox(outline.outer);
    const auto sharedCount = [&](Vec2 side) {
        return isSideShared(outline, request, side) + isSideShared(outline, request, -side);
    };
    const bool isInTerrace = request.ridge == Ridge::Free && hasGables(request.shape)
                             && 2 * box.halfLengthM < deepestTerraceM
                             && sharedCount(leftOf(box.axis)) > sharedCount(box.axis);
    return request.ridge == Ridge::Across || isInTerrace ? boxAlong(outline.outer, leftOf(box.axis))
                                                         : box;
}

std::vector<Plane> boxPlanes(const Polygon &outline, const RoofRequest &request)
{
    const TurnedBox box = ridgeBox(outline, request);
    const Vec2 across = leftOf(box.axis);
    const auto side = [&](Vec2 inward, double rate) {
        return Plane{atHeight(box.center - inward * box.halfWidthM, 0), inward * rate};
    };
    const auto end = [&](Vec2 inward, double startM) {
        // A ridge across the long side leaves room only for steeper hips.
        const double rate =
            box.halfLengthM < box.halfWidthM ? 1.5 * box.halfWidthM / box.halfLengthM : 1;
        return Plane{atHeight(box.center - inward * box.halfLengthM, startM), inward * rate};
    };
    const auto withHipsFrom = [&](double startM) {
        return std::vector{side(across, 1), side(-across, 1), end(box.axis, startM),
                           end(-box.axis, startM)};
    };
    if (request.shape == RoofShape::Skillion)
        return {side(across, 1)};
    if (request.shape == RoofShape::Saltbox)
        return {side(across, 1.5), side(-across, 0.75)};
    if (request.shape == RoofShape::HalfHipped)
        return withHipsFrom(0.55 * box.halfWidthM);
    if (hasGables(request.shape))
        return {side(across, 1), side(-across, 1)};
    std::vector<Plane> planes = withHipsFrom(0);
    const auto isOverSharedWall = [&](const Plane &plane) {
        return isSideShared(outline, request, -plane.gradient);
    };
    if (request.shape == RoofShape::Mansard && !std::ranges::all_of(planes, isOverSharedWall))
        std::erase_if(planes, isOverSharedWall);
    return planes;
}

} // namespace

bool hasGables(RoofShape shape)
{
    using enum RoofShape;
    return shape == Gabled || shape == HalfHipped || shape == Saltbox || shape == Gambrel
           || shape == Round;
}

bool fitsBox(const Polygon &outline, const RoofRequest &request)
{
    // A skeleton's ridges follow the wings, so it cannot give them a direction that is asked for.
    if (request.shape == RoofShape::Skillion || request.shape == RoofShape::Saltbox
        || request.directionDeg || request.ridge == Ridge::Across)
        return true;
    const double fill = area(outline) / tightestBox(outline.outer).areaM2();
    return outline.holes.empty() && fill > (hasGables(request.shape) ? 0.88 : 0.93);
}

RoofFaces boxSlopes(const Polygon &outline, const RoofRequest &request)
{
    const std::vector<Plane> planes = boxPlanes(outline, request);
    const std::vector<Ring> pieces = convexPieces(outline);
    RoofFaces facets;
    for (const Plane &plane : planes) {
        for (const Ring &piece : pieces) {
            RoofFace facet = facetOn(plane, piece);
            for (const Plane &other : planes) {
                if (&other != &plane)
                    facet = partBelow(facet, other);
            }
            if (!facet.corners.empty())
                facets.push_back(std::move(facet));
        }
    }
    return facets;
}

} // namespace osm::roofs
