#include "osm/base/head_start.h"
#include "tests/support/test.h"

#include <latch>
#include <thread>

class HeadStartTest : public QObject {
    Q_OBJECT

    static int workUntilCanceled(const osm::Job &job)
    {
        for (;;) {
            job.report(0.5);
            std::this_thread::yield();
        }
    }

private slots:
    void progressShowsOnlyWhileTheWorkIsAwaited()
    {
        std::latch hasBegun(1);
        std::vector<double> shown;
        osm::HeadStart<int> work(
            [&](const osm::Job &job) {
                job.report(0.1);
                hasBegun.count_down();
                while (shown.empty())
                    job.report(0.5);
                return 7;
            },
            {{}, [&](double fraction) { shown.push_back(fraction); }});
        hasBegun.wait();
        QCOMPARE(work.take(), 7);
        QCOMPARE(shown, std::vector{0.5});
    }

    void aCanceledJobStopsTheWork()
    {
        osm::HeadStart<int> work(workUntilCanceled, {[] { return true; }, {}});
        QVERIFY_THROWS_EXCEPTION(osm::Canceled, work.take());
    }

    void droppedWorkEndsBeforeItsOwnerGoesOn()
    {
        bool hasEnded = false;
        const auto noteTheEnd = [&](const osm::Job &job) {
            const auto end = qScopeGuard([&] { hasEnded = true; });
            return workUntilCanceled(job);
        };
        {
            const osm::HeadStart<int> dropped(noteTheEnd, {});
        }
        QVERIFY(hasEnded);
    }
};

TOWNTOUR_TEST(HeadStartTest)
#include "head_start_test.moc"
