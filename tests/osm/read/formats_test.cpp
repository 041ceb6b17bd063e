#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"

#include <bzlib.h>

class FormatsTest : public QObject {
    Q_OBJECT

    static osm::Clip readAtCenter(const QString &path)
    {
        return osm::readClip({path, testing::OsmDocument::defaultCenter});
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

    static QByteArray bzip2(QByteArray text)
    {
        QByteArray packed(text.size() + 1000, 0);
        auto size = unsigned(packed.size());
        BZ2_bzBuffToBuffCompress(packed.data(), &size, text.data(), text.size(), 1, 0, 0);
        return packed.first(size);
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
        const osm::Clip clip = readAtCenter(testing::convert(command, QTest::currentDataTag()));
        QCOMPARE(testing::contentOf(clip), testing::contentOf(readAtCenter(sampleTown())));
        QCOMPARE(clip.areas.size(), 4U);
        QCOMPARE(clip.lines.at(0).nodeIds.at(1), clip.points.at(0).id.number);
    }

    void savingDifferentlyChangesNothing_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray xml = testing::readFile(sampleTown());
        QTest::newRow("bom") << "\xef\xbb\xbf" + xml;
        QTest::newRow("crlf") << QByteArray(xml).replace("\n", "\r\n");
        QTest::newRow("packed GeoJSON") << bzip2(testing::readFile(testing::convert(
            {"osmium", "export", sampleTown(), "-u", "type_id", "-o", "output"}, "plain.geojson")));
        QTest::newRow("two bzip2 streams") << bzip2(xml.first(500)) + bzip2(xml.sliced(500));
    }

    void savingDifferentlyChangesNothing()
    {
        QFETCH(QByteArray, content);
        QCOMPARE(testing::contentOf(readAtCenter(testing::writeFile("saved.osm", content))),
                 testing::contentOf(readAtCenter(sampleTown())));
    }

    void aClosedWayExportedTwiceWithoutIdsCountsOnce()
    {
        const osm::Clip clip = readAtCenter(
            testing::convert({"osmium", "export", sampleTown(), "-o", "output"}, "bare.geojson"));
        QCOMPARE(testing::buildingsOf(clip, false),
                 testing::buildingsOf(readAtCenter(sampleTown()), false));
        QCOMPARE(clip.areas.size(), 4U);
        QCOMPARE(clip.lines.size(), 2U);
    }
};

TOWNTOUR_TEST(FormatsTest)
#include "formats_test.moc"
