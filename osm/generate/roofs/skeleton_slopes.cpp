#include "osm/generate/roofs/skeleton.h"
#include "osm/generate/roofs/slopes.h"
#include "osm/geometry/outline.h"
#include "osm/geometry/shapes.h"

#include <numeric>

namespace osm::roofs {
namespace {

constexpr std::size_t mostSkeletonEdges = 500;
constexpr int skeletonAttempts = 3;

/// The facets that rise from each edge; none from a gable.
using EdgeSlopes = std::vector<RoofFaces>;

/// Events that coincide can pinch a face, or leave a spike of no width on it.
std::vector<Ring> piecesOfFace(const Polygon &face)
{
    std::vector<Ring> pieces = convexPieces(face);
    if (pieces.empty()) {
        for (const Polygon &whole : shapes::repair(face))
            std::ranges::move(convexPieces(whole), std::back_inserter(pieces));
    }
    return pieces;
}

RoofFaces facetsOfFace(const SkeletonFace &face, const Plane &slope)
{
    Ring ring;
    std::ranges::transform(face, std::back_inserter(ring), &Vec3::xy);
    RoofFaces facets;
    for (const Ring &piece : piecesOfFace({ring, {}})) {
        // The skeleton's own heights are the ones that the neighboring faces have too.
        for (Vec3 &corner : facets.emplace_back(facetOn(slope, piece)).corners) {
            if (const auto own = std::ranges::find(face, corner.xy(), &Vec3::xy); own != face.end())
                corner = *own;
        }
    }
    return facets;
}

/// A gable's face stands on its wall, and any other lies in its wall's slope.
bool isSoundFace(const SkeletonFace &face, const OutlineEdge &edge, bool isGable)
{
    return std::ranges::all_of(face, [&](const Vec3 &corner) {
        if (isGable)
            return distanceToSegment(corner.xy(), edge.from, edge.to) < 3.5e-3;
        return std::abs(cross(edge.direction(), corner.xy() - edge.from) - corner.z) < 0.1;
    });
}

double coveredM2(const EdgeSlopes &slopes)
{
    double sum = 0;
    for (const RoofFaces &facets : slopes) {
        for (const auto &[corners, gradient] : facets) {
            for (std::size_t i = 2; i < corners.size(); ++i)
                sum += cross(corners[i - 1] - corners[0], corners[i] - corners[0]).z / 2;
        }
    }
    return sum;
}

/// Empty if no attempt gives slopes that cover the outline exactly once.
EdgeSlopes soundSlopes(const Polygon &outline, const std::vector<bool> &gables)
{
    const std::vector<OutlineEdge> edges = edgesOf(outline);
    for (int attempt = 0; attempt < skeletonAttempts; ++attempt) {
        const auto faces = straightSkeleton(outline, gables, attempt);
        EdgeSlopes slopes;
        for (std::size_t i = 0; faces && i < edges.size(); ++i) {
            if (!isSoundFace((*faces)[i], edges[i], gables[i]))
                break;
            const Plane slope{atHeight(edges[i].from, 0), leftOf(edges[i].direction())};
            slopes.push_back(gables[i] ? RoofFaces() : facetsOfFace((*faces)[i], slope));
        }
        if (slopes.size() == edges.size() && std::abs(coveredM2(slopes) - area(outline)) < 0.03)
            return slopes;
    }
    return {};
}

bool endsAWing(const std::vector<OutlineEdge> &edges, std::size_t index)
{
    const OutlineEdge &edge = edges[index];
    const auto isSquare = [](double turnDeg) { return std::abs(turnDeg - 90) < 35; };
    return edge.lengthM() > 2
           && isSquare(leftTurnDeg(edges[edge.previous].direction(), edge.direction()))
           && isSquare(leftTurnDeg(edge.direction(), edges[edge.next].direction()));
}

/// Shared walls come first, then the short walls whose hip is a triangle.
std::vector<bool> chooseGables(const Polygon &outline, const RoofRequest &request)
{
    const std::vector<OutlineEdge> edges = edgesOf(outline);
    std::vector<bool> gables(edges.size());
    if (!hasGables(request.shape)) {
        for (std::size_t i = 0; request.shape == RoofShape::Mansard && i < edges.size(); ++i)
            gables[i] = request.isShared(i) && endsAWing(edges, i);
        return gables;
    }
    const auto hips = straightSkeleton(outline, gables, 0);
    std::vector<std::size_t> order(edges.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) {
        return std::pair(!request.isShared(i), edges[i].lengthM());
    });
    for (const std::size_t i : order) {
        const bool isNarrow =
            (hips && (*hips)[i].size() == 3) || (request.isShared(i) && edges[i].lengthM() < 16);
        gables[i] =
            isNarrow && endsAWing(edges, i) && !gables[edges[i].previous] && !gables[edges[i].next];
    }
    return gables;
}

void clipGable(const OutlineEdge &gable, EdgeSlopes &slopes)
{
    const Plane hip{atHeight(gable.from, 0.55 * gable.lengthM() / 2), leftOf(gable.direction())};
    for (const std::size_t side : {gable.previous, gable.next}) {
        RoofFaces clipped;
        for (const RoofFace &facet : slopes[side]) {
            Ring cut;
            for (const Vec3 &corner : partAbove(facet, hip).corners)
                cut.push_back(corner.xy());
            clipped.push_back(partBelow(facet, hip));
            clipped.push_back(facetOn(hip, cut));
        }
        std::erase_if(clipped, [](const RoofFace &facet) { return facet.corners.empty(); });
        slopes[side] = std::move(clipped);
    }
}

} // namespace

RoofFaces skeletonSlopes(const Polygon &outline, const RoofRequest &request)
{
    const std::vector<OutlineEdge> edges = edgesOf(outline);
    if (edges.size() > mostSkeletonEdges)
        return {};
    std::vector<bool> gables = chooseGables(outline, request);
    EdgeSlopes slopes = soundSlopes(outline, gables);
    if (slopes.empty() && std::ranges::count(gables, true) > 0) {
        gables.assign(edges.size(), false);
        slopes = soundSlopes(outline, gables);
    }
    for (std::size_t i = 0; request.shape == RoofShape::HalfHipped && i < slopes.size(); ++i) {
        if (gables[i])
            clipGable(edges[i], slopes);
    }
    RoofFaces facets;
    for (RoofFaces &slope : slopes)
        std::ranges::move(slope, std::back_inserter(facets));
    return facets;
}

} // namespace osm::roofs
