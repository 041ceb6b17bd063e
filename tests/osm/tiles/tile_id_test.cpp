#include "osm/base/random.h"
#include "osm/net/http.h"
#include "osm/tiles/tile_id.h"
#include "osm/tiles/tile_policy.h"
#include "tests/support/test.h"

#include <ogr_spatialref.h>

class TileIdTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithProj()
    {
        OGRSpatialReference degrees;
        OGRSpatialReference mercator;
        QCOMPARE(degrees.importFromEPSG(4326), OGRERR_NONE);
        QCOMPARE(mercator.importFromEPSG(3857), OGRERR_NONE);
        const std::unique_ptr<OGRCoordinateTransformation> transform(
            OGRCreateCoordinateTransformation(&degrees, &mercator));
        constexpr double worldM = 40075016.68557849;
        osm::Random random(3);
        for (int i = 0; i < 500; ++i) {
            const osm::LatLon place{random.between(-85, 85), random.between(-180, 180)};
            const int zoom = i % 21;
            double x = place.lat; // EPSG:4326 has latitude first
            double y = place.lon;
            QVERIFY(transform->Transform(1, &x, &y));
            const osm::Vec2 grid = osm::toTileGrid(place, zoom);
            COMPARE_NEAR(grid.x, (0.5 + x / worldM) * (1 << zoom), 1e-6);
            COMPARE_NEAR(grid.y, (0.5 - y / worldM) * (1 << zoom), 1e-6);
            COMPARE_NEAR(osm::fromTileGrid(grid, zoom).lat, place.lat, 1e-9);
            COMPARE_NEAR(osm::fromTileGrid(grid, zoom).lon, place.lon, 1e-9);
        }
    }

    void judgesUrlsByTheirTextAlone_data()
    {
        QTest::addColumn<QString>("origin");
        QTest::addColumn<bool>("isLoopback");
        QTest::addColumn<bool>("allowsBulkUse");
        const auto row = [](const char *origin, bool isLoopback, bool allowsBulkUse) {
            QTest::newRow(origin) << QString(origin) << isLoopback << allowsBulkUse;
        };
        row("http://127.0.0.1:8080", true, true);
        row("http://127.8.9.10", true, true);
        row("http://LocalHost", true, true);
        row("http://[::1]:80", true, true);
        row("http://localhost.example", false, true);
        row("http://127.0.0.1@tiles.example", false, true);
        row("https://tile.openstreetmap.org", false, false);
        row("http://a.Tile.OpenStreetMap.org.:80", false, false);
        row("https://b.tile.osm.org", false, false);
        row("https://tile.openstreetmap.org.example", false, true);
        row("https://tiles.example/tile.openstreetmap.org", false, true);
    }

    void judgesUrlsByTheirTextAlone()
    {
        QFETCH(QString, origin);
        QTEST(osm::isLoopback(origin + "/{z}/{x}/{y}.png"), "isLoopback");
        QTEST(osm::allowsBulkUse(origin + "/{z}/{x}/{y}.png"), "allowsBulkUse");
    }

    void allowsOnlySafeRedirects()
    {
        const auto allows = [](const char *from, const char *to) {
            return osm::allowsRedirect(QUrl(from), QUrl(to));
        };
        QVERIFY(allows("http://a.example/1", "https://b.example/1"));
        QVERIFY(allows("http://127.0.0.1/1", "http://localhost/2"));
        QVERIFY(!allows("https://a.example/1", "http://a.example/1"));
        QVERIFY(!allows("http://a.example/1", "file:///tile.png"));
        QVERIFY(!allows("http://a.example/1", "http://127.0.0.1/1"));
        QVERIFY(!allows("http://127.0.0.1/1", "http://a.example/1"));
    }

    void templatesWorkAsTheyArePasted()
    {
        const std::pair<const char *, const char *> rows[]{
            {"https://{s}.t.example/{z}/{x}/{y}{r}.png", "https://a.t.example/3/3/5.png"},
            {"https://t.example/{zoom}/{x}/{-y}", "https://t.example/3/3/2"},
            {"https://t{switch:1,2}.example/a{q}.jpeg", "https://t1.example/a213.jpeg"},
            {"https://t.example/%7Bz%7D/%7Bx%7D/%7By%7D", "https://t.example/3/3/5"},
            {"https://{s}.tile.openstreetmap.org/{z}/{x}/{y}.png",
             "https://tile.openstreetmap.org/3/3/5.png"}};
        for (const auto &[pasted, url] : rows) {
            QVERIFY2(osm::isTileTemplate(pasted), pasted);
            QCOMPARE(osm::tileUrl(pasted, {3, 3, 5}).toString(), url);
        }
        QVERIFY(!osm::isTileTemplate("https://t.example/{x}/{-y}"));
        QVERIFY(!osm::isTileTemplate("https://t.example/{z}/{x}/{y}?key={key}"));
    }
};

TOWNTOUR_TEST(TileIdTest)
#include "tile_id_test.moc"
