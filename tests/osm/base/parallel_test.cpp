#include "osm/base/error.h"
#include "osm/base/parallel.h"
#include "tests/support/test.h"

class ParallelTest : public QObject {
    Q_OBJECT

private slots:
    void nestedLoopsVisitEverythingOnce()
    {
        std::vector<int> visits(400);
        osm::parallelFor(20, [&](std::size_t row) {
            osm::parallelFor(20, [&](std::size_t column) { ++visits[20 * row + column]; });
        });
        QCOMPARE(visits, std::vector<int>(400, 1));
    }

    void anErrorReachesTheCaller()
    {
        const auto failLate = [](std::size_t index) {
            if (index == 90)
                throw osm::Error("late");
        };
        QVERIFY_THROWS_EXCEPTION(osm::Error, osm::parallelFor(100, failLate));
    }
};

TOWNTOUR_TEST(ParallelTest)
#include "parallel_test.moc"
