#include "osm/generate/roofs/build_roof.h"
#include "tests/support/test.h"

using namespace osm;
using namespace osm::roofs;

class BuildRoofTest : public QObject {
    Q_OBJECT

    // Their edges begin with the south wall, and go on counterclockwise.
    const Polygon m_house = rectangle({{0, 0}, {12, 8}});
    const Polygon m_corner{{{0, 0}, {20, 0}, {20, 8}, {8, 8}, {8, 20}, {0, 20}}, {}};

    /// How far each wall rises above the eaves, in centimeters.
    static QList<int> wallPeaks(const Polygon &footprint, const RoofRequest &request)
    {
        const BuiltRoof roof = buildRoof(footprint, request).value();
        QList<int> peaks;
        for (const Polyline &top : roof.wallTops)
            peaks << (top.empty() ? 0 : qRound(100 * std::ranges::max(top, {}, &Vec2::y).y));
        return peaks;
    }

    static Box extentOf(const RoofSurface &surface)
    {
        Box box;
        for (const RoofSurface::Corner &corner : surface.corners)
            box.add(corner.position.xy());
        return box;
    }

private slots:
    void theRidgeFollowsTheLongSideUnlessAcross()
    {
        QCOMPARE(wallPeaks(m_house, {RoofShape::Gabled, 3}), QList({0, 300, 0, 300}));
        QCOMPARE(
            wallPeaks(m_house, {.shape = RoofShape::Gabled, .heightM = 3, .ridge = Ridge::Across}),
            QList({300, 0, 300, 0}));
    }

    void aSkillionFacesItsDirection()
    {
        RoofRequest request{.shape = RoofShape::Skillion, .heightM = 2, .directionDeg = 90};
        QCOMPARE(wallPeaks(m_house, request), QList({200, 0, 200, 200}));
        request.directionDeg = 20;
        request.directionSlackDeg = 30;
        QCOMPARE(wallPeaks(m_house, request), QList({200, 200, 0, 200}));
    }

    void thePitchGivesTheHeight()
    {
        COMPARE_NEAR(buildRoof(m_house, {RoofShape::Gabled, {}, 45})->heightM, 4, 1e-6);
        COMPARE_NEAR(buildRoof(m_corner, {RoofShape::Hipped, {}, 45})->heightM, 4, 2e-3);
        COMPARE_NEAR(buildRoof(m_house, {RoofShape::Gabled, {}, 45, 2.5})->heightM, 2.5, 1e-6);
    }

    void eachWingEndsAsItsShapeSays()
    {
        QCOMPARE(wallPeaks(m_corner, {RoofShape::Gabled, 4}), QList({0, 400, 0, 0, 400, 0}));
        QCOMPARE(wallPeaks(m_corner, {RoofShape::Round, 4}), QList({0, 400, 0, 0, 400, 0}));
        QCOMPARE(wallPeaks(m_corner, {RoofShape::HalfHipped, 4}), QList({0, 220, 0, 0, 220, 0}));
        QCOMPARE(wallPeaks(m_corner, {RoofShape::Hipped, 4}), QList({0, 0, 0, 0, 0, 0}));
    }

    void aSaltboxHasItsRidgeOffCenter()
    {
        const Polyline gable = buildRoof(m_house, {RoofShape::Saltbox, 3})->wallTops[1];
        QCOMPARE(gable.size(), 3);
        COMPARE_NEAR(std::abs(gable[1].x - 4), 4.0 / 3, 1e-6);
    }

    void aTerraceHasItsGablesOnTheSharedWalls()
    {
        RoofRequest request{
            .shape = RoofShape::Gabled, .heightM = 3, .sharedWalls = {true, false, true, false}};
        QCOMPARE(wallPeaks(m_house, request), QList({300, 0, 300, 0}));
        request.shape = RoofShape::Mansard;
        QCOMPARE(wallPeaks(m_house, request), QList({300, 0, 300, 0}));
    }

    void eavesJutOutOverFreeWallsOnly()
    {
        const BuiltRoof roof = buildRoof(m_house, {.shape = RoofShape::Gabled,
                                                   .overhangM = 0.5,
                                                   .sharedWalls = {false, true, false, false}})
                                   .value();
        COMPARE_NEAR(distance(extentOf(roof.surface).min, {-0.5, -0.5}), 0, 1e-6);
        COMPARE_NEAR(distance(extentOf(roof.surface).max, {12, 8.5}), 0, 1e-6);
        QCOMPARE(roof.overhangs.size(), 4);
    }

    void aParapetStaysWithinTheHeight()
    {
        const BuiltRoof roof = buildRoof(m_corner, {.parapetM = 0.6}).value();
        const auto heightOf = [](const RoofSurface::Corner &corner) { return corner.position.z; };
        QCOMPARE(roof.heightM, 0);
        QCOMPARE(heightOf(std::ranges::max(roof.surface.corners, {}, heightOf)), -0.6);
        QCOMPARE(heightOf(std::ranges::max(roof.parapet.corners, {}, heightOf)), 0);
    }

    void aSphereIsRoundAndSmooth()
    {
        const RoofSurface sphere = buildSphere(disc({}, 15, 32).outer, 30);
        QVERIFY(sphere.indices.size() > 1000);
        for (const RoofSurface::Corner &corner : sphere.corners) {
            const Vec3 radial = corner.position - Vec3{0, 0, 15};
            COMPARE_NEAR(length(radial), 15, 0.1);
            QVERIFY(dot(normalized(radial), corner.normal) > 0.99);
        }
    }
};

TOWNTOUR_TEST(BuildRoofTest)
#include "build_roof_test.moc"
