#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

class GisColumnsTest : public QObject {
    Q_OBJECT

    static constexpr auto line =
        R"({"type": "LineString", "coordinates": [[10, 50], [10.002, 50]]})";
    static constexpr auto square =
        R"({"type": "Polygon", "coordinates": [[[10, 50.0001], [10.0002, 50.0001], [10.0002, 50.0002], [10, 50.0002], [10, 50.0001]]]})";

    static QString feature(const QString &properties, const QString &geometry)
    {
        return QString(R"({"type": "Feature", "properties": {%1}, "geometry": %2})")
            .arg(properties, geometry);
    }

    static testing::CenteredClip read(const QStringList &features)
    {
        return testing::readClip(
            {testing::writeFile("town.geojson", (R"({"type": "FeatureCollection", "features": [)"
                                                 + features.join(',') + "]}")
                                                    .toUtf8())});
    }

private slots:
    void aRoadIsOpenHoweverItsColumnsAreWritten_data()
    {
        QTest::addColumn<QString>("oneway");
        QTest::newRow(R"("highway": "residential", "tunnel": "F", "bridge": "False")") << "";
        QTest::newRow(R"("highway": "residential", "tunnel": 0, "oneway": 1)") << "yes";
        QTest::newRow(R"("highway": "['residential', 'tertiary']", "tunnel": "nan")") << "";
        QTest::newRow(R"("highway": ["residential"], "oneway": [true, false])") << "yes";
        QTest::newRow(R"("highway": "residential;tertiary")") << "";
        QTest::newRow(R"("fclass": "residential", "oneway": "F", "tunnel": "F")") << "yes";
        QTest::newRow(R"("fclass": "residential", "oneway": "T")") << "-1";
        QTest::newRow(R"("fclass": "residential", "oneway": "B")") << "";
        QTest::newRow(R"("subtype": "road", "class": "residential")") << "";
    }

    void aRoadIsOpenHoweverItsColumnsAreWritten()
    {
        const testing::CenteredClip clip = read({feature(QTest::currentDataTag(), line)});
        QCOMPARE(clip.lines.at(0).tags.text("highway"), "residential");
        QTEST(clip.lines[0].tags.text("oneway"), "oneway");
        const osm::Road road = testing::buildCrop(clip, 750).roads.at(0);
        QVERIFY(!road.isTunnel && !road.isBridge);
    }

    void overturesColumnsBecomeTags()
    {
        const testing::CenteredClip clip = read({feature(
            R"("names": {"primary": "Mill"}, "num_floors": 3, "facade_color": "#aa0000", "roof_direction": 300, "class": "barn")",
            square)});
        const osm::Tags &tags = clip.areas.at(0).tags;
        QCOMPARE(
            QStringList({tags.text("building"), tags.text("name"), tags.text("building:levels"),
                         tags.text("building:colour"), tags.text("roof:direction")}),
            QStringList({"barn", "Mill", "3", "#aa0000", "30"}));
    }

    void aHeightDoesNotMakeAHouseOfWhatSaysItIsNone()
    {
        QCOMPARE(
            testing::buildingsOf(read({feature(R"("landuse": "forest", "height": 20)", square)})),
            QStringList());
    }

    void nothingVanishesUnreported()
    {
        const testing::CenteredClip clip =
            read({feature(R"("highway": "path")", line), feature(R"("confidence": 0.9)", square),
                  feature(R"("building": "yes")", "null"),
                  QString(R"({"properties": {"building": "yes"}, "geometry": %1})").arg(square)});
        QCOMPARE(testing::problemsOf(clip),
                 QStringList({"feature/2 untagged", "feature/3 unreadable"}));
        QCOMPARE(testing::buildingsOf(clip).size(), 1);
    }

    void aMapFileCannotCallAServer()
    {
        const testing::HttpServer server(
            [](const auto &) { return testing::HttpServer::Reply{404}; });
        const QString link =
            QString(
                R"(<OGRVRTDataSource><OGRVRTLayer name="a"><SrcDataSource>/vsicurl/%1/a.fgb</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>)")
                .arg(server.origin());
        const QString refusal = testing::refusalOf({testing::writeFile("town.osm", link.toUtf8())});
        QVERIFY2(refusal.contains("127.0.0.1"), qPrintable(refusal));
        QCOMPARE(server.requests().size(), 0);
    }
};

TOWNTOUR_TEST(GisColumnsTest)
#include "gis_columns_test.moc"
