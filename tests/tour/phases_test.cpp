#include "tests/support/test.h"
#include "tests/tour/review.h"
#include "tests/tour/stage.h"
#include "tour/curves/samples.h"

class PhasesTest : public QObject {
    Q_OBJECT

    using Phase = tour::Phase;

    const testing::Stage m_stage{testing::gridTown(12), 400};
    const tour::Route m_route = m_stage.via({{-210, -120}, {120, -120}, {120, 200}});
    const tour::Tour m_tour = m_stage.tour(m_route);
    const std::vector<osm::Vec3> m_seats = m_stage.seated(m_route);

    osm::Vec3 seatAt(double alongM) const
    {
        return tour::linearAt(m_seats, alongM / m_route.spacingM());
    }

    osm::Vec3 eyeAt(double timeS) const { return m_tour.at(timeS).pose.eye(); }

private slots:
    void phasesComeInOrderAndAreHalfOpen()
    {
        const std::vector<tour::PhaseSpan> &phases = m_tour.phases();
        QCOMPARE(phases.size(), 3U);
        QCOMPARE(phases[1].startS, 20);
        QCOMPARE(phases[2].startS, 28);
        QCOMPARE(phases[2].startS + phases[2].durationS, m_tour.durationS());
        for (const Phase phase : {Phase::Circle, Phase::Descend, Phase::Drive}) {
            const tour::PhaseSpan &span = phases[std::size_t(phase)];
            QCOMPARE(m_tour.at(span.startS).phase, phase);
            QCOMPARE(m_tour.at(std::nextafter(span.startS + span.durationS, 0)).phase, phase);
        }
        QCOMPARE(m_tour.at(m_tour.durationS()).phase, Phase::Circle);
    }

    void itLoops()
    {
        for (const double timeS : {0.0, 7.0, 24.0, 50.0}) {
            for (const int loops : {-2, 1, 30}) {
                const double laterS = timeS + 0.01 + loops * m_tour.durationS();
                COMPARE_NEAR(distance(eyeAt(laterS), eyeAt(timeS + 0.01)), 0, 1e-6);
                COMPARE_NEAR(m_tour.at(laterS).timeS, timeS + 0.01, 1e-6);
            }
        }
        QCOMPARE(m_tour.at(qQNaN()).pose, m_tour.at(0).pose);
    }

    void aShortFadeHidesTheWrap()
    {
        const double wrapS = m_tour.durationS();
        for (const double timeS : {0.0, 0.1, 28.0, wrapS - 0.4, wrapS + 0.4})
            QCOMPARE(m_tour.at(timeS).fade, 0);
        QCOMPARE_GT(m_tour.at(wrapS - 0.01).fade, 0.99);
        QCOMPARE_GT(m_tour.at(wrapS + 0.01).fade, 0.99);
    }

    void theOrbitAdvancesAroundTheCenter()
    {
        for (int second = 1; second < 20; ++second) {
            const tour::Pose pose = m_tour.at(second).pose;
            COMPARE_NEAR(osm::turnDeg(m_tour.at(second - 1).pose.azimuthDeg, pose.azimuthDeg), 4,
                         1e-9);
            QCOMPARE(pose.elevationDeg, 30);
            QCOMPARE(pose.target, osm::Vec3());
            COMPARE_NEAR(pose.eye().z, 400 * 500 / 750.0, 1e-6);
        }
    }

    void theOrbitComesCloseToASmallVillage()
    {
        testing::OsmDocument village;
        for (const double x : {300, 330, 360})
            village.box(osm::Box::around({x, 200}, 6), {{"building", "house"}});
        const testing::Stage stage(village);
        const tour::Pose pose = stage.tour(stage.plan()).at(5).pose;
        COMPARE_NEAR(distance(pose.target.xy(), {330, 200}), 0, 5);
        QCOMPARE_LT(pose.distanceM, 120);
    }

    void theDescentSwoopsFromTheCircleToTheStreet()
    {
        const osm::Vec2 start = seatAt(0).xy();
        for (int tenth = 201; tenth <= 280; ++tenth) {
            const tour::Pose before = m_tour.at((tenth - 1) / 10.0).pose;
            const tour::Pose pose = m_tour.at(tenth / 10.0).pose;
            QCOMPARE_LT(pose.distanceM, before.distanceM);
            QCOMPARE_GT(pose.distanceM, 0.9 * before.distanceM);
            QCOMPARE_LE(distance(pose.target.xy(), start),
                        distance(before.target.xy(), start) + 1e-9);
        }
        // It arrives along the first street, which runs east.
        COMPARE_NEAR(m_tour.at(27).pose.azimuthDeg, 270, 1);
        COMPARE_NEAR(distance(m_tour.at(28).pose.target.xy(), start), 0, 1e-6);
    }

    void positionAndVelocityAreContinuous()
    {
        constexpr double stepS = 1e-3;
        for (const double seamS : {20.0, 28.0}) {
            const osm::Vec3 before = (eyeAt(seamS) - eyeAt(seamS - stepS)) / stepS;
            const osm::Vec3 after = (eyeAt(seamS + stepS) - eyeAt(seamS)) / stepS;
            COMPARE_NEAR(distance(before, after), 0, 0.05);
        }
    }

    void theDriveRidesTheRouteFacingForward()
    {
        double progressM = 0;
        int facingCount = 0;
        int count = 0;
        for (; 28 + count * 0.25 < m_tour.durationS(); ++count) {
            const tour::Moment moment = m_tour.at(28 + count * 0.25);
            QCOMPARE_GE(moment.progressM, progressM);
            progressM = moment.progressM;
            COMPARE_NEAR(distance(moment.vehicle, seatAt(progressM)), 0, 0.15);
            COMPARE_NEAR(distance(moment.pose.target.xy(), moment.vehicle.xy()), 0, 1e-6);
            QCOMPARE_LT(testing::distanceToLineM(moment.vehicle.xy(), m_route.centerline), 4);
            const double offDeg = std::abs(
                osm::turnDeg(bearingDeg(moment.vehicleForward.xy()) + 180, moment.pose.azimuthDeg));
            QCOMPARE_LT(offDeg, 90);
            facingCount += offDeg < 10 ? 1 : 0;
        }
        QCOMPARE_GT(facingCount, 0.85 * count);
        COMPARE_NEAR(progressM, m_route.lengthM, 0.01);
    }

    void theVehicleEasesAwaySlowsForTheCornerAndStops()
    {
        QCOMPARE_LT(m_tour.at(28).speedMps, 0.01);
        QCOMPARE_LT(m_tour.at(m_tour.durationS() - 0.01).speedMps, 0.01);
        const tour::Moment cruising = m_tour.at(43);
        COMPARE_NEAR(cruising.speedMps, 11.5, 0.05);
        COMPARE_NEAR(cruising.pose.distanceM, 30, 0.15);
        QCOMPARE(cruising.street, "Street 4");
        QCOMPARE(cruising.nextTurn->kindName(), "left");
        QCOMPARE(cruising.nextTurn->street, "Avenue 8");

        const auto passing = [&](double alongM) {
            double timeS = 28;
            while (m_tour.at(timeS).progressM < alongM)
                timeS += 0.02;
            return m_tour.at(timeS);
        };
        QCOMPARE_LT(passing(cruising.nextTurn->atM).speedMps, 6);
        // The view has begun to turn left while the vehicle still runs straight.
        const tour::Moment nearing = passing(cruising.nextTurn->atM - 14);
        COMPARE_NEAR(bearingDeg(nearing.vehicleForward.xy()), 90, 1);
        QCOMPARE_LT(nearing.pose.azimuthDeg, 266);
    }

    void optionsSetSpeedAndDistance()
    {
        const tour::Tour tour = m_stage.tour(
            m_route, {.kind = tour::TourOptions::Kind::Drive, .chaseM = 60, .speedKmh = 18});
        QCOMPARE(tour.phases().size(), 1U);
        QCOMPARE(tour.at(0).phase, Phase::Drive);
        COMPARE_NEAR(tour.at(15).speedMps, 5, 0.05);
        COMPARE_NEAR(tour.at(15).pose.distanceM, 60, 0.15);
    }

    void theSkylineCruiseNeverLandsOrFades()
    {
        const tour::Tour tour = m_stage.tour(m_route, {.kind = tour::TourOptions::Kind::Orbit});
        QCOMPARE(tour.phases().size(), 1U);
        const tour::Moment last = tour.at(tour.durationS() - 1e-4);
        QCOMPARE(last.phase, Phase::Circle);
        QCOMPARE(last.fade, 0);
        COMPARE_NEAR(distance(last.pose.eye(), tour.at(0).pose.eye()), 0, 0.01);
        QCOMPARE_GT(testing::review(tour, m_stage.town()).lowestAltitudeM, 100);
    }

    void theDriverSitsInTheVehicle()
    {
        const tour::Tour tour =
            m_stage.tour(m_route, {.camera = tour::TourOptions::Camera::Driver});
        for (int second = 28; second < tour.durationS(); ++second) {
            const tour::Moment moment = tour.at(second);
            COMPARE_NEAR(distance(moment.pose.eye(), moment.vehicle + osm::Vec3{0, 0, 1.85}), 0,
                         0.01);
        }
        QCOMPARE(testing::review(tour, m_stage.town()).safetyFaults(), QStringList());
    }

    void withNoRoadItCreepsBetweenTheHouses()
    {
        testing::OsmDocument houses;
        for (int lot = 0; lot < 81; ++lot) {
            const auto [row, column] = std::div(lot, 9);
            houses.box(osm::Box::around(osm::Vec2{column - 4.0, row - 4.0} * 30, 8),
                       {{"building", "yes"}});
        }
        const testing::Stage stage(houses);
        const tour::Route route = stage.plan();
        QVERIFY(route.path.empty());
        const tour::Tour tour = stage.tour(route);
        const testing::Review review = testing::review(tour, stage.town());
        QCOMPARE(review.safetyFaults(), QStringList());
        QCOMPARE_GE(review.visibleShare, 0.98);
        COMPARE_NEAR(review.meanSpeedMps, 2.5, 0.5);
        QCOMPARE_LT(tour.at(60).pose.eye().z, 25);
        QVERIFY(!tour.at(60).nextTurn);
    }
};

TOWNTOUR_TEST(PhasesTest)
#include "phases_test.moc"
