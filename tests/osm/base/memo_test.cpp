#include "osm/base/error.h"
#include "osm/base/memo.h"
#include "osm/base/parallel.h"
#include "tests/support/test.h"

#include <atomic>
#include <thread>

class MemoTest : public QObject {
    Q_OBJECT

private slots:
    void eachValueIsMadeOnce()
    {
        const osm::Memo<int, int> memo(8);
        std::atomic<int> made = 0;
        std::atomic<int> sum = 0;
        osm::parallelFor(4000, [&](std::size_t i) {
            const int key = int(i % 8);
            sum += *memo.get(key, [&] {
                ++made;
                return key;
            });
        });
        QCOMPARE(made.load(), 8);
        QCOMPARE(sum.load(), 500 * 28);
    }

    void onlyTheLatestAndTheHeldStayAlive()
    {
        const osm::Memo<int, int> memo(3);
        const auto held = memo.get(-1, [] { return 7; });
        for (int key = 0; key < 100; ++key)
            memo.get(key, [] { return 0; });
        QCOMPARE(memo.liveCount(), 4U);
        QCOMPARE(memo.get(-1, [] { return 8; }), held);
        QCOMPARE(*memo.get(0, [] { return 9; }), 9);
    }

    void aFailureIsNotRemembered()
    {
        const osm::Memo<int, int> memo(3);
        QVERIFY_THROWS_EXCEPTION(osm::Error, memo.get(1, []() -> int { throw osm::Error("no"); }));
        QCOMPARE(*memo.get(1, [] { return 5; }), 5);
    }

    void aValueIsWholeThoughTheLoopAroundItFails()
    {
        const osm::Memo<int, int> memo(3);
        const auto count = [] {
            std::atomic<int> steps = 0;
            osm::parallelFor(100, [&](std::size_t) {
                std::this_thread::sleep_for(std::chrono::milliseconds(1));
                ++steps;
            });
            return steps.load();
        };
        const auto failOrCount = [&](std::size_t i) {
            if (i > 0)
                throw osm::Error("no");
            memo.get(0, count);
        };
        QVERIFY_THROWS_EXCEPTION(osm::Error, osm::parallelFor(2, failOrCount));
        QCOMPARE(*memo.get(0, count), 100);
    }
};

TOWNTOUR_TEST(MemoTest)
#include "memo_test.moc"
