#include "osm/generate/roofs/roof_face.h"

#include "osm/geometry/shapes.h"

namespace osm::roofs {
namespace {

constexpr double onPlaneM = 1e-7;
constexpr double onSectionM = 4e-3;

RoofFace partOnSide(const RoofFace &facet, const Plane &plane, double side)
{
    const auto clearanceM = [&](const Vec3 &corner) {
        const double value = side * (corner.z - plane.heightAt(corner.xy()));
        return std::abs(value) < onPlaneM ? 0 : value;
    };
    RoofFace part{{}, facet.gradient};
    part.corners.reserve(facet.corners.size() + 1);
    for (std::size_t i = 0; i < facet.corners.size(); ++i) {
        const Vec3 &from = facet.corners[i];
        const Vec3 &to = facet.corners[i + 1 < facet.corners.size() ? i + 1 : 0];
        const double fromM = clearanceM(from);
        const double toM = clearanceM(to);
        if (fromM >= 0)
            part.corners.push_back(from);
        if (fromM * toM < 0)
            part.corners.push_back(mix(from, to, fromM / (fromM - toM)));
    }
    if (part.corners.size() < 3)
        part.corners.clear();
    return part;
}

/// Adds the ends of the stretch of a segment that runs under or along one facet.
void addCrossing(const RoofFace &facet, Vec2 start, Vec2 direction, double lengthM,
                 Polyline &section)
{
    Vec2 first{Box::infinity, 0};
    Vec2 last{-Box::infinity, 0};
    const auto add = [&](const Vec3 &point) {
        const Vec2 found{dot(point.xy() - start, direction), point.z};
        first = found.x < first.x ? found : first;
        last = found.x > last.x ? found : last;
    };
    for (std::size_t i = 0; i < facet.corners.size(); ++i) {
        const Vec3 &from = facet.corners[i];
        const Vec3 &to = facet.corners[(i + 1) % facet.corners.size()];
        const double fromM = cross(direction, from.xy() - start);
        const double toM = cross(direction, to.xy() - start);
        if (std::abs(fromM) < onSectionM)
            add(from);
        else if (fromM * toM < 0 && std::abs(toM) >= onSectionM)
            add(mix(from, to, fromM / (fromM - toM)));
    }
    if (std::min(last.x, lengthM) <= std::max(first.x, 0.0))
        return;
    for (const double alongM : {std::max(first.x, 0.0), std::min(last.x, lengthM)})
        section.push_back(mix(first, last, (alongM - first.x) / (last.x - first.x)));
}

/// Pieces of one slope follow each other, so a short look back finds the corners they share.
std::uint32_t weldedCorner(RoofSurface &surface, const RoofSurface::Corner &corner)
{
    constexpr std::size_t lookBack = 48;
    const std::size_t count = surface.corners.size();
    for (std::size_t i = count - std::min(count, lookBack); i < count; ++i) {
        const RoofSurface::Corner &other = surface.corners[i];
        if (other.normal == corner.normal && distance(other.position, corner.position) < 1e-6)
            return i;
    }
    surface.corners.push_back(corner);
    return count;
}

} // namespace

std::vector<Ring> convexPieces(const Polygon &polygon)
{
    if (polygon.holes.empty() && signedArea(polygon.outer) > 0 && isConvex(polygon.outer))
        return {polygon.outer};
    const auto [points, indices] = shapes::triangulate(polygon);
    std::vector<Ring> pieces;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        pieces.push_back({points[indices[i]], points[indices[i + 1]], points[indices[i + 2]]});
    return pieces;
}

RoofFace facetOn(const Plane &plane, const Ring &ring)
{
    RoofFace facet{{}, plane.gradient};
    facet.corners.reserve(ring.size());
    for (const Vec2 corner : ring)
        facet.corners.push_back(atHeight(corner, plane.heightAt(corner)));
    return facet;
}

RoofFace partBelow(const RoofFace &facet, const Plane &plane)
{
    return partOnSide(facet, plane, -1);
}

RoofFace partAbove(const RoofFace &facet, const Plane &plane)
{
    return partOnSide(facet, plane, 1);
}

double highestOf(const RoofFaces &facets)
{
    double highest = 0;
    for (const RoofFace &facet : facets) {
        for (const Vec3 &corner : facet.corners)
            highest = std::max(highest, corner.z);
    }
    return highest;
}

RoofFaces bend(const RoofFaces &facets, std::span<const Vec2> profile)
{
    RoofFaces bent;
    for (std::size_t i = 1; i < profile.size(); ++i) {
        const Vec2 low = profile[i - 1];
        const Vec2 high = profile[i];
        const double factor = (high.y - low.y) / (high.x - low.x);
        for (RoofFace band : facets) {
            if (i > 1)
                band = partAbove(band, {{0, 0, low.x}, {}});
            if (i + 1 < profile.size())
                band = partBelow(band, {{0, 0, high.x}, {}});
            for (Vec3 &corner : band.corners)
                corner.z = low.y + (corner.z - low.x) * factor;
            band.gradient = band.gradient * factor;
            if (!band.corners.empty())
                bent.push_back(std::move(band));
        }
    }
    return bent;
}

Polyline sectionOf(const RoofFaces &facets, Vec2 from, Vec2 to)
{
    const double lengthM = distance(from, to);
    const Vec2 direction = normalized(to - from);
    Polyline crossings;
    for (const RoofFace &facet : facets)
        addCrossing(facet, from, direction, lengthM, crossings);
    std::ranges::stable_sort(crossings, {}, &Vec2::x);

    Polyline section;
    for (const Vec2 point : crossings) {
        while (section.size() >= 2
               && distanceToSegment(section.back(), section[section.size() - 2], point) < 1e-3)
            section.pop_back();
        section.push_back(point);
    }
    if (!section.empty()) {
        section.front().x = 0;
        section.back().x = lengthM;
    }
    return section;
}

RoofSurface surfaceOf(const RoofFaces &facets)
{
    constexpr double sliverM2 = 1e-5;
    RoofSurface surface;
    for (const auto &[corners, gradient] : facets) {
        const Vec3 normal = normalized(atHeight(-gradient, 1));
        const Vec2 uphill = gradient == Vec2() ? Vec2{0, 1} : normalized(gradient);
        const double sine = length(normal.xy());
        const auto indexOf = [&](const Vec3 &at) {
            const double upM = sine > 0 ? at.z / sine : at.y;
            return weldedCorner(surface, {at, normal, {cross(at.xy(), uphill), upM}});
        };
        for (std::size_t i = 2; i < corners.size(); ++i) {
            if (cross(corners[i - 1] - corners[0], corners[i] - corners[0]).z > 2 * sliverM2)
                surface.indices.insert(
                    surface.indices.end(),
                    {indexOf(corners[0]), indexOf(corners[i - 1]), indexOf(corners[i])});
        }
    }
    return surface;
}

} // namespace osm::roofs
