#include "tour/camera/street_view.h"

#include "osm/base/parallel.h"
#include "osm/geometry/outline.h"
#include "tour/camera/clutter.h"
#include "tour/camera/limits.h"

namespace tour {
namespace {

constexpr double narrowestDeg = 25;
constexpr double widestDeg = 95;
constexpr std::array eyeHeightsM{1.8, 3.0, 5.0, 8.0};

/// The side of a house that faces its street.
struct Face {
    std::vector<Vec3> corners; ///< a picture of all of it holds these
    std::vector<Vec3> marks;   ///< spread evenly over its walls
    Vec3 middle;
    double sizeM = 0;
};

Face faceOf(const osm::Building &building, Vec2 facing)
{
    constexpr double deepestM = 10; // a wing that lies farther back is not part of it
    constexpr int columns = 9;
    const auto forEachWall = [&](const auto &visit) {
        for (const osm::Volume &volume : building.volumes) {
            for (const osm::Wall &wall : volume.walls) {
                if (!wall.isHidden && dot(wall.outward(), facing) > 0.5)
                    visit(volume, wall);
            }
        }
    };
    double foremostM = -osm::Box::infinity;
    forEachWall([&](const osm::Volume &, const osm::Wall &wall) {
        foremostM = std::max(foremostM, dot(wall.middle(), facing));
    });
    std::vector<std::pair<const osm::Volume *, const osm::Wall *>> walls;
    double lengthM = 0;
    forEachWall([&](const osm::Volume &volume, const osm::Wall &wall) {
        if (dot(wall.middle(), facing) > foremostM - deepestM) {
            walls.emplace_back(&volume, &wall);
            lengthM += wall.lengthM();
        }
    });

    Face face;
    double due = 0.5;
    for (const auto &[volume, wall] : walls) {
        const double footM = volume->minHeightM > 0 ? volume->bottomM() : wall->groundM;
        for (const Vec2 end : {wall->from, wall->to})
            face.corners.insert(
                face.corners.end(),
                {atHeight(end, footM), atHeight(end, volume->eavesM()),
                 atHeight(end - facing * (wall->top.empty() ? 3 : 0), volume->topM())});
        const double share = columns * wall->lengthM() / lengthM;
        for (due += share; due >= 1; --due) {
            const Vec2 point =
                mix(wall->to, wall->from, std::min((due - 1) / share, 1.0)) + wall->outward() * 0.3;
            for (const double heightM : {footM + 1, osm::mix(footM + 1, volume->eavesM(), 0.5),
                                         volume->eavesM(), volume->topM()})
                face.marks.push_back(atHeight(point, heightM));
        }
    }
    // A tower behind the front belongs in the picture too.
    for (const osm::Volume &volume : building.volumes) {
        const Vec2 middle = boundsOf(volume.footprint.outer).center();
        face.corners.insert(face.corners.end(),
                            {atHeight(middle, volume.topM()), atHeight(middle, volume.floorM)});
    }
    if (face.marks.empty())
        face.marks = face.corners;
    for (const Vec3 &mark : face.marks)
        face.middle = face.middle + mark / double(face.marks.size());
    for (const Vec3 &corner : face.corners)
        face.sizeM = std::max(face.sizeM, distance(corner, face.middle));
    return face;
}

/// Along the street, on its two sides and its middle.
std::vector<Vec3> standpointsOf(const Front &front, const Face &face, double reachM,
                                const Obstacles &obstacles)
{
    std::vector<Vec3> feet;
    for (const osm::Road &road : front.street) {
        for (std::size_t i = 1; i < road.points.size(); ++i) {
            const Vec2 from = road.points[i - 1].xy();
            const Vec2 to = road.points[i].xy();
            for (const Vec2 point : pointsAlong(from, to, reachM / 20)) {
                if (distance(point, face.middle.xy()) > reachM)
                    continue;
                for (const double side : {-1.0, -0.5, 0.0, 0.5, 1.0}) {
                    const Vec2 foot =
                        point + leftOf(normalized(to - from)) * (side * (road.widthM / 2 + 1));
                    if (dot(foot - face.middle.xy(), front.facing) > 1)
                        feet.push_back(
                            atHeight(foot, obstacles.surfaceM(road.id, atHeight(foot, 0))));
                }
            }
        }
    }
    return feet;
}

/// With the face in the middle, and the lens as wide as that takes.
StreetView framedFrom(const Vec3 &eye, const Face &face, double aspect)
{
    constexpr Vec2 margin{1.12, 1.3};
    Pose pose = Pose::lookingAt(face.middle, eye);
    osm::Box picture;
    for (int round = 0; round < 4; ++round) {
        const Vec3 ahead = normalized(pose.target - eye);
        const Vec3 right = normalized(cross(ahead, {0, 0, 1}));
        const Vec3 up = cross(right, ahead);
        picture = {};
        for (const Vec3 &corner : face.corners)
            picture.add(Vec2{dot(corner - eye, right), dot(corner - eye, up)}
                        / std::max(dot(corner - eye, ahead), 0.1));
        if (round == 3)
            break;
        const auto halfway = [](double low, double high) {
            return std::tan((std::atan(low) + std::atan(high)) / 2);
        };
        const Vec3 aim = ahead + right * halfway(picture.min.x, picture.max.x)
                         + up * halfway(picture.min.y, picture.max.y);
        pose = Pose::lookingAt(eye + normalized(aim) * pose.distanceM, eye);
        pose.elevationDeg = std::max(pose.elevationDeg, limits::lowestElevationDeg);
        pose.target = pose.target + (eye - pose.eye());
    }
    const double half =
        std::max(margin.x * std::max(picture.max.x, -picture.min.x) / std::max(aspect, 1.0),
                 margin.y * std::max(picture.max.y, -picture.min.y) * std::min(aspect, 1.0));
    return {pose, 2 * osm::degrees(std::atan(half))};
}

double worthOf(const StreetView &view, Vec2 facing, double upM)
{
    const double askew = 1 - dot(facing, osm::directionOf(view.pose.azimuthDeg));
    return 12 * view.seenShare - 5 * askew - 10 * askew * askew - 0.3 * upM
           - 0.03 * std::max(0.0, view.fovDeg - 55) - 0.3 * std::max(0.0, view.fovDeg - widestDeg);
}

} // namespace

StreetView streetViewOf(const osm::Building &building, const Front &front,
                        const StreetViewWish &wish, const Obstacles &obstacles)
{
    const Face face = faceOf(building, front.facing);
    const double reachM =
        std::clamp(2 * face.sizeM + distance(front.stop, face.middle.xy()), 25.0, 150.0);
    const osm::Box box = osm::Box::around(face.middle.xy(), reachM + 10);
    const Surroundings others = obstacles.within(box);
    Clutter clutter(box, obstacles);
    for (const osm::Actor &actor : wish.actors)
        clutter.add(actor);

    const std::vector<Vec3> feet = standpointsOf(front, face, reachM, obstacles);
    std::vector<std::pair<double, StreetView>> views(feet.size() * eyeHeightsM.size(),
                                                     {-osm::Box::infinity, {}});
    osm::parallelFor(views.size(), [&](std::size_t i) {
        const double upM = eyeHeightsM[i % eyeHeightsM.size()];
        const Vec3 eye = feet[i / eyeHeightsM.size()] + Vec3{0, 0, upM};
        if (clutter.crowds(eye) || std::ranges::any_of(others.solids, [&](const Solid *solid) {
                return solid->holds(eye, 1);
            }))
            return;
        StreetView view = framedFrom(eye, face, wish.aspect);
        const auto isSeen = [&](const Vec3 &mark) {
            const auto blocks = [&](const Slab &slab) {
                return !(slab.solid->building && slab.solid->building->id == building.id)
                       && slab.entry(eye.z, mark.z).value_or(1) < 0.98;
            };
            const Vec3 halfway = mix(eye, mark, 0.5);
            return halfway.z > obstacles.groundM(halfway.xy()) && !clutter.hides(mark, eye)
                   && std::ranges::none_of(others.cut(eye.xy(), mark.xy()), blocks);
        };
        view.seenShare =
            double(std::ranges::count_if(face.marks, isSeen)) / double(face.marks.size());
        views[i] = {worthOf(view, front.facing, upM)
                        - 2 * clutter.loomingIn(view.pose, std::min(view.fovDeg, widestDeg)),
                    view};
    });

    const auto best =
        std::ranges::max_element(views, {}, [](const auto &view) { return view.first; });
    StreetView view =
        best != views.end() && std::isfinite(best->first)
            ? best->second
            : framedFrom(face.middle + atHeight(front.facing, 0.5) * (10 + face.sizeM), face,
                         wish.aspect);
    view.fovDeg = std::clamp(view.fovDeg, narrowestDeg, widestDeg);
    return view;
}

} // namespace tour
