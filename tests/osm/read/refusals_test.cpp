#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QFile>
#include <QRegularExpression>

class RefusalsTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheFileAndTheCause_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *name, const QByteArray &content, const char *cause) {
            QTest::newRow(name) << content << cause;
        };
        const QString town = testing::gridTown(2).save("whole.osm");
        const auto firstHalf = [&](const char *name, const char *tool) {
            const QByteArray whole =
                testing::readFile(testing::convert({"osmium", tool, town, "-o", "output"}, name));
            return whole.first(whole.size() / 2);
        };
        row("empty", "", "empty");
        row("blank", " \r\n", "empty");
        row("picture", "\x89PNG\r\n", "not OpenStreetMap data");
        row("track", "<gpx></gpx>", "starts with <gpx>");
        row("settings", "{\"size\": 3}", "not OpenStreetMap data");
        row("page", "<!DOCTYPE html><html><p>Busy</html>", "web page");
        row("half-zip", QByteArray("PK\3\4") + QByteArray(40, 'x'), "damaged");
        QByteArray flipped = testing::readFile(
            testing::convert({"osmium", "cat", town, "-o", "output"}, "sum.osm.gz"));
        flipped[flipped.size() - 6] = char(~flipped[flipped.size() - 6]);
        row("checksum", flipped, "damaged");
        row("huge-value", "<osm><node id='1' a='" + QByteArray(17'000'000, 'a'), "limit of 16 MB");
        row("many-tags", "<osm><node id='1'>" + QByteArray("<tag k='a' v='b'/>").repeated(2001),
            "000 tags");
        row("bomb",
            testing::runProgram(
                "zstd",
                {"-c", testing::writeFile(
                           "bomb", "<osm>" + (QByteArray(1'000'000, ' ') + "<a/>").repeated(100))})
                .output,
            "times its size");
        row("changes", "<osmChange><create/></osmChange>", "changes");
        row("half-xml", firstHalf("whole.xml", "cat"), "truncated");
        row("half-gz", firstHalf("whole.osm.gz", "cat"), "truncated");
        row("half-bz2", firstHalf("whole.osm.bz2", "cat"), "truncated");
        row("half-pbf", firstHalf("whole.pbf", "cat"), "truncated");
        row("half-geojson", firstHalf("whole.geojson", "export"), "truncated");
        row("half-json", "{\"elements\": [{\"type\": \"no", "truncated");
        row("two-files", testing::readFile(town) + testing::readFile(town), "damaged in line");
        row("timeout", testing::readFile(testing::fixturePath("cases/overpass-timeout.osm")),
            "timed out and is incomplete");
        row("json-remark", "{\"elements\": [], \"remark\": \"runtime error: out of memory\"}",
            "failed and is incomplete");
        row("comma", "<osm>\n<node id='1' lat='59,6' lon='17'/></osm>", "line 2: “lat”");
        row("off-earth", "<osm><node id='1' lat='95' lon='17'/></osm>", "not on Earth");
        row("no-objects", "<osm/>", "no buildings, roads or areas");
        row("no-nodes", "<osm><way id='1'><nd ref='1'/><tag k='building' v='yes'/></way></osm>",
            "not their nodes");
        row("deleted", testing::readFile(town).replace("<way ", "<way action='delete' "),
            "marked as deleted");
        const QByteArray line =
            "{\"type\": \"Feature\", \"properties\": {\"KEY\": \"path\"}, "
            "\"geometry\": {\"type\": \"LineString\", \"coordinates\": [[EAST, 1], [2, 2]]}}";
        row("meters", QByteArray(line).replace("KEY", "highway").replace("EAST", "650000"),
            "not degrees");
        row("huge-feature",
            QByteArray(line)
                .replace("KEY", "highway")
                .replace("[EAST, 1],", QByteArray("[1, 1],").repeated(1'500'000))
                .prepend(R"({"type": "FeatureCollection", "features": [)")
                .append("]}"),
            "larger than the limit");
        row("no-tags", QByteArray(line).replace("KEY", "sort").replace("EAST", "1"),
            "no feature has an OpenStreetMap attribute");
    }

    void namesTheFileAndTheCause()
    {
        QFETCH(QByteArray, content);
        QFETCH(QString, cause);
        const QString refusal = testing::refusalOf({testing::writeFile("bad.osm", content)});
        QVERIFY2(refusal.contains("bad.osm") && refusal.contains(cause), qPrintable(refusal));
    }

    void refusesWhatIsNoFile()
    {
        QVERIFY(testing::refusalOf({testing::scratchPath("gone.osm")}).contains("does not exist"));
        QVERIFY(testing::refusalOf({testing::fixturePath("cases")}).contains("folder"));
    }

    void refusesPastTheLimits()
    {
        QFile sparse(testing::writeFile("planet.json", "{\"elements\": ["));
        QVERIFY(sparse.resize(300'000'001));
        QVERIFY(testing::refusalOf({sparse.fileName()}).contains("limit of 300 MB"));
        QVERIFY(sparse.resize(8'000'000'001));
        QVERIFY(testing::refusalOf({sparse.fileName()}).contains(QRegularExpression("8.?000 MB")));
        QVERIFY(sparse.remove());
    }

    void saysWhenTheCenterIsFarFromTheData()
    {
        const QString refusal =
            testing::refusalOf({testing::gridTown(1).save("far.osm"), osm::LatLon{10, 20}});
        QVERIFY2(refusal.contains("near 10.00000, 20.00000"), qPrintable(refusal));
    }
};

TOWNTOUR_TEST(RefusalsTest)
#include "refusals_test.moc"
