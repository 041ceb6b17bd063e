#include "tour/route/plan_route.h"

#include "osm/base/error.h"
#include "tour/curves/samples.h"
#include "tour/network/stops.h"
#include "tour/route/directions.h"
#include "tour/route/lane.h"
#include "tour/route/local_track.h"
#include "tour/route/longest.h"
#include "tour/route/match_track.h"
#include "tour/route/scenic.h"

#include <QCoreApplication>

namespace tour {
namespace {

using osm::Travel;

constexpr double shortestRouteM = 2;

/// Whether less than a third of the town's streets and paths are open to cars.
bool isMostlyClosedToCars(const osm::Town &town)
{
    double openM = 0;
    double closedM = 0;
    for (const osm::Road &road : town.roads) {
        const auto way = town.navigation.ways.find(road.id);
        if (way == town.navigation.ways.end() || way->second.isSidewalk || road.points.empty())
            continue;
        if (way->second.access[Travel::Car] != osm::Access::Closed)
            openM += distancesAlong(road.points).back();
        else if (way->second.access[Travel::Foot] != osm::Access::Closed)
            closedM += distancesAlong(road.points).back();
    }
    return closedM > 2 * openM;
}

osm::Box mappedBounds(const osm::Town &town)
{
    osm::Box bounds;
    for (const osm::Road &road : town.roads) {
        for (const Vec3 &point : road.points)
            bounds.add(point.xy());
    }
    for (const osm::Building &building : town.buildings)
        bounds.add(boundsOf(building.outline).center());
    return bounds;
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
        const Attempt asked = attempt(m_request.travel);
        const bool mayWalk = m_request.travel != Travel::Foot
                             && (asked.route.path.empty() || m_request.travel == Travel::Car);
        if (!asked.isGood && mayWalk && isMostlyClosedToCars(m_town)) {
            Attempt walk = attempt(Travel::Foot);
            if (walk.route.lengthM > asked.route.lengthM || walk.isGood) {
                walk.route.warnings
                    << (m_request.travel == Travel::Car
                            ? tr("The town is closed to cars, so the route is on foot.")
                            : tr("The town is closed to bikes, so the route is on foot."));
                return walk.route;
            }
        }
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

    Attempt attempt(Travel travel) const
    {
        constexpr double worthwhileM = 400;
        const RoadGraph graph(m_town, travel);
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
        const auto [legs, housedShare] = findScenicRoute(graph, m_obstacles, travel);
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
            const Vec2 point = m_town.projection.toLocal(m_request.points[i]);
            if (length(point) > m_town.radiusM + slackM)
                throw osm::Error(
                    tr("Point %1 is unreachable: it lies outside the town.").arg(pointName(i)));
            stops.push_back({finder.around(point, reachM, slackM)});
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
        return legs;
    }

    Route followTrack() const
    {
        constexpr double outskirtsM = 300;
        const LocalTrack track =
            localTrackOf(m_request.points, m_request.afterGaps, m_town.projection);
        const double wholeM = track.boundariesM.back();
        if (wholeM < shortestRouteM)
            throw osm::Error(tr("The track never moves from one place."));
        const Stretch inside = longestPartWithin(track.line, m_town.radiusM);
        const osm::Box mapped = mappedBounds(m_town);
        if (inside.lengthM() < shortestRouteM || mapped.isEmpty()
            || !mapped.grown(outskirtsM).intersects(boundsOf(track.part(inside))))
            throw osm::Error(tr("The track lies wholly outside the town."));

        const RoadGraph graph(m_town, std::nullopt);
        Route route = finish(matchTrack(graph, track, inside), m_request.travel);
        route.cutBeforeM = track.recordedM({0, inside.fromM});
        route.cutAfterM = track.recordedM({inside.toM, wholeM});
        if (inside.lengthM() < wholeM - 1) {
            route.warnings << tr("The track leaves the town, so it was cut to %1 of its %2 m.")
                                  .arg(std::lround(inside.lengthM()))
                                  .arg(std::lround(wholeM));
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
        route.side = m_request.side.value_or(m_town.navigation.drivingSide);
        std::vector<double> passedM = distancesAlong(course.points);
        if (passedM.empty() || passedM.back() < shortestRouteM)
            return route;

        const std::vector<Vec3> lane = laneAlong(course, travel, route.side, m_obstacles);
        const std::vector<double> laneDistancesM = distancesAlong(lane);
        route.path = resampled(lane, 1);
        route.lengthM = laneDistancesM.back();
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
    return Planner(obstacles, request).plan();
}

} // namespace tour
