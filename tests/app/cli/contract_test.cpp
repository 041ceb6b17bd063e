#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/swept_towns.h"
#include "tests/support/test.h"

#include <QJsonArray>

using testing::Outcome;
using testing::towntour;

namespace {

QStringList missingKeys(const QJsonValue &object, const QString &keys)
{
    QStringList missing = keys.split(' ');
    missing.removeIf([&](const QString &key) { return object.toObject().contains(key); });
    return missing;
}

} // namespace

class ContractTest : public QObject {
    Q_OBJECT

private slots:
    void inspectDescribesTheTownTheSameEveryTime()
    {
        const Outcome outcome = towntour({"inspect"}, {{"VK_DRIVER_FILES", "none"}});
        QCOMPARE(outcome.exitCode, 0);
        QCOMPARE(outcome.errors, "");
        QJsonObject town = outcome.json();
        QCOMPARE(
            missingKeys(town,
                        "center radius_m triangles water_m2 buildings route problems timings_ms"),
            QStringList());
        QCOMPARE(
            missingKeys(town["buildings"].toArray().first(),
                        "id height_m wall_height_m min_height_m roof_shape footprint_m2 parts"),
            QStringList());
        QCOMPARE(missingKeys(town["route"], "length_m ways coordinates"), QStringList());
        QCOMPARE(missingKeys(town.take("timings_ms"), "read crop mesh route"), QStringList());
        QCOMPARE(town["center"], QJsonObject({{"lat", 52.519}, {"lon", 13.402}}));
        QCOMPARE(town["radius_m"], 750);
        COMPARE_NEAR(QJsonValue(town["route"])["coordinates"][0][0].toDouble(), 13.4, 0.02);

        QJsonObject again = towntour({"inspect"}).json();
        again.remove("timings_ms");
        QVERIFY(town == again);
    }

    void stateShowsHousesOnBothSides()
    {
        const QJsonObject state = towntour({"state", "--at", "drive:0.5"}).json();
        QCOMPARE(missingKeys(
                     state,
                     "time_s duration_s tour_active tour_phase eye target altitude_m azimuth_deg "
                     "elevation_deg distance_m buildings_visible building_vertices houses_left "
                     "houses_right street next_turn speed_mps route_progress_m ground_m"),
                 QStringList());
        QCOMPARE(missingKeys(state["eye"], "lat lon height_m"), QStringList());
        QCOMPARE(state["tour_phase"], "drive");
        QCOMPARE_GT(state["houses_left"].toInt(), 0);
        QCOMPARE_GT(state["houses_right"].toInt(), 0);
    }

    void phasesAreHalfOpen()
    {
        const QString town = testing::gridTown(4).save("grid.osm");
        const std::pair<QString, QString> rows[]{{"circle:1", "descend"},
                                                 {"descend:0", "descend"},
                                                 {"drive:0", "drive"},
                                                 {"drive:0.9999", "drive"},
                                                 {"drive:1", "circle"}};
        for (const QStringList &stretch :
             {QStringList(), {"--duration", "33.3"}, {"--duration", "71"}}) {
            for (const auto &[time, phase] : rows)
                QCOMPARE(towntour(QStringList{"state", town, "--at", time} + stretch)
                             .json()["tour_phase"],
                         phase);
        }
    }

    void everyTownIsCircledAndDriven_data() { testing::addSweptTowns(); }

    void everyTownIsCircledAndDriven()
    {
        QFETCH(QString, path);
        QFETCH(QString, terrain);
        const Outcome outcome = towntour({"state", path, "--terrain", terrain, "--every", "0.5"});
        QCOMPARE(outcome.errors, "");
        const QList<QJsonObject> states = outcome.jsonLines();
        QCOMPARE(states.size(), std::ceil(states.first()["duration_s"].toDouble() / 0.5));
        QStringList phases;
        for (const QJsonObject &state : states) {
            if (!phases.endsWith(state["tour_phase"].toString()))
                phases += state["tour_phase"].toString();
            QVERIFY(phases.last() != "circle" || state["buildings_visible"].toInt() > 0);
        }
        QCOMPARE(phases, QStringList({"circle", "descend", "drive"}));
    }

    void roadsAreNoBuildings()
    {
        const Outcome outcome = towntour(
            {"state", testing::fixturePath("cases/road-missing-node.osm"), "--every", "2"});
        QCOMPARE(outcome.exitCode, 0);
        for (const QJsonObject &state : outcome.jsonLines())
            QCOMPARE(state["buildings_visible"], 0);
    }

    void badFilesExitWithOneAndAreNamed()
    {
        const QByteArray whole = testing::readFile(testing::embeddedTownPath());
        for (const QString &path :
             {testing::scratchPath("absent.osm"), testing::writeFile("empty.osm", ""),
              testing::writeFile("cut.osm.pbf", whole.left(whole.size() / 2)),
              testing::writeFile("letter.osm", "Dear town")}) {
            const Outcome outcome = towntour({"inspect", path});
            QCOMPARE(outcome.exitCode, 1);
            QVERIFY2(outcome.errors.contains(QFileInfo(path).fileName()),
                     qPrintable(outcome.errors));
            QVERIFY(outcome.output.isEmpty());
        }
    }

    void aDownloadedTownOpens()
    {
        const QByteArray town = testing::gridTown(2).toXml();
        const testing::HttpServer overpass(
            [&](const auto &) { return testing::HttpServer::Reply{200, town}; });
        const QString path = testing::scratchPath("downloaded.osm");
        QCOMPARE(towntour({"download", "59.6,17.7", "-o", path, "--overpass", overpass.origin()})
                     .exitCode,
                 0);
        QCOMPARE(overpass.requests().size(), 1);
        QCOMPARE(towntour({"inspect", path}).json()["buildings"].toArray().size(), 32);

        const Outcome unknown =
            towntour({"download", "Nowhere", "-o", path, "--overpass", overpass.origin()});
        QCOMPARE(unknown.exitCode, 1);
        QVERIFY(unknown.errors.contains("--geocoder"));
        QCOMPARE(overpass.requests().size(), 1);
    }

    void exportWritesAModel()
    {
        const QString path = testing::scratchPath("town.glb");
        QCOMPARE(
            towntour({"export", testing::fixturePath("cases/courtyard.osm"), "-o", path}).exitCode,
            0);
        QVERIFY(testing::readFile(path).startsWith("glTF"));
    }

    void theWindowNeedsADisplay()
    {
        const Outcome outcome = towntour({});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY(outcome.errors.contains("no display"));
    }
};

TOWNTOUR_TEST(ContractTest)
#include "contract_test.moc"
