#include "osm/base/random.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"
#include "tests/tour/stage.h"
#include "tour/camera/manual.h"

class ManualTest : public QObject {
    Q_OBJECT

    static testing::OsmDocument block()
    {
        testing::OsmDocument town;
        town.box({{-50, 0}, {50, 20}}, {{"building", "yes"}, {"height", "20"}});
        return town;
    }

    const testing::Stage m_block{block()};
    const testing::Stage m_grid{testing::gridTown(4)};

    bool isLegal(const tour::Pose &pose) const
    {
        return pose.eye().z >= 1.5 && !m_grid.obstacles().isInsideBuilding(pose.eye())
               && settle(pose, m_grid.obstacles()) == pose;
    }

private slots:
    void aStepOfZeroChangesNothing()
    {
        const tour::Pose pose{{3, -30, 0}, 200, 20, 50};
        const tour::Obstacles &obstacles = m_block.obstacles();
        QCOMPARE(settle(pose, obstacles), pose);
        QCOMPARE(orbit(pose, 0, 0, obstacles), pose);
        QCOMPARE(dolly(pose, 1, obstacles), pose);
        QCOMPARE(fly(pose, {}, obstacles), pose);
    }

    void stepsMoveAsAsked()
    {
        const tour::Pose pose{{0, -100, 0}, 180, 30, 50};
        const tour::Obstacles &obstacles = m_block.obstacles();
        QCOMPARE(orbit(pose, 190, 5, obstacles), (tour::Pose{{0, -100, 0}, 10, 35, 50}));
        QCOMPARE(dolly(pose, 2, obstacles).distanceM, 100);
        COMPARE_NEAR(
            distance(fly(pose, {3, 4, 5}, obstacles).eye(), pose.eye() + osm::Vec3{3, 4, 5}), 0,
            1e-6);
    }

    void theGroundStopsAnOrbit()
    {
        const tour::Pose pose = orbit({{0, -100, 0}, 180, 30, 50}, 0, -80, m_block.obstacles());
        COMPARE_NEAR(pose.eye().z, 1.55, 0.01);
        COMPARE_NEAR(pose.distanceM, 50, 0.01);
    }

    void flightSlidesAlongAWall()
    {
        const tour::Pose pose = tour::Pose::lookingAt({0, 0, 5}, {-10, -10, 5});
        const osm::Vec3 eye =
            fly(pose, {0, 30 * std::numbers::sqrt2, 0}, m_block.obstacles()).eye();
        COMPARE_NEAR(distance(eye, {20, -0.7, 5}), 0, 0.05);
    }

    void flightLandsOnARoof()
    {
        const tour::Pose pose = tour::Pose::lookingAt({0, 60, 0}, {0, 10, 60});
        COMPARE_NEAR(distance(fly(pose, {0, 0, -100}, m_block.obstacles()).eye(), {0, 10, 20.7}), 0,
                     0.01);
    }

    void anEyeInABuildingIsLiftedOut()
    {
        const tour::Pose pose =
            settle(tour::Pose::lookingAt({0, -20, 0}, {0, 10, 5}), m_block.obstacles());
        COMPARE_NEAR(distance(pose.eye(), {0, 10, 21}), 0, 1e-6);
        COMPARE_NEAR(distance(pose.target, {0, -20, 0}), 0, 1e-6);
    }

    void noSteeringEverEntersABuilding()
    {
        osm::Random random(1);
        const tour::Obstacles &obstacles = m_grid.obstacles();
        tour::Pose pose;
        for (int step = 0; step < 3000; ++step) {
            const auto any = [&](double size) { return random.between(-size, size); };
            if (step % 100 == 0)
                pose = presetPose(tour::ViewPreset::Street, {{any(100), any(100), 0}}, obstacles);
            else if (step % 3 == 0)
                pose = orbit(pose, any(30), any(10), obstacles);
            else if (step % 3 == 1)
                pose = dolly(pose, std::exp(any(0.3)), obstacles);
            else
                pose = fly(pose, {any(8), any(8), any(2) - 1}, obstacles);
            QVERIFY(isLegal(pose));
        }
    }

    void aGlideHopsOverTheRoofsWithoutAJump()
    {
        const tour::Obstacles &obstacles = m_grid.obstacles();
        const tour::Pose from{{-60, -40, 1}, 180, 10, 15};
        const tour::Pose to{{60, 30, 1}, 0, 10, 15};
        QCOMPARE(glide(from, to, 0, obstacles), from);
        QCOMPARE(glide(from, to, 1, obstacles), to);
        tour::Pose before = from;
        for (int step = 1; step <= 200; ++step) {
            const tour::Pose pose = glide(from, to, step / 200.0, obstacles);
            QVERIFY(isLegal(pose));
            QCOMPARE_LT(distance(pose.eye(), before.eye()), 4);
            before = pose;
        }
    }

    void presetsAndPlacesAreInView()
    {
        const tour::Obstacles &obstacles = m_grid.obstacles();
        using enum tour::ViewPreset;
        for (const tour::ViewPreset preset : {Overview, Top, Skyline, Street})
            QVERIFY(isLegal(presetPose(preset, {}, obstacles)));
        QCOMPARE_GT(presetPose(Top, {}, obstacles).elevationDeg, 85);
        QCOMPARE_LT(presetPose(Street, {}, obstacles).eye().z, 6);
        const tour::Pose pose = poseShowing({60, 15}, {}, obstacles);
        QCOMPARE(pose.target.xy(), (osm::Vec2{60, 15}));
        QVERIFY(!obstacles.pick(pose.eye(), pose.target - pose.eye())->building);
    }

    void pickingFindsWallsRoofsAndGround()
    {
        const tour::Obstacles &obstacles = m_block.obstacles();
        const auto wall = obstacles.pick({0, -30, 5}, {0, 1, 0});
        COMPARE_NEAR(distance(wall->point, {0, 0, 5}), 0, 0.02);
        QCOMPARE(wall->building->id, testing::gathered(m_block.town()).buildings.at(0).id);
        COMPARE_NEAR(distance(obstacles.pick({0, 10, 99}, {0, 0, -1})->point, {0, 10, 20}), 0,
                     1e-6);
        const auto ground = obstacles.pick({0, -30, 10}, {0, -1, -1});
        COMPARE_NEAR(distance(ground->point, {0, -40, 0}), 0, 1e-5);
        QVERIFY(!ground->building);
        QVERIFY(!obstacles.pick({0, -30, 5}, {0, 1, 1}));
    }
};

TOWNTOUR_TEST(ManualTest)
#include "manual_test.moc"
