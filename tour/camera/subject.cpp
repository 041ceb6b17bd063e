#include "tour/camera/subject.h"

#include "tour/camera/wake.h"

namespace tour {
namespace {

/// Each mark stands for as much of the facades as any other.
void addMarks(const std::vector<const osm::Volume *> &volumes, std::vector<Vec3> &marks)
{
    constexpr int count = 24;
    const auto bulkOf = [](const osm::Volume *volume) {
        return std::sqrt(area(volume->footprint)) * (volume->topM() - volume->bottomM());
    };
    double bulk = 0;
    for (const osm::Volume *volume : volumes)
        bulk += bulkOf(volume);

    double due = 0.5;
    for (const osm::Volume *volume : volumes) {
        const osm::Ring &ring = volume->footprint.outer;
        for (due += count * bulkOf(volume) / bulk; due >= 1; --due) {
            const double turn = std::fmod(double(marks.size()) * std::numbers::phi, 1);
            const double up = 0.2 + 0.25 * double(marks.size() % 4);
            marks.push_back(atHeight(ring[std::size_t(turn * double(ring.size()))],
                                     osm::mix(volume->bottomM(), volume->topM(), up)));
        }
    }
}

Subject subjectOfBuildings(const std::map<osm::OsmId, const osm::Building *> &buildings,
                           const std::optional<Subject> &land)
{
    Subject subject =
        land.value_or(Subject{.footM = osm::Box::infinity, .topM = -osm::Box::infinity});
    std::vector<const osm::Volume *> volumes;
    for (const auto &[id, building] : buildings) {
        subject.buildings.push_back(id);
        subject.center = land ? land->center : building->middle();
        for (const osm::Volume &volume : building->volumes) {
            volumes.push_back(&volume);
            subject.footM = std::min(subject.footM, volume.floorM);
            subject.topM = std::max(subject.topM, volume.topM());
            for (const Vec2 corner : volume.footprint.outer)
                subject.radiusM = std::max(subject.radiusM, distance(corner, subject.center));
        }
    }
    addMarks(volumes, subject.marks);
    subject.marks.push_back(atHeight(subject.center, subject.topM));
    return subject;
}

} // namespace

double Subject::framingM(double elevationDeg) const
{
    constexpr double halfFovDeg = 25;
    constexpr double nearestM = 28;
    const double elevation = osm::radians(elevationDeg);
    const double halfHeightM =
        0.54 * (topM - footM) * std::cos(elevation) + 0.7 * radiusM * std::sin(elevation);
    return std::max({nearestM, 1.02 * radiusM / std::sin(osm::radians(halfFovDeg)),
                     1.2 * halfHeightM / std::tan(osm::radians(halfFovDeg)) + 0.4 * radiusM});
}

double Subject::shareSeenFrom(const Vec3 &from, const Obstacles &obstacles) const
{
    // Only its neighborhood is searched, and no single thing hides a whole district.
    constexpr double searchedM = 700;
    if (radiusM > searchedM / 2)
        return 1;
    const Vec3 eye = mix(middle(), from, std::min(1.0, searchedM / distance(middle(), from)));
    if (eye.z < lowestEyeOverGroundM(obstacles, middle() + Vec3{0, 0, 1}, eye.xy()))
        return 0;
    Surroundings others = obstacles.along(eye.xy(), center, radiusM);
    std::erase_if(others.solids, [&](const Solid *solid) {
        return solid->building && std::ranges::binary_search(buildings, solid->building->id);
    });
    const auto isSeen = [&](const Vec3 &mark) {
        // What leans on it, or stands in its yard, is no obstacle.
        const double ownShare = 0.5 * radiusM / distance(eye, mark);
        return std::ranges::none_of(others.cut(eye.xy(), mark.xy()), [&](const Slab &slab) {
            return slab.entry(eye.z, mark.z).value_or(1) < 1 - ownShare;
        });
    };
    return double(std::ranges::count_if(marks, isSeen)) / double(marks.size());
}

Subject subjectOf(const osm::Box &bounds, std::optional<osm::OsmId> id, const Obstacles &obstacles)
{
    constexpr double widestGroundsM = 400;
    constexpr double spotM = 14;
    const bool isPoint = bounds.size() == Vec2();
    const Surroundings surroundings = obstacles.within(
        length(bounds.size()) < 2 * widestGroundsM ? bounds : osm::Box::around(bounds.center(), 0));

    std::map<osm::OsmId, const osm::Building *> within;
    for (const Solid *solid : surroundings.solids) {
        const osm::Building *building = solid->building;
        if (!building)
            continue;
        if (building->id == id || (isPoint && contains(building->outline, bounds.center())))
            return subjectOfBuildings({{building->id, building}}, {});
        const osm::Box own = boundsOf(building->outline);
        if (length(bounds.size()) < widestGroundsM && bounds.grown(1).contains(own.min)
            && bounds.grown(1).contains(own.max))
            within[building->id] = building;
    }

    const Vec2 half{std::max(bounds.size().x / 2, spotM), std::max(bounds.size().y / 2, spotM)};
    const double groundM = obstacles.groundM(bounds.center());
    Subject land{bounds.center(), std::max({half.x, half.y, 0.85 * length(half)}), groundM,
                 groundM + 4};
    for (const Vec2 side : {Vec2(), {-0.5, 0}, {0.5, 0}, {0, -0.5}, {0, 0.5}}) {
        const Vec2 point = land.center + Vec2{side.x * half.x, side.y * half.y};
        land.marks.push_back(atHeight(point, obstacles.groundM(point) + 3));
    }
    return subjectOfBuildings(within, land);
}

} // namespace tour
