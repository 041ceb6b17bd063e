#include "osm/generate/ground/water_bodies.h"

#include "osm/generate/ground/courses.h"
#include "osm/generate/ground/crop.h"
#include "osm/geometry/region.h"
#include "osm/geometry/shapes.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/land_rules.h"

namespace osm {
namespace {

constexpr double highBankM = 1.8;
constexpr double lowBankM = 0.6;
constexpr double basinRimM = 0.2;

using CoursesByLine = std::map<const LineFeature *, std::vector<Course>>;

double bankHeightM(const AreaFeature &water)
{
    constexpr double largestPondM2 = 5000;
    const Tags &tags = water.tags;
    if (tags.has("amenity") || tags.has("leisure") || tags["water"] == "reflecting_pool")
        return basinRimM;
    const bool isNavigable =
        tags.isAnyOf("water", {"river", "canal", "lock", "sea"}) || tags.has("waterway");
    return isNavigable || area(water.polygons) > largestPondM2 ? highBankM : lowBankM;
}

/// Low along the shore, where a coarse raster is least spoiled by the slopes around.
double shoreHeightM(const Polygons &polygons, const Terrain &terrain)
{
    std::vector<double> heightsM;
    for (const Polygon &polygon : polygons) {
        for (const Vec2 corner : densified(polygon, 20).outer)
            heightsM.push_back(terrain.heightAt(corner));
    }
    std::ranges::sort(heightsM);
    return heightsM[heightsM.size() / 4];
}

void followCourse(Course course, WaterBody &body)
{
    for (Vec3 &point : course)
        point.z -= body.bankM;
    body.courses.push_back(std::move(course));
}

/// A river area takes its heights from the main waterways in it, and not from their tributaries.
void followCoursesWithin(const CoursesByLine &courses, WaterBody &body)
{
    const Region region(body.polygons, boundsOf(body.polygons));
    const Box bounds = boundsOf(body.polygons);
    const auto isInside = [&](const Vec3 &p) {
        return bounds.contains(p.xy()) && region.contains(p.xy());
    };
    for (const bool wantsMain : {true, false}) {
        for (const auto &[line, stretches] : courses) {
            for (const Course &course : stretches) {
                if (line->tags.isAnyOf("waterway", {"river", "canal"}) == wantsMain
                    && std::ranges::count_if(course, isInside) > 1)
                    followCourse(course, body);
            }
        }
        if (!body.courses.empty())
            return;
    }
}

WaterBody bodyOfArea(const AreaFeature &water, Polygons polygons, const CoursesByLine &courses,
                     const Terrain &terrain)
{
    WaterBody body{water.id, std::move(polygons), bankHeightM(water)};
    const Tags &tags = water.tags;
    const bool isSea = tags["water"] == "sea" && !terrain.isFlat();
    body.levelM = isSea ? terrain.elevation()->seaLevelM()
                        : shoreHeightM(body.polygons, terrain) - body.bankM;
    const bool mayFlow = tags.has("water") ? tags.isAnyOf("water", {"river", "canal", "stream"})
                                           : tags["waterway"] == "riverbank";
    if (mayFlow && !terrain.isFlat())
        followCoursesWithin(courses, body);
    return body;
}

Polygons strokeOutside(const Polyline &line, double widthM, const Polygons &areas, double radiusM)
{
    Polygons strokes;
    for (const Polyline &part : shapes::keepOutside(line, areas)) {
        if (length(part) > widthM / 2)
            std::ranges::move(shapes::stroke(part, widthM), std::back_inserter(strokes));
    }
    return cropToGround(shapes::unite(strokes), radiusM);
}

} // namespace

std::vector<WaterBody> findWaterBodies(const Clip &clip, const Terrain &terrain, double radiusM)
{
    constexpr double marginM = 30;
    const CoursesByLine courses = downhillCourses(clip, terrain, radiusM + marginM);
    std::vector<WaterBody> bodies;
    Polygons areas;
    for (const AreaFeature &feature : clip.areas) {
        if (!isWater(feature.tags))
            continue;
        std::ranges::copy(cropToGround(feature.polygons, radiusM + marginM),
                          std::back_inserter(areas));
        if (Polygons polygons = cropToGround(feature.polygons, radiusM); !polygons.empty())
            bodies.push_back(bodyOfArea(feature, std::move(polygons), courses, terrain));
    }
    std::ranges::stable_sort(bodies, std::greater(),
                             [](const WaterBody &body) { return area(body.polygons); });
    areas = shapes::unite(areas);
    for (const auto &[line, stretches] : courses) {
        const std::optional<double> widthM = waterwayWidthM(line->tags);
        if (!widthM)
            continue;
        WaterBody body{line->id, strokeOutside(line->points, *widthM, areas, radiusM),
                       *widthM > 5 ? highBankM : lowBankM};
        if (body.polygons.empty())
            continue;
        body.levelM = shoreHeightM(body.polygons, terrain) - body.bankM;
        for (const Course &course : terrain.isFlat() ? std::vector<Course>() : stretches)
            followCourse(course, body);
        bodies.push_back(std::move(body));
    }
    return bodies;
}

} // namespace osm
