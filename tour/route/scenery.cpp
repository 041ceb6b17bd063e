#include "tour/route/scenery.h"

#include "osm/geometry/box_index.h"
#include "tour/curves/samples.h"

namespace tour {
namespace {

using osm::RoadClass;

constexpr double viewSpacingM = 6;
constexpr double nearHouseM = 22;
constexpr double farHouseM = 50;
constexpr double crampedM = 2.5;
constexpr double landmarkReachM = 110;
constexpr double waterReachM = 45;
constexpr double rimM = 90;

// Worth for each meter.
constexpr double farHouseWorth = 0.6;
constexpr double oneSideWorth = 0.05;
constexpr double waterWorth = 0.3;
constexpr double landmarkWorth = 0.42;
constexpr double crampedWorth = -0.25;
constexpr double rimWorth = -1.2;
constexpr double aisleWorth = -3;
constexpr double limitedWorth = -0.6;
constexpr double sidewalkWorth = -0.3;
constexpr double underDeckWorth = -2;
constexpr double underTreeWorth = -0.5;

/// Sights count less where houses are missing, or a route would be all squares and bridges.
constexpr double openSightShare = 0.4;

constexpr double coveredWorthM = -700; ///< a building over the road hides the vehicle
constexpr double bendWorthMPerDeg = -0.22;

const std::map<RoadClass, osm::PerTravel<double>> classWorth{
    {RoadClass::Motorway, {-0.6, 0, 0}},          {RoadClass::Primary, {0, -0.15, -0.25}},
    {RoadClass::Secondary, {0.03, -0.05, -0.15}}, {RoadClass::Tertiary, {0.03, 0, -0.1}},
    {RoadClass::Service, {-0.45, -0.3, -0.3}},    {RoadClass::Track, {-0.5, -0.1, -0.1}},
    {RoadClass::Pedestrian, {-0.5, 0, 0.15}},     {RoadClass::Steps, {0, -1, -0.6}},
};

double roadWorth(const GraphEdge &edge, osm::Travel travel)
{
    const auto byClass = classWorth.find(edge.road->roadClass);
    return (byClass == classWorth.end() ? 0 : byClass->second[travel])
           + (edge.rules->isAisle ? aisleWorth : 0) + (edge.isLimited ? limitedWorth : 0)
           + (edge.rules->isSidewalk ? sidewalkWorth : 0);
}

class Surveyor {
public:
    Surveyor(const Obstacles &obstacles, const osm::Crop &crop)
        : m_obstacles(obstacles), m_crop(crop)
    {
        std::vector<osm::Box> shores;
        for (const osm::CellId id : crop.cells()) {
            const auto cell = obstacles.town().atlas->cell(id);
            for (const osm::Water &water : cell->waters) {
                if (area(water.outline) > 2000) // fountains make no waterfront
                    addShores(water.outline.outer, shores);
            }
        }
        m_shores = osm::BoxIndex(shores);
    }

    EdgeWorth survey(const GraphEdge &edge) const
    {
        const std::vector<Vec3> line = seated(resampled(edge.points, viewSpacingM), edge);
        const double stepM = edge.lengthM / double(line.size() - 1);
        EdgeWorth scenery{edge.road->isPassage ? coveredWorthM : overheadWorthM(edge)};
        for (std::size_t i = 1; i < line.size(); ++i) {
            const Vec3 point = mix(line[i - 1], line[i], 0.5);
            const Vec2 forward = (line[i] - line[i - 1]).xy();
            const double leftM = houseDistanceM(point, leftOf(normalized(forward)));
            const double rightM = houseDistanceM(point, -leftOf(normalized(forward)));
            const bool isHoused = std::max(leftM, rightM) < farHouseM;
            scenery.worthM += stepM
                              * (houseWorth(leftM, rightM) + edgeOfCropWorth(point.xy())
                                 + sightWorth(point.xy()) * (isHoused ? 1 : openSightShare));
            scenery.housedM += isHoused ? stepM : 0;
            if (i >= 2) {
                const double beforeDeg = bearingDeg((line[i - 1] - line[i - 2]).xy());
                scenery.worthM +=
                    bendWorthMPerDeg * std::abs(osm::turnDeg(beforeDeg, bearingDeg(forward)));
            }
        }
        return scenery;
    }

    /// For each meter, to a camera that looks along the road there.
    double viewWorth(const Route &route, double alongM) const
    {
        constexpr double stepM = 10;
        constexpr double gapWorth = -5;
        constexpr double canyonWallWorth = -0.35;
        Vec3 point = route.pointAt(alongM);
        const Vec2 in = (point - route.pointAt(alongM - stepM)).xy();
        const Vec2 out = (route.pointAt(alongM + stepM) - point).xy();
        const double bendDeg = osm::degrees(std::abs(std::atan2(cross(in, out), dot(in, out))));
        const double worth =
            bendWorthMPerDeg * bendDeg / stepM + (route.isInGap(alongM) ? gapWorth : 0);
        const std::optional<osm::OsmId> way = route.runAt(alongM).way;
        if (!way || !m_crop.contains(point.xy()))
            return worth;

        point.z = m_obstacles.surfaceM(*way, point);
        const Vec2 ahead = normalized(in + out);
        const bool isCovered = m_obstacles.skylineM(point.xy(), 1) > point.z + 3;
        // A canyon lies in shadow, and shows no sky.
        const auto isWalledIn = [&](Vec2 side) {
            return m_obstacles.pick(point + Vec3{0, 0, 2}, atHeight(side, 1.5), 40).has_value();
        };
        const int walls = int(isWalledIn(leftOf(ahead))) + int(isWalledIn(-leftOf(ahead)));
        return worth
               + houseWorth(houseDistanceM(point, leftOf(ahead)),
                            houseDistanceM(point, -leftOf(ahead)))
               + sightWorth(point.xy()) + (isCovered ? underDeckWorth : 0) + walls * canyonWallWorth
               + (facesLandmark(point, ahead) ? 2 * landmarkWorth : 0);
    }

private:
    bool facesLandmark(const Vec3 &point, Vec2 ahead) const
    {
        constexpr double ownBulkM = 30;
        const Vec3 eye = point + Vec3{0, 0, 4};
        return std::ranges::any_of(
            m_obstacles.town().landmarks, [&](const osm::Landmark &landmark) {
                const Vec3 way = landmark.top - eye;
                return dot(normalized(way), atHeight(ahead, 0)) > 0.88 && way.z > 0.06 * length(way)
                       && !m_obstacles.pick(eye, way, length(way) - ownBulkM);
            });
    }

    std::vector<Vec3> seated(std::vector<Vec3> line, const GraphEdge &edge) const
    {
        for (Vec3 &point : line)
            point.z = m_obstacles.surfaceM(edge.road->id, point);
        return line;
    }

    static void addShores(const osm::Ring &ring, std::vector<osm::Box> &shores)
    {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const Vec2 next = ring[(i + 1) % ring.size()];
            const int steps = 1 + int(distance(ring[i], next) / waterReachM);
            for (int step = 0; step < steps; ++step)
                shores.push_back(
                    osm::Box::around(mix(ring[i], next, double(step) / steps), waterReachM));
        }
    }

    /// A viaduct is no house, and nor are the arches under it or the houses that it screens.
    double houseDistanceM(const Vec3 &point, Vec2 direction) const
    {
        constexpr double archM = 5;
        for (const double reachM : {nearHouseM, farHouseM}) {
            const Vec2 end = point.xy() + direction * reachM;
            double wallM = reachM;
            double viaductM = osm::Box::infinity;
            const Surroundings surroundings = m_obstacles.along(point.xy(), end);
            for (const Slab &slab : surroundings.cut(point.xy(), end)) {
                if (slab.solid->building)
                    wallM = std::min(wallM, slab.from * reachM);
                else if (slab.solid->kind == Solid::Kind::Deck && slab.topM > point.z + 3)
                    viaductM = std::min(viaductM, slab.from * reachM);
            }
            if (wallM < reachM)
                return viaductM < wallM + archM ? farHouseM : wallM;
        }
        return farHouseM;
    }

    static double houseWorth(double leftM, double rightM)
    {
        const auto [nearerM, fartherM] = std::minmax(leftM, rightM);
        if (fartherM >= farHouseM)
            return nearerM < farHouseM ? oneSideWorth : 0;
        const double farWorth = farHouseWorth * (1.2 - 0.5 * fartherM / farHouseM);
        return (fartherM < nearHouseM ? 1 : farWorth) + (nearerM < crampedM ? crampedWorth : 0);
    }

    double sightWorth(Vec2 point) const
    {
        double nearestM = landmarkReachM;
        for (const osm::Landmark &landmark : m_obstacles.town().landmarks)
            nearestM = std::min(nearestM, distance(landmark.top.xy(), point));
        return landmarkWorth * osm::smoothstep(landmarkReachM, landmarkReachM / 2, nearestM)
               + (m_shores.touching({point, point}).empty() ? 0 : waterWorth);
    }

    double edgeOfCropWorth(Vec2 point) const
    {
        const double radiusM = m_crop.radiusM;
        return rimWorth
               * osm::smoothstep(radiusM - std::min(rimM, radiusM / 4), radiusM,
                                 distance(point, m_crop.center));
    }

    double overheadWorthM(const GraphEdge &edge) const
    {
        const std::vector<Vec3> points = seated(edge.points, edge);
        const Surroundings surroundings = m_obstacles.within(boundsOf(points));
        double worthM = 0;
        for (std::size_t i = 1; i < points.size(); ++i) {
            const double aboveRoadM = std::max(points[i - 1].z, points[i].z) + 1;
            for (const Slab &slab : surroundings.cut(points[i - 1].xy(), points[i].xy())) {
                if (slab.topM < aboveRoadM)
                    continue;
                if (slab.solid->building)
                    return coveredWorthM;
                const bool isDeck = slab.solid->kind == Solid::Kind::Deck;
                worthM += (slab.to - slab.from) * distance(points[i - 1], points[i])
                          * (isDeck ? underDeckWorth : underTreeWorth);
            }
        }
        return worthM;
    }

    const Obstacles &m_obstacles;
    osm::Crop m_crop;
    osm::BoxIndex m_shores;
};

} // namespace

std::vector<EdgeWorth> rateScenery(const RoadGraph &graph, const osm::Crop &crop,
                                   const Obstacles &obstacles, osm::Travel travel)
{
    const Surveyor surveyor(obstacles, crop);
    std::vector<EdgeWorth> sceneries;
    for (const GraphEdge &edge : graph.edges()) {
        const bool isKnown = edge.reverse >= 0 && edge.reverse < std::ssize(sceneries);
        sceneries.push_back(isKnown ? sceneries[edge.reverse] : surveyor.survey(edge));
    }
    for (std::size_t i = 0; i < sceneries.size(); ++i)
        sceneries[i].worthM += graph.edges()[i].lengthM * roadWorth(graph.edges()[i], travel);
    return sceneries;
}

double finestStartM(const Route &route, Stretch within, double lengthM, const Obstacles &obstacles)
{
    constexpr double stepM = 10;
    const Surveyor surveyor(obstacles, obstacles.town().core);
    std::vector<double> sums{0};
    for (int step = 0; step < int(within.lengthM() / stepM); ++step)
        sums.push_back(sums.back()
                       + surveyor.viewWorth(route, within.fromM + (step + 0.5) * stepM));

    const auto steps = std::size_t(std::ceil(lengthM / stepM));
    std::size_t best = 0;
    for (std::size_t first = 1; first + steps < sums.size(); ++first) {
        if (sums[first + steps] - sums[first] > sums[best + steps] - sums[best])
            best = first;
    }
    return within.fromM + double(best) * stepM;
}

double rateStartM(const RoadGraph &graph, int edge, const Obstacles &obstacles)
{
    constexpr double runwayM = 70;
    constexpr double shortStartWorthM = -40;
    const GraphEdge &first = graph.edge(edge);
    const Vec3 start = first.points.front();
    const Vec2 behind = start.xy() - osm::directionOf(first.startBearingDeg) * runwayM;
    double open = 1;
    const Surroundings surroundings = obstacles.along(start.xy(), behind);
    const double startM = obstacles.surfaceM(first.road->id, start);
    for (const Slab &slab : surroundings.cut(start.xy(), behind)) {
        if (slab.topM > startM + 1)
            open = std::min(open, slab.from);
    }
    const double straightM =
        distance(start, first.points.back()) * std::cos(osm::radians(turnBetweenDeg(first, first)));
    return 2 * runwayM * (open - 1) + shortStartWorthM * osm::smoothstep(50, 0, straightM)
           + (graph.isJunction(first.from) ? 0 : shortStartWorthM / 2);
}

} // namespace tour
