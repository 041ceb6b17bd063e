#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QDir>

/// What a release stored is in tests/fixtures/released, under its commit. Those files never change.
class ReleasedTest : public QObject {
    Q_OBJECT

    static testing::Outcome open(const QString &command, const QString &tour)
    {
        const QDir stored(testing::fixturePath("released/1413a3c"));
        return testing::towntour({command, stored.filePath(tour)},
                                 {{"XDG_DATA_HOME", stored.filePath("data")}});
    }

private slots:
    void aTourOfTheEmbeddedTownOpens()
    {
        const QJsonObject town = open("inspect", "embedded.tour.json").json();
        QCOMPARE(town["name"], "Berlin-Mitte");
        QCOMPARE(town["radius_m"], 300);
    }

    void aRideOnARasterOpens()
    {
        const QJsonValue route = open("inspect", "ride.tour.json").json()["route"];
        COMPARE_NEAR(route["length_m"].toDouble(), 1045, 5);
        QCOMPARE(route["travel"], "bike");
        COMPARE_NEAR(open("state", "ride.tour.json").json()["ground_m"].toDouble(), 400, 40);
    }

    void keptTerrainOpensWithoutItsServer()
    {
        const testing::Outcome outcome = open("state", "kept-terrain.tour.json");
        QCOMPARE(outcome.errors, "");
        COMPARE_NEAR(outcome.json()["ground_m"].toDouble(), 300, 0.01);
        QCOMPARE(outcome.json()["duration_s"], 45);
    }
};

TOWNTOUR_TEST(ReleasedTest)
#include "released_test.moc"
