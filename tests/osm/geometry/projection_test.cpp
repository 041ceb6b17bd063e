#include "osm/geometry/projection.h"
#include "tests/support/test.h"

#include <ogr_spatialref.h>

class ProjectionTest : public QObject {
    Q_OBJECT

private slots:
    void agreesWithProj_data()
    {
        QTest::addColumn<double>("lat");
        QTest::addColumn<double>("lon");
        QTest::newRow("Sigtuna") << 59.617 << 17.723;
        QTest::newRow("equator") << 0.0 << 103.8;
        QTest::newRow("antimeridian") << -16.8 << 179.999;
        QTest::newRow("far north") << 78.2 << 15.6;
    }

    void agreesWithProj()
    {
        QFETCH(double, lat);
        QFETCH(double, lon);
        OGRSpatialReference degrees;
        OGRSpatialReference meters;
        degrees.importFromProj4("+proj=longlat +datum=WGS84");
        meters.importFromProj4(
            qPrintable(QString("+proj=aeqd +datum=WGS84 +lat_0=%1 +lon_0=%2").arg(lat).arg(lon)));
        const std::unique_ptr<OGRCoordinateTransformation> proj(
            OGRCreateCoordinateTransformation(&degrees, &meters));
        const osm::Projection projection({lat, lon});

        for (const osm::Vec2 point : {osm::Vec2{700, -200}, {-3000, 2500}, {14000, 14000}}) {
            const osm::LatLon place = projection.toLatLon(point);
            COMPARE_NEAR(distance(projection.toLocal(place), point), 0, 1e-6);
            osm::Vec2 expected{place.lon, place.lat};
            QVERIFY(proj->Transform(1, &expected.x, &expected.y));
            COMPARE_NEAR(distance(expected, point), 0, 0.04);
        }
    }

    void theAntipodeIsFarAway()
    {
        QCOMPARE_GT(length(osm::Projection({40, 10}).toLocal({-40, -170})), 6e6);
    }
};

TOWNTOUR_TEST(ProjectionTest)
#include "projection_test.moc"
