#include "osm/generate/buildings/fronts.h"

#include "osm/generate/buildings/footprint.h"
#include "osm/geometry/outline.h"

namespace osm::buildings {
namespace {

constexpr double streetReachM = 30;
constexpr double onStreetM = 6;

double distanceToStreet(const Wall &wall, const std::vector<Streets::Segment> &segments)
{
    const Vec2 middle = wall.middle();
    const Vec2 outward = wall.outward();
    double nearestM = 2 * streetReachM;
    for (const auto &[from, to, road] : segments) {
        const Vec2 way =
            mix(from.xy(), to.xy(), nearestFraction(middle, from.xy(), to.xy())) - middle;
        const double lengthM = length(way);
        const bool isStreet =
            road->roadClass < RoadClass::Service || road->roadClass == RoadClass::Pedestrian;
        if (dot(way, outward) > 0.5 * lengthM)
            nearestM = std::min(nearestM, lengthM - road->widthM / 2 + (isStreet ? 0 : 8));
    }
    return nearestM;
}

/// The walls that can be walked up to.
std::vector<Wall *> frontsOf(Building &building, const std::vector<Streets::Segment> &segments)
{
    std::vector<Wall *> fronts;
    for (Volume &volume : building.volumes) {
        if ((volume.form != Volume::Form::Walled && volume.form != Volume::Form::Stands)
            || volume.minHeightM > 0 || volume.wallHeightM() < 2.2)
            continue;
        for (Wall &wall : volume.walls) {
            if (wall.isShared || wall.lengthM() <= 2.2)
                continue;
            wall.streetM = distanceToStreet(wall, segments);
            fronts.push_back(&wall);
        }
    }
    return fronts;
}

void markSpot(const Streets::Spot &spot, const Polygons &outline, const std::vector<Wall *> &fronts)
{
    const auto gapM = [&](const Wall *front) {
        return distanceToSegment(spot.position, front->from, front->to);
    };
    Wall *nearest = *std::ranges::min_element(fronts, {}, gapM);
    const bool isOnWall = gapM(nearest) < 0.6;
    if (!spot.isShop) {
        if (isOnWall)
            nearest->doorsM.push_back(nearestFraction(spot.position, nearest->from, nearest->to)
                                      * nearest->lengthM());
    } else if (isOnWall || contains(outline, spot.position)) {
        std::ranges::min(fronts, {}, [&](const Wall *front) {
            return gapM(front) + front->streetM - std::min(front->lengthM(), 6.0);
        })->hasShops = true;
    }
}

std::vector<Vec3> postsOf(const Volume &canopy, const std::vector<Streets::Segment> &segments)
{
    constexpr double spacingM = 9;
    const Polygon &footprint = canopy.footprint;
    std::vector<Vec3> posts;
    const auto isFree = [&](Vec2 point) {
        const auto isOnRoad = [&](const Streets::Segment &segment) {
            return distanceToSegment(point, segment.from.xy(), segment.to.xy())
                   < segment.road->widthM / 2 + 0.3;
        };
        const auto isCrowding = [&](const Vec3 &post) { return distance(post.xy(), point) < 2; };
        return std::ranges::none_of(segments, isOnRoad) && std::ranges::none_of(posts, isCrowding);
    };
    forEachEdge(moveEdges(footprint, -0.4).value_or(footprint), [&](Vec2 from, Vec2 to) {
        for (const Vec2 point : pointsAlong(from, to, spacingM)) {
            if (isFree(point))
                posts.push_back(atHeight(point, canopy.roof.surface.heightAt(point).value_or(0)));
        }
    });
    return posts;
}

} // namespace

void faceStreets(Draft &draft, const Streets &streets)
{
    const Mapped &outline = draft.site->outline;
    const std::vector<Streets::Segment> segments =
        streets.segmentsIn(outline.bounds.grown(streetReachM));
    for (std::size_t i = 0; Volume & volume : draft.building.volumes) {
        if (draft.plans[i++].needsPosts) {
            volume.posts = postsOf(volume, segments);
            for (Vec3 &post : volume.posts)
                post.z = volume.minHeightM - volume.wallHeightM();
        }
        // A roof that is mapped high up rests on something else.
        if (volume.form == Volume::Form::Canopy && volume.minHeightM < 12)
            volume.posts = postsOf(volume, segments);
    }

    const std::vector<Wall *> fronts = frontsOf(draft.building, segments);
    if (fronts.empty())
        return;
    for (const Streets::Spot &spot : streets.spotsIn(outline.bounds.grown(1)))
        markSpot(spot, outline.polygons, fronts);
    Wall *main = *std::ranges::min_element(fronts, {}, [](const Wall *front) {
        return front->streetM - std::min(front->lengthM(), 12.0) / 2;
    });
    if (std::ranges::none_of(fronts, &Wall::hasDoor))
        main->doorsM = {main->lengthM() / 2};
    if (isShop(*outline.tags)) {
        for (Wall *front : fronts)
            front->hasShops |= front == main || front->streetM < onStreetM;
    }
}

} // namespace osm::buildings
