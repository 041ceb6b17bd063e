#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QJsonArray>

using testing::Outcome;
using testing::towntour;

/// The small inputs of tests/fixtures/cases, as a user meets them.
class CasesTest : public QObject {
    Q_OBJECT

    static QString pathOf(const QString &name) { return testing::fixturePath("cases/" + name); }

    static Outcome ride(const QString &command, const QString &track, const QStringList &more = {})
    {
        return towntour(
            QStringList{command, pathOf("tracks/town.osm"), "--route", pathOf("tracks/" + track)}
            + more);
    }

    static QString warningsOf(const Outcome &inspected)
    {
        return inspected.json()["warnings"].toVariant().toStringList().join('\n');
    }

private slots:
    void eachTrackGivesTheCleanRide_data()
    {
        QTest::addColumn<QString>("warning");
        for (const char *name : {"clean.gpx", "clean.gpx.gz", "clean.fit", "clean.tcx", "clean.kml",
                                 "clean.kmz", "clean.geojson", "leading-space.gpx"})
            QTest::newRow(name) << "";
        QTest::newRow("zero-fixes.gpx") << "Dropped 5 fixes with no position.";
        QTest::newRow("blank-position.gpx") << "Dropped 1 fix with no position.";
        QTest::newRow("stale-first-fix.gpx") << "Dropped 3 fixes that no rider could have reached.";
        QTest::newRow("leap.gpx") << "Dropped 2 fixes that no rider could have reached.";
        QTest::newRow("coffee-stop.gpx") << "Dropped 120 fixes that drift around during a stop.";
        QTest::newRow("out-of-order.gpx")
            << "The parts of the track were put in the order of their times.";
    }

    void eachTrackGivesTheCleanRide()
    {
        const Outcome outcome = ride("inspect", QTest::currentDataTag());
        const QJsonValue route = outcome.json()["route"];
        COMPARE_NEAR(route["length_m"].toDouble(), 1045, 5);
        COMPARE_NEAR(route["coordinates"][0][0].toDouble(), 9.99581, 0.0001);
        QCOMPARE(route["gaps"], QJsonArray());
        QTEST(warningsOf(outcome), "warning");
    }

    void aPauseIsAGap()
    {
        const Outcome outcome = ride("inspect", "gap.gpx");
        const QJsonValue route = outcome.json()["route"];
        QCOMPARE(route["gaps"].toArray().size(), 1);
        COMPARE_NEAR(route["gaps"][0]["from_m"].toDouble(), 300, 6);
        COMPARE_NEAR(route["length_m"].toDouble() - route["gaps"][0]["to_m"].toDouble(), 300, 6);
        QVERIFY(warningsOf(outcome).contains("1 gap"));
    }

    void eachRasterKeepsTheVehicleOnTheSlope_data()
    {
        QTest::addColumn<bool>("warns");
        for (const char *names : {"clean.tif", "west.tif east.tif", "east.tif west.tif", "feet.tif",
                                  "with-preview.zip"})
            QTest::newRow(names) << false;
        for (const char *name : {"zero-void.tif", "minus-999.tif", "spike.tif"})
            QTest::newRow(name) << true;
    }

    void eachRasterKeepsTheVehicleOnTheSlope()
    {
        QStringList arguments{"--every", "1", "--privacy", "0"};
        for (const QString &name : QString(QTest::currentDataTag()).split(' '))
            arguments += {"--terrain", pathOf("heights/" + name)};
        const Outcome outcome = ride("state", "clean.gpx", arguments);
        QCOMPARE_GT(outcome.jsonLines().size(), 100);
        for (const QJsonObject &state : outcome.jsonLines())
            COMPARE_NEAR(state["vehicle"]["height_m"].toDouble(), 400, 10.2);
        QTEST(!outcome.errors.isEmpty(), "warns");
    }

    void centimetersAreRefused()
    {
        const Outcome outcome =
            ride("inspect", "clean.gpx", {"--terrain", pathOf("heights/centimeters.tif")});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.errors.contains("000, which cannot be meters")
                     && outcome.errors.contains("-units"),
                 qPrintable(outcome.errors));
    }

    void eachGisFileGivesItsBuildings_data()
    {
        QTest::addColumn<QString>("heights");
        QTest::addColumn<int>("routeM");
        QTest::addColumn<QString>("problem");
        QTest::newRow("footprints.geojson") << "12.5 6 guessed" << 0 << "";
        QTest::newRow("footprints-and-roads.geojson") << "12.5 12.5 12.5" << 300 << "";
        QTest::newRow("overture-columns.geojson") << "9 9 9" << 0 << "";
        QTest::newRow("geofabrik-columns.shp.zip") << "guessed guessed guessed" << 300 << "";
        QTest::newRow("list-values.geojson") << "guessed guessed guessed" << 300 << "";
        QTest::newRow("feature-lowercase.geojson") << "12.5 21.5" << 0 << "";
        QTest::newRow("polygon-one-bracket-short.geojson") << "21.5" << 0 << "Town Hall";
    }

    void eachGisFileGivesItsBuildings()
    {
        const QJsonObject town =
            towntour({"inspect", pathOf("gis/") + QTest::currentDataTag()}).json();
        QStringList heights;
        for (const QJsonValue building : town["buildings"].toArray()) {
            COMPARE_NEAR(building["footprint_m2"].toDouble(), 140, 1);
            heights += building["inferred"].toArray().contains("height_m")
                           ? "guessed"
                           : QString::number(building["height_m"].toDouble());
            QCOMPARE(building["roof_shape"] == "half-hipped",
                     QByteArray(QTest::currentDataTag()).startsWith("overture"));
        }
        QTEST(heights.join(' '), "heights");
        QTEST(int(town["route"]["length_m"].toDouble()), "routeM");
        QTEST(town["problems"][0]["detail"].toString(), "problem");
    }

    void levelsMayBeWrittenInAnyDigits()
    {
        const QJsonArray buildings =
            towntour({"inspect", pathOf("places/digits.osm")}).json()["buildings"].toArray();
        QCOMPARE(buildings.size(), 4);
        for (const QJsonValue building : buildings)
            QCOMPARE(building["wall_height_m"], 15);
    }

    void aRoundaboutsExitIsCountedAndPointedAt()
    {
        const QJsonValue turn = towntour({"state", pathOf("places/roundabout.osm"), "--via",
                                          "47.9984,11.0", "--via", "48.0,10.9976"})
                                    .json()["next_turn"];
        QCOMPARE(turn["kind"], "roundabout");
        QCOMPARE(turn["exit"], 3);
        COMPARE_NEAR(turn["angle_deg"].toDouble(), -90, 5);
    }
};

TOWNTOUR_TEST(CasesTest)
#include "cases_test.moc"
