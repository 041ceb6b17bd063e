#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

class FormatsTest : public QObject {
    Q_OBJECT

    static testing::CenteredClip readAtCenter(const QString &path)
    {
        return testing::readClip({path, testing::OsmDocument::defaultCenter});
    }

    static QString sampleTown()
    {
        testing::OsmDocument town;
        town.box({{0, 0}, {10, 20}}, {{"building", "yes"},
                                      {"building:levels", "4"},
                                      {"name", R"(Åsa's "=>" \ <b>)"},
                                      {"start_date", "1901-02-03"}});
        town.box({{20, 0}, {30, 10}}, {{"building:part", "yes"}, {"height", "12.5"}});
        const qint64 outer = town.box({{40, 0}, {70, 30}});
        const qint64 inner = town.box({{50, 10}, {60, 20}});
        town.relation({{"way", outer, "outer"}, {"way", inner, "inner"}},
                      {{"type", "multipolygon"}, {"building", "yes"}});
        town.node({30, -10}, {{"barrier", "gate"}});
        town.line({{0, -10}, {30, -10}, {80, -10}}, {{"highway", "residential"}});
        town.box({{0, 40}, {30, 70}}, {{"highway", "service"}});
        town.box({{40, 40}, {70, 70}}, {{"highway", "pedestrian"}, {"area", "yes"}});
        return town.save("sample.osm");
    }

    static QByteArray packed(const QString &program, const QByteArray &content)
    {
        return testing::runProgram(program, {"-c", testing::writeFile("plain", content)}).output;
    }

    static QByteArray zipped(const QStringList &paths)
    {
        return testing::readFile(testing::convert(
            QStringList{"sozip", "--quiet", "-j", "--overwrite", "output"} + paths, "town.zip"));
    }

private slots:
    void aConvertedTownIsTheSameTown_data()
    {
        QTest::addColumn<QStringList>("command");
        const QString town = sampleTown();
        const auto row = [&](const char *name, const QString &command) {
            QTest::newRow(name) << command.split(' ').replaceInStrings("input", town);
        };
        row("a.osm.pbf", "osmium cat input -o output");
        row("a.osm.gz", "osmium cat input -o output");
        row("a.osm.bz2", "osmium cat input -o output");
        row("ÅLESUND 町.PBF", "osmium cat input -f pbf -o output");
        row("pbf-named.osm", "osmium cat input -f pbf -o output");
        row("located.pbf", "osmium add-locations-to-ways input -o output");
        row("a.geojson", "osmium export input -a type,id -o output");
        row("b.geojson", "osmium export input -u type_id -o output");
        row("a.geojsonseq", "osmium export input -u type_id -o output");
        row("a.gpkg", "ogr2ogr -q output input");
        row("SWEREF.GPKG", "ogr2ogr -q -t_srs EPSG:3006 output input");
        row("json-tags.gpkg", "ogr2ogr -q -oo TAGS_FORMAT=JSON output input");
    }

    void aConvertedTownIsTheSameTown()
    {
        QFETCH(QStringList, command);
        const testing::CenteredClip clip =
            readAtCenter(testing::convert(command, QTest::currentDataTag()));
        QCOMPARE(testing::contentOf(clip), testing::contentOf(readAtCenter(sampleTown())));
        QCOMPARE(clip.areas.size(), 4U);
        QCOMPARE(clip.lines.at(0).nodeIds.at(1), clip.points.at(0).id.number);
    }

    void savingDifferentlyChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray xml = testing::readFile(sampleTown());
        QTest::newRow("bom") << "\xef\xbb\xbf" + xml;
        QTest::newRow("leading space")
            << "\n  <?xml version='1.0'?>" + xml.sliced(xml.indexOf("<osm"));
        QTest::newRow("xz") << packed("xz", xml);
        QTest::newRow("zstd") << packed("zstd", xml);
        QTest::newRow("zip") << zipped({testing::writeFile("README.txt", "Hello"), sampleTown()});
        QTest::newRow("packed PBF")
            << packed("gzip", testing::readFile(testing::convert(
                                  {"osmium", "cat", sampleTown(), "-o", "output"}, "inner.pbf")));
        QTest::newRow("crlf") << QByteArray(xml).replace("\n", "\r\n");
        QTest::newRow("packed GeoJSON")
            << packed("bzip2", testing::readFile(testing::convert({"osmium", "export", sampleTown(),
                                                                   "-u", "type_id", "-o", "output"},
                                                                  "plain.geojson")));
        QTest::newRow("two bzip2 streams")
            << packed("bzip2", xml.first(500)) + packed("bzip2", xml.sliced(500));
    }

    void savingDifferentlyChangesNothing()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(testing::contentOf(readAtCenter(testing::writeFile("saved.osm", content))),
                 testing::contentOf(readAtCenter(sampleTown())));
    }

    void anyVectorFormatOfGdalOpens()
    {
        const QString houses =
            testing::convert({"ogr2ogr", "-q", "-select", "building", "-where", "building = 'yes'",
                              "output", sampleTown(), "multipolygons"},
                             "houses.gpkg");
        for (const QString name : {"a.fgb", "a.gml", "a.shp", "a.shp.zip", "a.sqlite", "a.gdb"}) {
            const testing::CenteredClip clip =
                readAtCenter(testing::convert({"ogr2ogr", "-q", "output", houses}, name));
            QVERIFY2(testing::buildingsOf(clip, false) == QStringList({"200 m2", "800 m2"}),
                     qPrintable(name));
        }
    }

    void aClosedWayExportedTwiceWithoutIdsCountsOnce()
    {
        const testing::CenteredClip clip = readAtCenter(
            testing::convert({"osmium", "export", sampleTown(), "-o", "output"}, "bare.geojson"));
        QCOMPARE(testing::buildingsOf(clip, false),
                 testing::buildingsOf(readAtCenter(sampleTown()), false));
        QCOMPARE(clip.areas.size(), 4U);
        QCOMPARE(clip.lines.size(), 2U);
    }
};

TOWNTOUR_TEST(FormatsTest)
#include "formats_test.moc"
