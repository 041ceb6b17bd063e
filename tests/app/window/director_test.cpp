#include "app/document/director.h"
#include "tests/app/window/test_window.h"

class DirectorTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const app::World> m_world;
    app::Director m_director;

private slots:
    void initTestCase() { m_world = app::buildWorld(testing::smallRequest().settings.world); }

    void init()
    {
        m_director = {};
        m_director.restart(m_world);
    }

    void theRateScalesTheClock()
    {
        m_director.setRate(4);
        m_director.advance(0.5);
        QCOMPARE(m_director.moment().timeS, 2);
        m_director.setRate(0);
        QVERIFY(!m_director.isMoving());
    }

    void aNewTourKeepsThePhaseAndItsFraction()
    {
        app::WorldSettings slower = m_world->settings;
        slower.tour.speedKmh = 10;
        const auto next = app::buildWorld(slower, m_world);
        const tour::PhaseSpan before = m_world->phases().back();
        const tour::PhaseSpan after = next->phases().back();
        QVERIFY(after.durationS > 1.5 * before.durationS);

        m_director.seek(m_world->durationS() + before.startS + 0.25 * before.durationS);
        m_director.setWorld(next);
        COMPARE_NEAR(m_director.moment().timeS, after.startS + 0.25 * after.durationS, 1e-6);
    }

    void aGlideHasNoJumpFromEndToEnd()
    {
        m_director.seek(m_world->phases().back().startS + 10);
        m_director.steer([](const tour::Pose &, const tour::Obstacles &) {
            return tour::Pose{{}, 90, 40, 300};
        });
        osm::Vec3 eye = m_director.moment().pose.eye();
        m_director.resume();
        for (int step = 0; step < 600; ++step) {
            m_director.advance(0.005);
            const osm::Vec3 next = m_director.moment().pose.eye();
            QCOMPARE_LT(distance(std::exchange(eye, next), next), 8);
        }
        QCOMPARE(m_director.moment().pose, m_world->at(m_director.moment().timeS).pose);
    }

    void takingOverDuringTheFadeClearsIt()
    {
        m_director.seek(m_world->durationS() - 0.01);
        QVERIFY(m_director.moment().fade > 0.5);
        m_director.setThrust({0, 0, 1});
        QCOMPARE(m_director.moment().fade, 0);
        m_director.setThrust({});
        m_director.advance(2);
        QVERIFY(!m_director.isMoving());
    }
};

TOWNTOUR_TEST(DirectorTest)
#include "director_test.moc"
