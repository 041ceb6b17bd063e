#include "osm/generate/ground/water_bodies.h"

#include "osm/generate/ground/courses.h"
#include "osm/geometry/convex_cut.h"
#include "osm/geometry/region.h"
#include "osm/geometry/shapes.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/land_rules.h"

namespace osm {
namespace {

constexpr double highBankM = 1.8;
constexpr double lowBankM = 0.6;
constexpr double basinRimM = 0.2;
constexpr double marginM = 30;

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
    constexpr double mostSamples = 400;
    constexpr double largestFineM = 2000; // the whole shore counts, so that all cells agree
    const bool isLarge = length(boundsOf(polygons).size()) > largestFineM;
    std::vector<double> heightsM;
    double shoreM = 0;
    for (const Polygon &polygon : polygons)
        shoreM += length(polygon.outer);
    const double stepM = std::max(std::min(20.0, shoreM / 8), shoreM / mostSamples) + 0.01;
    double aheadM = 0;
    for (const Polygon &polygon : polygons) {
        forEachEdge({polygon.outer}, [&](Vec2 from, Vec2 to) {
            for (; aheadM < distance(from, to); aheadM += stepM) {
                const Vec2 point = from + normalized(to - from) * aheadM;
                heightsM.push_back(isLarge ? terrain.roughHeightAt(point)
                                           : terrain.heightAt(point));
            }
            aheadM -= distance(from, to);
        });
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
void followCoursesWithin(const Polygons &river, const CoursesByLine &courses, const Box &bounds,
                         WaterBody &body)
{
    const Region region(river, bounds);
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
                     const Box &courseBounds, const Terrain &terrain)
{
    WaterBody body{water.id, std::move(polygons), bankHeightM(water)};
    const Tags &tags = water.tags;
    const bool isSea = tags["water"] == "sea" && !terrain.isFlat();
    body.levelM = isSea
                      ? terrain.elevation()->seaLevelM()
                      : (terrain.isFlat() ? 0 : shoreHeightM(water.polygons, terrain)) - body.bankM;
    const bool mayFlow = tags.has("water") ? tags.isAnyOf("water", {"river", "canal", "stream"})
                                           : tags["waterway"] == "riverbank";
    if (mayFlow && !terrain.isFlat())
        followCoursesWithin(water.polygons, courses, courseBounds, body);
    return body;
}

Polygons strokeOutside(const Polyline &line, double widthM, const Polygons &areas, const Box &box)
{
    Polygons strokes;
    for (const Polyline &near : stretchesInside(rectangle(box.grown(marginM)).outer, line)) {
        for (const Polyline &part : shapes::keepOutside(near, areas)) {
            if (length(part) > widthM / 2)
                std::ranges::move(shapes::stroke(part, widthM), std::back_inserter(strokes));
        }
    }
    return shapes::cropToBox(shapes::unite(strokes), box);
}

} // namespace

std::vector<WaterBody> findWaterBodies(const Clip &clip, const Terrain &terrain, const Box &box)
{
    const Box courseBounds = box.grown(terrain.isFlat() ? marginM : centerlineReachM);
    const CoursesByLine courses = downhillCourses(clip, terrain, courseBounds);
    std::vector<const AreaFeature *> features;
    for (const AreaFeature &feature : clip.areas) {
        if (isWater(feature.tags))
            features.push_back(&feature);
    }
    std::ranges::stable_sort(features, std::greater(),
                             [](const AreaFeature *water) { return area(water->polygons); });

    std::vector<WaterBody> bodies;
    Polygons areas;
    for (const AreaFeature *feature : features) {
        const Polygons near = shapes::cropToBox(feature->polygons, box.grown(marginM));
        std::ranges::copy(near, std::back_inserter(areas));
        if (Polygons polygons = shapes::cropToBox(near, box); !polygons.empty())
            bodies.push_back(
                bodyOfArea(*feature, std::move(polygons), courses, courseBounds, terrain));
    }
    areas = shapes::unite(areas);
    for (const auto &[line, stretches] : courses) {
        const std::optional<double> widthM = waterwayWidthM(line->tags);
        if (!widthM)
            continue;
        WaterBody body{line->id, strokeOutside(line->points, *widthM, areas, box),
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
