#include "tour/route/plan_route.h"

#include "osm/base/error.h"
#include "osm/geometry/convex_cut.h"
#include "tour/curves/samples.h"
#include "tour/network/stops.h"
#include "tour/route/directions.h"
#include "tour/route/lane.h"
#include "tour/route/local_track.h"
#include "tour/route/longest.h"
#include "tour/route/match_track.h"
#include "tour/route/scenic.h"

#include "tour/route/approach.h"
#include <QCoreApplication>

namespace tour {
namespace {

using osm::Travel;

constexpr double shortestRouteM = 2;
constexpr double longestRouteM = 500'000;
/// A smaller crop may hold a square and no street, which says nothing about the town.
constexpr double smallestTownM = 750;

/// Whether less than a third of the town's streets and paths are open to cars.
bool isMostlyClosedToCars(const osm::Network &network)
{
    double openM = 0;
    double closedM = 0;
    for (const osm::Road &road : network.roads) {
        const auto way = network.ways.find(road.id);
        if (way == network.ways.end() || way->second.isSidewalk || road.points.empty())
            continue;
        if (way->second.access[Travel::Car] != osm::Access::Closed)
            openM += distancesAlong(road.points).back();
        else if (way->second.access[Travel::Foot] != osm::Access::Closed)
            closedM += distancesAlong(road.points).back();
    }
    return closedM > 2 * openM;
}

/// Room for the roads that a line may follow between its points.
std::vector<osm::Box> corridorOf(const osm::Polyline &line)
{
    constexpr double stretchM = 300;
    std::vector<osm::Box> boxes;
    osm::Box box;
    for (const Vec2 point : line) {
        box.add(point);
        if (length(box.size()) > stretchM) {
            boxes.push_back(box.grown(std::min(length(box.size()) / 2, 2000.0)));
            box = osm::Box::around(point, 0);
        }
    }
    boxes.push_back(box.grown(stretchM / 2));
    return boxes;
}

class Planner {
    Q_DECLARE_TR_FUNCTIONS(tour)

public:
    Planner(const Obstacles &obstacles, const RouteRequest &request)
        : m_obstacles(obstacles), m_town(obstacles.town()), m_request(request)
    {
    }

    Route plan() const
    {
        if (m_request.kind == RouteRequest::Kind::Track)
            return followTrack();
        if (m_request.kind == RouteRequest::Kind::Approach)
            return approach();
        Attempt asked = attempt(m_request.travel, m_town.core);
        const bool mayWalk = m_request.travel != Travel::Foot
                             && (asked.route.path.empty() || m_request.travel == Travel::Car);
        const osm::Crop wider{m_town.core.center, std::max(m_town.core.radiusM, smallestTownM)};
        if (!asked.isGood && mayWalk && isMostlyClosedToCars(networkIn(wider))) {
            Attempt walk = attempt(Travel::Foot, m_town.core);
            if (walk.route.lengthM > asked.route.lengthM || walk.isGood) {
                walk.route.warnings
                    << (m_request.travel == Travel::Car
                            ? tr("The town is closed to cars, so the route is on foot.")
                            : tr("The town is closed to bikes, so the route is on foot."));
                return walk.route;
            }
        }
        constexpr double shortestDriveM = 60;
        if (m_request.kind != RouteRequest::Kind::Via && asked.route.lengthM < shortestDriveM
            && wider != m_town.core)
            asked = attempt(m_request.travel, wider);
        if (!asked.failure.isEmpty())
            throw osm::Error(asked.failure);
        return asked.route;
    }

private:
    struct Attempt {
        Route route;
        bool isGood = false;
        QString failure;
    };

    osm::Network networkIn(const osm::Crop &crop) const
    {
        return cutOut(m_town.atlas->network({crop.bounds()}), crop);
    }

    osm::Network networkToSearch(const osm::Crop &core) const
    {
        if (m_request.kind != RouteRequest::Kind::Via)
            return networkIn(m_request.kind == RouteRequest::Kind::Longest && core == m_town.core
                                 ? m_town.crop
                                 : core);
        // A valley or a river can make the way round far longer than the way across.
        constexpr double leastDetourM = 5000;
        osm::Box stops;
        for (const osm::LatLon place : m_request.points)
            stops.add(m_town.projection().toLocal(place));
        return m_town.atlas->network({stops.grown(leastDetourM + length(stops.size()) / 2)});
    }

    Attempt attempt(Travel travel, const osm::Crop &core) const
    {
        constexpr double worthwhileM = 400;
        const osm::Network network = networkToSearch(core);
        const RoadGraph graph(network, travel);
        const auto along = [&](const std::vector<Leg> &legs) {
            Course course;
            course.add(graph, legs);
            return finish(course, travel);
        };
        if (m_request.kind == RouteRequest::Kind::Via) {
            QString failure;
            const std::vector<Leg> legs = legsThroughPoints(graph, travel, failure);
            return {along(legs), failure.isEmpty(), failure};
        }
        if (m_request.kind == RouteRequest::Kind::Longest) {
            const std::vector<Leg> legs = findLongestRoad(graph);
            return {along(legs), lengthOf(legs) > worthwhileM / 4};
        }
        const auto [legs, housedShare] = findScenicRoute(graph, core, m_obstacles, travel);
        return {along(legs), lengthOf(legs) > worthwhileM && housedShare > 0.3};
    }

    QString pointName(std::size_t index) const
    {
        const osm::LatLon place = m_request.points[index];
        return QString("%1 (%2,%3)")
            .arg(QString::number(index + 1), QString::number(place.lat, 'g', 10),
                 QString::number(place.lon, 'g', 10));
    }

    std::vector<Leg> legsThroughPoints(const RoadGraph &graph, Travel travel,
                                       QString &failure) const
    {
        constexpr double reachM = 150;
        constexpr double slackM = 10;
        if (m_request.points.size() < 2)
            throw osm::Error(tr("A route needs two or more points."));
        const BerthFinder finder(graph);
        std::vector<Stop> stops;
        for (std::size_t i = 0; i < m_request.points.size(); ++i) {
            const Vec2 point = m_town.projection().toLocal(m_request.points[i]);
            stops.push_back({finder.around(point, reachM, slackM)});
            if (stops.back().berths.empty()
                && !m_town.atlas->dataBounds().grown(reachM).contains(point))
                throw osm::Error(
                    tr("Point %1 is unreachable: it lies outside the town.").arg(pointName(i)));
            if (stops.back().berths.empty()) {
                failure = tr("Point %1 is unreachable: no usable road is within %2 m of it.")
                              .arg(pointName(i))
                              .arg(reachM);
                return {};
            }
        }
        const StopCosts costs{.perMeterOff = 60, .turningBack = travel == Travel::Car ? 900.0 : 60};
        const auto [legs, reached] = routeThrough(graph, stops, costs);
        if (reached < stops.size()) {
            failure = tr("Point %1 is unreachable: no legal route leads there from point %2.")
                          .arg(pointName(reached), pointName(reached - 1));
            return {};
        }
        if (lengthOf(legs) < shortestRouteM)
            throw osm::Error(tr("The route's points are all at one place on the road."));
        if (lengthOf(legs) > longestRouteM)
            throw osm::Error(
                tr("The route is longer than the limit of %1 km.").arg(longestRouteM / 1000));
        return legs;
    }

    Route approach() const
    {
        constexpr osm::PerTravel<double> lengthsM{{220, 130, 70}};
        constexpr double sameStreetM = 12;
        constexpr double farthestM = 150;
        constexpr double shortestM = 15;
        const Vec2 end = m_town.projection().toLocal(m_request.points.front());
        const osm::Network network =
            m_town.atlas->network({osm::Box::around(end, farthestM + lengthsM[Travel::Car])});
        const auto by = [&](Travel travel, double reachM) {
            const RoadGraph graph(network, travel);
            Course course;
            course.add(graph, findApproach(graph, end, reachM, lengthsM[travel]));
            return finish(course, travel);
        };
        if (Route asked = by(m_request.travel, sameStreetM); asked.lengthM > shortestM)
            return asked;
        if (Route walk = by(Travel::Foot, sameStreetM); walk.lengthM > shortestM) {
            walk.warnings << tr("The house's street cannot be driven, so the route is on foot.");
            return walk;
        }
        return by(m_request.travel, farthestM);
    }

    Route followTrack() const
    {

        const LocalTrack track =
            localTrackOf(m_request.points, m_request.afterGaps, m_town.projection());
        const double wholeM = track.boundariesM.back();
        if (wholeM < shortestRouteM)
            throw osm::Error(tr("The track never moves from one place."));
        const auto isOnMap =
            std::bind_front(&osm::Box::contains, m_town.atlas->dataBounds().grown(outskirtsM));
        const std::vector<osm::Polyline> onMap = stretchesInside(
            rectangle(m_town.atlas->dataBounds().grown(outskirtsM)).outer, track.line);
        if (onMap.empty())
            throw osm::Error(tr("The track lies wholly outside the town."));
        const std::size_t firstOnMap =
            std::ranges::find_if(track.line, isOnMap) - track.line.begin();
        const double fromM =
            std::clamp(track.distancesM[firstOnMap % track.line.size()] - longestRouteM / 2, 0.0,
                       std::max(0.0, wholeM - longestRouteM));
        const Stretch driven{fromM, std::min(wholeM, fromM + longestRouteM)};

        const osm::Network network = m_town.atlas->network(corridorOf(track.part(driven)));
        const RoadGraph graph(network, std::nullopt);
        Route route = finish(matchTrack(graph, track, driven), m_request.travel);
        if (driven.lengthM() < wholeM)
            route.warnings << tr("The track is %1 km long, so it was cut to the limit of %2 km.")
                                  .arg(std::lround(wholeM / 1000))
                                  .arg(longestRouteM / 1000);
        if (const auto offMap = std::ranges::count_if(route.path, std::not_fn(isOnMap), &Vec3::xy);
            offMap > 0) {
            route.warnings << tr("The map ends, so %L1 km of the ride cross bare terrain. A larger "
                                 "map file would show them.")
                                  .arg(std::max(0.1, double(offMap) * route.spacingM() / 1000), 0,
                                       'f', 1);
        }
        if (!route.gaps.empty()) {
            route.warnings << tr("The recording has %n gap(s), the first after %1 m. A gap is "
                                 "drawn dashed, since the way across it is a guess.",
                                 nullptr, int(route.gaps.size()))
                                  .arg(std::lround(route.gaps.front().fromM));
        }
        return route;
    }

    Route finish(const Course &course, Travel travel) const
    {
        Route route;
        route.travel = travel;
        route.side = m_request.side.value_or(m_town.drivingSide);
        std::vector<double> passedM = distancesAlong(course.points);
        if (passedM.empty() || passedM.back() < shortestRouteM)
            return route;

        const std::vector<Vec3> lane = laneAlong(course, travel, route.side);
        const std::vector<double> laneDistancesM = distancesAlong(lane);
        route.path = resampled(lane, 1);
        route.lengthM = laneDistancesM.back();
        route.parts = {{{0, route.lengthM}}};
        for (const Vec3 &point : course.points)
            route.centerline.push_back(point.xy());
        const double samplesPerM = double(lane.size() - 1) / passedM.back();
        for (double &alongM : passedM)
            alongM = linearAt(laneDistancesM, alongM * samplesPerM);
        addDirections(course, passedM, route);
        route.centerlineM = std::move(passedM);
        return route;
    }

    const Obstacles &m_obstacles;
    const osm::Town &m_town;
    const RouteRequest &m_request;
};

} // namespace

Route planRoute(const Obstacles &obstacles, const RouteRequest &request)
{
    Route route = Planner(obstacles, request).plan();
    if (request.kind == RouteRequest::Kind::Via) {
        for (const osm::LatLon stop : request.points)
            route.stopsM.push_back(
                route.firstPassM(obstacles.town().projection().toLocal(stop),
                                 route.stopsM.empty() ? 0 : route.stopsM.back()));
    }
    return route;
}

} // namespace tour
