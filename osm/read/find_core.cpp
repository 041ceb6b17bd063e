#include "osm/read/find_core.h"

#include "osm/geometry/polygon.h"

#include <array>
#include <map>

namespace osm::reading {
namespace {

/// Space is cut into cubes, so that the antimeridian and the poles are like anywhere else.
using Cube = std::array<int, 3>;

/// Places close enough together to be counted as one.
struct Cluster {
    LatLon place;
    Vec3 point;
    int count = 0;
};

Vec3 onGlobe(LatLon place)
{
    constexpr double earthRadiusM = 6'378'000;
    const double lat = radians(place.lat);
    const double lon = radians(place.lon);
    return Vec3{std::cos(lat) * std::cos(lon), std::cos(lat) * std::sin(lon), std::sin(lat)}
           * earthRadiusM;
}

Cube cubeOf(const Vec3 &point, double sideM)
{
    const Vec3 scaled = point / sideM;
    return {int(std::floor(scaled.x)), int(std::floor(scaled.y)), int(std::floor(scaled.z))};
}

std::map<Cube, std::vector<Cluster>> clustersByCube(const std::vector<LatLon> &places, double sideM)
{
    constexpr double clustersPerSide = 8;
    std::map<Cube, Cluster> clusters;
    for (const LatLon place : places) {
        const Vec3 point = onGlobe(place);
        Cluster &cluster = clusters[cubeOf(point, sideM / clustersPerSide)];
        cluster.place = place;
        cluster.point = mix(cluster.point, point, 1.0 / ++cluster.count);
    }
    std::map<Cube, std::vector<Cluster>> byCube;
    for (const auto &[cube, cluster] : clusters)
        byCube[cubeOf(cluster.point, sideM)].push_back(cluster);
    return byCube;
}

LatLon roughCore(const std::vector<LatLon> &places, double radiusM)
{
    const auto byCube = clustersByCube(places, radiusM);
    Cluster best;
    for (const auto &[cube, candidates] : byCube) {
        std::vector<Cluster> nearby;
        for (int i = 0; i < 27; ++i) {
            const Cube neighbor{cube[0] + i % 3 - 1, cube[1] + i / 3 % 3 - 1, cube[2] + i / 9 - 1};
            if (const auto found = byCube.find(neighbor); found != byCube.end())
                nearby.insert(nearby.end(), found->second.begin(), found->second.end());
        }
        for (const Cluster &candidate : candidates) {
            int count = 0;
            for (const Cluster &other : nearby) {
                const Vec3 offset = other.point - candidate.point;
                count += dot(offset, offset) <= radiusM * radiusM ? other.count : 0;
            }
            if (count > best.count)
                best = {candidate.place, candidate.point, count};
        }
    }
    return best.place;
}

struct Census {
    int count = 0;
    Box bounds;
};

Census censusOf(const std::vector<Vec2> &points, Vec2 center, double radiusM)
{
    Census census;
    for (const Vec2 point : points) {
        if (dot(point - center, point - center) <= radiusM * radiusM) {
            ++census.count;
            census.bounds.add(point);
        }
    }
    return census;
}

Vec2 climb(const std::vector<Vec2> &points, double radiusM)
{
    Vec2 center;
    Census best = censusOf(points, center, radiusM);
    for (int parts = 2; parts <= 64;) {
        const Vec2 start = center;
        for (int bearingDeg = 0; bearingDeg < 360; bearingDeg += 30) {
            const Vec2 step = start + directionOf(bearingDeg) * (radiusM / parts);
            if (const Census census = censusOf(points, step, radiusM); census.count > best.count)
                std::tie(center, best) = std::pair(step, census);
        }
        if (center == start)
            parts *= 2;
    }
    const Vec2 middle = best.bounds.center();
    return censusOf(points, middle, radiusM).count >= best.count ? middle : center;
}

} // namespace

LatLon findCore(const std::vector<LatLon> &places, double radiusM)
{
    const Projection projection(roughCore(places, radiusM));
    std::vector<Vec2> points;
    for (const LatLon place : places) {
        if (const Vec2 point = projection.toLocal(place); length(point) <= 4 * radiusM)
            points.push_back(point);
    }
    return projection.toLatLon(climb(points, radiusM));
}

} // namespace osm::reading
