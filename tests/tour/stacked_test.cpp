#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/tour/stage.h"

using namespace testing;
using osm::Vec2;
using osm::Vec3;

class StackedTest : public QObject {
    Q_OBJECT

    class Ridge : public osm::Elevation {
    public:
        double heightAt(Vec2 point) const override
        {
            return 500 + 60 * osm::smoothstep(220, 0, std::abs(point.x));
        }
    };

    static Stage stageOf(const QString &name, osm::LatLon center = {50, 10})
    {
        return Stage({.path = fixturePath("cases/stacked/" + name), .center = center});
    }

    static tour::Route routeOf(const Stage &stage, const std::vector<osm::LatLon> &via)
    {
        return stage.plan({.kind = tour::RouteRequest::Kind::Via, .points = via});
    }

    static osm::Volume volumeOf(const Stage &stage, std::int64_t way)
    {
        const osm::Cell all = gathered(stage.town());
        return std::ranges::find(all.buildings, osm::OsmId{osm::OsmId::Type::Way, way},
                                 &osm::Building::id)
            ->volumes.at(0);
    }

    /// The eye is never in a wall or the ground, and is low whenever the vehicle is deep under
    /// cover.
    static void checkCameraGoesThrough(const Stage &stage, const tour::Route &route,
                                       const std::function<bool(const Vec3 &)> &isCovered)
    {
        for (const auto camera :
             {tour::TourOptions::Camera::Chase, tour::TourOptions::Camera::Driver}) {
            const tour::Tour tour =
                stage.tour(route, {.kind = tour::TourOptions::Kind::Drive, .camera = camera});
            int covered = 0;
            for (int step = 0; step * 0.1 < tour.durationS(); ++step) {
                const tour::Moment moment = tour.at(step * 0.1);
                const Vec3 eye = moment.pose.eye();
                QVERIFY(!stage.obstacles().isInsideBuilding(eye));
                QCOMPARE_GT(eye.z, stage.obstacles().floorM(eye) + 1.5);
                if (isCovered(moment.vehicle)) {
                    ++covered;
                    QCOMPARE_LT(eye.z, moment.vehicle.z + 4);
                }
            }
            QCOMPARE_GT(covered, 5);
        }
    }

private slots:
    void aSkywalkSpansItsStreet()
    {
        const osm::Volume skywalk = volumeOf(stageOf("skywalk.osm"), 1);
        QCOMPARE_GE(skywalk.minHeightM, 3);
        COMPARE_NEAR(skywalk.heightM - skywalk.minHeightM, 3.5, 1);
    }

    void aStationStandsOverItsRoadWithItsMonorail()
    {
        const Stage stage = stageOf("elevated-station.osm", {35.68, 139.76});
        const osm::Volume station = volumeOf(stage, 1);
        QCOMPARE_GE(station.minHeightM, 4.5);
        QVERIFY(!station.posts.empty());
        QVERIFY(std::ranges::any_of(gathered(stage.town()).decks,
                                    [](const osm::Deck &deck) { return deck.from.z > 5; }));
    }

    void doubleDecksStayApart()
    {
        const Stage stage = stageOf("double-deck.osm");
        for (int eastM = -95; eastM < 100; eastM += 10) {
            const auto heightM = [&](std::int64_t way) {
                return stage.obstacles().surfaceM({osm::OsmId::Type::Way, way},
                                                  atHeight(Vec2{1.0 * eastM, 0}, 0));
            };
            QCOMPARE_GE(heightM(1) - heightM(2), 4);
        }
    }

    void anUnderpassDipsGentlyUnderItsRoad()
    {
        const Stage stage = stageOf("underpass.osm");
        const tour::Route route = routeOf(stage, {{50, 9.9967}, {50, 10.0033}});
        const std::vector<Vec3> path = stage.seated(route);
        QCOMPARE_LE(std::ranges::min(path, {}, &Vec3::z).z, -4);
        for (std::size_t i = 1; i < path.size(); ++i)
            QCOMPARE_LE(std::abs(path[i].z - path[i - 1].z),
                        0.12 * distance(path[i].xy(), path[i - 1].xy()));
        for (const Vec3 &point : stage.seated(routeOf(stage, {{49.998, 10}, {50.002, 10}})))
            QCOMPARE(point.z, 0);
        checkCameraGoesThrough(stage, route, [](const Vec3 &vehicle) { return vehicle.z < -5; });
    }

    void aTunnelGoesThroughItsHill()
    {
        OsmDocument land;
        land.line({{-500, 0}, {-200, 0}}, {{"highway", "primary"}});
        land.line({{-200, 0}, {0, 30}, {200, 0}},
                  {{"highway", "primary"}, {"tunnel", "yes"}, {"layer", "-1"}});
        land.line({{200, 0}, {500, 0}}, {{"highway", "primary"}});
        land.box({{-450, 20}, {-430, 40}}, {{"building", "yes"}});
        const Stage stage(land, 750, std::make_shared<Ridge>());
        const tour::Route route = stage.via({{-480, 0}, {480, 0}});
        for (const Vec3 &point : stage.seated(route))
            COMPARE_NEAR(point.z, 501, 4);
        checkCameraGoesThrough(stage, route,
                               [](const Vec3 &vehicle) { return std::abs(vehicle.x) < 190; });
    }

    void theCameraFollowsThroughAPassage()
    {
        OsmDocument town;
        town.line({{-200, 0}, {-15, 0}}, {{"highway", "residential"}});
        town.line({{-15, 0}, {15, 0}}, {{"highway", "residential"}, {"tunnel", "yes"}});
        town.line({{15, 0}, {200, 0}}, {{"highway", "residential"}});
        town.box({{-15, -40}, {15, 40}}, {{"building", "yes"}, {"height", "20"}});
        const Stage stage(town);
        checkCameraGoesThrough(stage, stage.via({{-190, 0}, {190, 0}}),
                               [](const Vec3 &vehicle) { return std::abs(vehicle.x) < 15; });
    }
};

TOWNTOUR_TEST(StackedTest)
#include "stacked_test.moc"
