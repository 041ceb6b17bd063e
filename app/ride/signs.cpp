#include "app/ride/signs.h"

#include "app/ride/passes.h"
#include "osm/generate/atlas/waymarks.h"
#include <QCoreApplication>

namespace app {
namespace {

struct Notability {
    Sign::Kind kind;
    double reachM; ///< from the route
    double seenFromM;
};

/// For each kind of waymark.
constexpr std::array<Notability, 5> notabilities{{{Sign::Kind::Settlement, 2500, 300'000},
                                                  {Sign::Kind::Height, 600, 100'000},
                                                  {Sign::Kind::Settlement, 1200, 30'000},
                                                  {Sign::Kind::Height, 2500, 7000},
                                                  {Sign::Kind::Settlement, 400, 3000}}};

std::vector<Sign> endsOf(const tour::Route &route)
{
    constexpr osm::Vec3 overhead{0, 0, 2.5};
    const QString start = QCoreApplication::translate("app", "Start");
    const QString finish = QCoreApplication::translate("app", "Finish");
    if (distance(route.path.front(), route.path.back()) < route.lengthM / 50)
        return {{Sign::Kind::Start, start + " · " + finish, route.path.front() + overhead}};
    return {{Sign::Kind::Start, start, route.path.front() + overhead},
            {Sign::Kind::Finish, finish, route.path.back() + overhead}};
}

} // namespace

std::vector<Sign> signsAlong(const tour::Route &route, const std::vector<tour::Waypoint> &waypoints,
                             const osm::Store &store, const osm::Terrain &terrain)
{
    constexpr std::size_t mostSigns = 160;
    constexpr std::size_t mostWaypoints = 60;
    constexpr double onRouteM = 200;
    if (route.path.empty())
        return {};
    std::vector<Sign> signs = endsOf(route);
    for (const tour::Waypoint &waypoint : waypoints) {
        const osm::Vec2 point = store.gist().projection.toLocal(waypoint.place);
        if (waypoint.name.trimmed().isEmpty() || signs.size() > mostWaypoints)
            continue;
        if (const std::vector<double> passesM = passesNear(route, point, onRouteM);
            !passesM.empty())
            signs.push_back({Sign::Kind::Waypoint, waypoint.name.simplified(), atHeight(point, 0),
                             30'000, passesM.front()});
    }

    std::vector<osm::Box> corridor;
    for (std::size_t i = 0; i < route.path.size(); i += 1000)
        corridor.push_back(osm::Box::around(route.path[i].xy(), 3500));
    std::vector<osm::Waymark> marks = waymarksWithin(store, corridor);
    std::ranges::stable_sort(marks, {}, &osm::Waymark::kind);
    for (const osm::Waymark &mark : marks) {
        const Notability &notability = notabilities[std::size_t(mark.kind)];
        const std::vector<double> passesM =
            signs.size() < mostSigns ? passesNear(route, mark.position, notability.reachM)
                                     : std::vector<double>();
        if (passesM.empty())
            continue;
        const bool isPassed =
            distance(route.pointAt(passesM.front()).xy(), mark.position) < onRouteM;
        signs.push_back({notability.kind, mark.name, atHeight(mark.position, 15),
                         notability.seenFromM,
                         isPassed ? std::optional(passesM.front()) : std::nullopt});
    }
    for (Sign &sign : signs)
        sign.point.z += sign.kind >= Sign::Kind::Start ? terrain.heightAt(sign.point.xy())
                                                       : terrain.roughHeightAt(sign.point.xy());
    return signs;
}

} // namespace app
