#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

/// One house of 1,132 m², as each exporter writes it.
class DialectsTest : public QObject {
    Q_OBJECT

    static QByteArray feature(const QByteArray &properties, const char *east = "17.7206")
    {
        return QByteArray(R"({"type": "Feature", "geometry": {"type": "Polygon", "coordinates": [[
            [17.72, 59.61], [EAST, 59.61], [EAST, 59.6103], [17.72, 59.6103], [17.72, 59.61]]]},
            "properties": {)")
                   .replace("EAST", east)
               + properties + "}}";
    }

    static QByteArray collection(const QByteArray &features)
    {
        return R"({"type": "FeatureCollection", "features": [)" + features + "]}";
    }

private slots:
    void givesTheHouse_data()
    {
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QStringList>("buildings");
        const auto row = [](const char *name, const QByteArray &content, const QStringList &ids) {
            QTest::newRow(name) << content << ids;
        };
        const QStringList way{"way/7 1132 m2 building:levels=2"};
        const QStringList relation{"relation/9 1132 m2 building:levels=2"};
        const QByteArray tags = R"("building": "yes", "building:levels": "2")";
        const QByteArray geometry = R"("geometry": [{"lat": 59.61, "lon": 17.72},
            {"lat": 59.61, "lon": 17.7206}, {"lat": 59.6103, "lon": 17.7206},
            {"lat": 59.6103, "lon": 17.72}, {"lat": 59.61, "lon": 17.72}])";
        const QByteArray jsonWay =
            R"({"elements": [{"type": "way", "id": 7, "tags": {)" + tags + "},";
        row("Overpass JSON, the way first and again bare", jsonWay + R"("nodes": [1, 2, 3, 4, 1]},
            {"type": "way", "id": 7, "nodes": [1, 2, 3, 4, 1]},
            {"type": "node", "id": 4, "lat": 59.6103, "lon": 17.72},
            {"type": "node", "id": 3, "lat": 59.6103, "lon": 17.7206},
            {"type": "node", "id": 2, "lat": 59.61, "lon": 17.7206},
            {"type": "node", "id": 1, "lat": 59.61, "lon": 17.72}]})",
            way);
        row("out geom JSON with a BOM", "\xef\xbb\xbf" + jsonWay + geometry + "}]}", way);
        row("out geom JSON relation",
            R"({"elements": [{"type": "relation", "id": 9,
            "tags": {"type": "multipolygon", )"
                + tags + R"(},
            "members": [{"type": "way", "ref": 7, "role": "outer", )"
                + geometry + "}]}]}",
            relation);
        row("out geom XML relation", R"(<osm><relation id="9">
            <member type="way" ref="7" role="outer"><nd lat="59.61" lon="17.72"/>
              <nd lat="59.61" lon="17.7206"/><nd lat="59.6103" lon="17.7206"/></member>
            <member type="way" ref="8" role="outer"><nd lat="59.61" lon="17.72"/>
              <nd lat="59.6103" lon="17.72"/><nd lat="59.6103" lon="17.7206"/></member>
            <tag k="type" v="multipolygon"/><tag k="building" v="yes"/>
            <tag k="building:levels" v="2"/></relation></osm>)",
            relation);
        const QByteArray corners =
            "<nd ref='1'/><nd ref='2'/><nd ref='3'/><nd ref='4'/><nd ref='1'/>"
            "<tag k='building' v='yes'/>";
        row("history",
            R"(<osm><node id="1" version="1" lat="59.5" lon="17.72"/>
            <node id="1" version="2" lat="59.61" lon="17.72"/>
            <node id="2" lat="59.61" lon="17.7206"/><node id="3" lat="59.6103" lon="17.7206"/>
            <node id="4" lat="59.6103" lon="17.72"/><node id="5" version="2" visible="false"/>
            <way id="7" version="1">)"
                + corners + R"(<tag k="height" v="9"/><tag k="a" v="b"/></way>
            <way id="7" version="2">)"
                + corners + R"(<tag k="building:levels" v="2"/></way>
            <way id="8" version="1">)"
                + corners + R"(</way>
            <way id="8" version="2" visible="false"/></osm>)",
            way);
        row("overpass-turbo", collection(feature(R"("@id": "way/7", )" + tags)), way);
        row("osmtogeojson flat", collection(feature(R"("id": "relation/9", )" + tags)), relation);
        row("osmtogeojson nested",
            collection(feature(R"("type": "way", "id": 7, "meta": {}, "tags": {)" + tags + "}")),
            way);
        row("laundered columns",
            collection(feature(R"("osm_id": 7, "BUILDING": true, "building_levels": 2)")), way);
        row("no ids", collection(feature(tags)), {"feature/1 1132 m2 building:levels=2"});
        row("two pieces under one id",
            collection(feature(R"("@id": "way/7", )" + tags) + ','
                       + feature(R"("@id": "way/7", )" + tags, "17.7197")),
            {"feature/-1 566 m2 building:levels=2", way.first()});
    }

    void givesTheHouse()
    {
        QFETCH(QByteArray, content);
        const testing::CenteredClip clip =
            testing::readClip({testing::writeFile("house", content)});
        QTEST(testing::buildingsOf(clip), "buildings");
        QCOMPARE(testing::problemsOf(clip), QStringList());
    }

    void aLinkInAFileIsNotFollowed()
    {
        const testing::HttpServer server([](const auto &) { return testing::HttpServer::Reply(); });
        const QByteArray link =
            "{'crs': {'type': 'link', 'properties': {'href': '" + server.origin().toUtf8() + "'}},";
        const QByteArray json =
            (link + collection(feature("'building': 'yes'")).mid(1)).replace('\'', '"');
        const QString refusal = testing::refusalOf({testing::writeFile("linked", json)});
        QCOMPARE(server.requests().size(), 0);
        QVERIFY2(refusal.contains("web link"), qPrintable(refusal));
    }
};

TOWNTOUR_TEST(DialectsTest)
#include "dialects_test.moc"
