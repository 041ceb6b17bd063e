#include "osm/base/error.h"
#include "osm/download/places.h"
#include "tests/support/test.h"

class PlacesTest : public QObject {
    Q_OBJECT

private slots:
    void sigtunaIsTheFirstOfADozen()
    {
        const auto towns = osm::presets();
        QCOMPARE(towns.size(), 12U);
        QCOMPARE(towns[0].name, "Sigtuna");
        for (const osm::PlaceMatch &town : towns)
            QCOMPARE(osm::parsePlace(town.name)->center, town.center);
    }

    void aHouseNumberIsShownWithItsStreet()
    {
        const auto title = [](const char *name, const char *description) {
            return osm::PlaceMatch{name, description, {}}.title();
        };
        QCOMPARE(title("18 B", "18 B, Linden Road, Oakby"), "18 B, Linden Road");
        QCOMPARE(title("Oakby", "Oakby, Here"), "Oakby");
        QCOMPARE(title("1.0000, 2.0000", ""), "1.0000, 2.0000");
        QCOMPARE(title("", ""), "");
    }

    void placesAreRead_data()
    {
        QTest::addColumn<osm::LatLon>("center");
        const auto add = [](const char *text, osm::LatLon center = {59.617, 17.723}) {
            QTest::newRow(text) << center;
        };
        add(" SIGTUNA ");
        add("Sigtuna, Sweden");
        add("cesky krumlov", {48.811, 14.3152});
        add("59.617,17.723");
        add("59.617 , +17.723");
        add("59.617 17.723");
        add("−33.9, −70", {-33.9, -70});
        add("33.9° S, 70.6° W", {-33.9, -70.6});
        add("geo:59.617,17.723");
        add("GEO:59.617,17.723,12;crs=wgs84;u=35?z=15");
        add("geo:0,0?q=59.617,17.723(Sigtuna)");
        add("https://www.openstreetmap.org/#map=15/59.617/17.723");
        add("openstreetmap.org/way/1#map=15/59.617/17.723&layers=C");
        add("https://www.openstreetmap.org/?mlat=59.617&mlon=17.723#map=5/60/18");
        add("http://osm.org/?lat=59.617&lon=17.723&zoom=15");
        add("https://osm.org/go/0EEQjE--?m=", {51.5108, 0.0549});
    }

    void placesAreRead()
    {
        QFETCH(osm::LatLon, center);
        const auto place = osm::parsePlace(QTest::currentDataTag());
        QVERIFY(place);
        COMPARE_NEAR(place->center.lat, center.lat, 0.0003);
        COMPARE_NEAR(place->center.lon, center.lon, 0.0003);
    }

    void otherNamesAreLeftToAGeocoder()
    {
        for (const char *text :
             {"", "Uppsala", "Bern, Kansas", "193 30", "10115", "nan,nan", "Geo"})
            QVERIFY2(!osm::parsePlace(text), text);
    }

    void badPlacesAreRefused()
    {
        for (const char *text :
             {"91,0", "0,-180.1", "59,617", "geo:100,0", "geo:", "geo:0,0?q=Uppsala",
              "geo:1,2;crs=moon", "https://www.openstreetmap.org/relation/1",
              "https://osm.org/#map=5/95/0", "https://example.org/go/home"})
            QVERIFY_THROWS_EXCEPTION(osm::Error, osm::parsePlace(text));
    }
};

TOWNTOUR_TEST(PlacesTest)
#include "places_test.moc"
