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

std::map<Cube, std::vector<Cluster>> clustersByCube(const std::vector<TownSign> &places,
                                                    double sideM)
{
    constexpr double clustersPerSide = 8;
    std::map<Cube, Cluster> clusters;
    for (const auto &[place, weight] : places) {
        const Vec3 point = onGlobe(place);
        Cluster &cluster = clusters[cubeOf(point, sideM / clustersPerSide)];
        cluster.place = place;
        cluster.count += weight;
        cluster.point = mix(cluster.point, point, double(weight) / cluster.count);
    }
    std::map<Cube, std::vector<Cluster>> byCube;
    for (const auto &[cube, cluster] : clusters)
        byCube[cubeOf(cluster.point, sideM)].push_back(cluster);
    return byCube;
}

/// Places in the fullest discs that are centered on a place, no two from the same cube.
std::vector<Cluster> promisingStarts(const std::vector<TownSign> &places, double radiusM)
{
    const auto byCube = clustersByCube(places, radiusM);
    std::vector<Cluster> starts;
    for (const auto &[cube, candidates] : byCube) {
        Cluster &best = starts.emplace_back();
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
    constexpr std::size_t enough = 8;
    std::ranges::stable_sort(starts, std::greater(), &Cluster::count);
    starts.resize(std::min(starts.size(), enough));
    return starts;
}

using LocalSigns = std::vector<std::pair<Vec2, int>>;

struct Census {
    int count = 0;
    Box bounds;
};

Census censusOf(const LocalSigns &points, Vec2 center, double radiusM)
{
    Census census;
    for (const auto &[point, weight] : points) {
        if (dot(point - center, point - center) <= radiusM * radiusM) {
            census.count += weight;
            census.bounds.add(point);
        }
    }
    return census;
}

struct Disc {
    Vec2 center;
    Census census;
};

/// The best disc may be centered on no place at all, such as between two villages.
Disc bestDiscNearOrigin(const LocalSigns &points, double radiusM)
{
    Disc best;
    const auto tryAround = [&](Vec2 start, double stepM) {
        for (int bearingDeg = 0; bearingDeg < 360; bearingDeg += 30) {
            const Vec2 center = start + directionOf(bearingDeg) * stepM;
            if (const Census census = censusOf(points, center, radiusM);
                census.count > best.census.count)
                best = {center, census};
        }
    };
    best.census = censusOf(points, {}, radiusM);
    for (const double share : {0.25, 0.5, 0.75, 1.0})
        tryAround({}, radiusM * share);
    for (int parts = 4; parts <= 64;) {
        const Vec2 start = best.center;
        tryAround(start, radiusM / parts);
        if (best.center == start)
            parts *= 2;
    }
    const Vec2 middle = best.census.bounds.center();
    const Census centered = censusOf(points, middle, radiusM);
    return centered.count >= best.census.count ? Disc{middle, centered} : best;
}

LocalSigns pointsNear(const std::vector<TownSign> &places, const Projection &projection,
                      double reachM)
{
    LocalSigns points;
    for (const auto &[place, weight] : places) {
        if (isWithin(place, projection, reachM))
            points.emplace_back(projection.toLocal(place), weight);
    }
    return points;
}

} // namespace

bool isWithin(LatLon place, const Projection &projection, double radiusM)
{
    constexpr double minMetersPerDeg = 110'000;
    return std::abs(place.lat - projection.center().lat) * minMetersPerDeg <= radiusM
           && length(projection.toLocal(place)) <= radiusM;
}

LatLon findCore(const std::vector<TownSign> &places, double radiusM)
{
    LatLon core;
    int most = 0;
    for (const Cluster &start : promisingStarts(places, radiusM)) {
        const Projection projection(start.place);
        const Disc disc = bestDiscNearOrigin(pointsNear(places, projection, 3 * radiusM), radiusM);
        if (disc.census.count > most) {
            core = projection.toLatLon(disc.center);
            most = disc.census.count;
        }
    }
    return core;
}

} // namespace osm::reading
