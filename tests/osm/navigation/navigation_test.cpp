#include "osm/model/search_places.h"
#include "osm/rules/road_rules.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QTranslator>

class NavigationTest : public QObject {
    Q_OBJECT

    using Document = testing::OsmDocument;

    static osm::Town surveyOf(const Document &document)
    {
        return *testing::openTown(document.save("town.osm"), Document::defaultCenter);
    }

    static bool drivesLeft(const Document &document)
    {
        return surveyOf(document).drivingSide == osm::Side::Left;
    }

    static QStringList found(const osm::Town &surveyed, const QString &query, int limit = 9)
    {
        QStringList names;
        for (const osm::Place &place : searchPlaces(surveyed.places, query, {}, limit))
            names << place.name;
        return names;
    }

private slots:
    void kindsAreFoundOnceAndNearestFirst()
    {
        testing::OsmDocument document = testing::cathedralTown();
        document.node({500, 0}, {{"railway", "tram_stop"}, {"name", "East Gate"}});
        document.node({0, 200}, {{"amenity", "cafe"}, {"name", "Park"}});
        const auto town =
            testing::openTown(document.save("kinds.osm"), testing::OsmDocument::defaultCenter);
        const auto listed = [&](const QString &query, osm::Vec2 from = {}) {
            QStringList rows;
            for (const osm::Place &place : searchPlaces(town->places, query, from, 7))
                rows += place.title() + ": " + place.kindText();
            return rows.join(", ");
        };
        for (const QString query : {"cathedral", "church", "cathed", "ansgar", "ansgar cathedral"})
            QCOMPARE(listed(query), "St. Ansgar: Cathedral");
        QCOMPARE(listed("park"), "Park: Park, Park: Café");
        QCOMPARE(listed("Tram stop"), "South Gate: Tram stop, East Gate: Tram stop");
        QCOMPARE(listed("tram stop", {600, 0}), "East Gate: Tram stop, South Gate: Tram stop");

        struct : QTranslator {
            QString translate(const char *, const char *text, const char *, int) const override
            {
                return QByteArrayView(text).startsWith("Cathedral") ? "Dom|Kirche" : QString();
            }
        } german;
        QCoreApplication::installTranslator(&german);
        QCOMPARE(listed("kirche"), "St. Ansgar: Dom");
        QCOMPARE(listed("cathedral"), "St. Ansgar: Dom");
    }

    void roundaboutsTellTheSide()
    {
        for (const bool isClockwise : {false, true}) {
            osm::Ring ring = osm::disc({}, 20, 12).outer;
            if (isClockwise)
                std::ranges::reverse(ring);
            Document town;
            town.ring(ring, {{"highway", "primary"}, {"junction", "roundabout"}});
            QCOMPARE(drivesLeft(town), isClockwise);
        }
    }

    void dualCarriagewaysTellTheSide()
    {
        for (const double northboundX : {-8, 8}) {
            Document town;
            const Document::TagList tags{{"highway", "primary"}, {"oneway", "yes"}, {"name", "A"}};
            town.line({{northboundX, -100}, {northboundX, 100}}, tags);
            town.line({{-northboundX, 100}, {-northboundX, -100}}, tags);
            QCOMPARE(drivesLeft(town), northboundX < 0);
        }
    }

    void tagsTellTheSide()
    {
        const auto withTag = [](const QString &key, const QString &value) {
            Document town;
            town.line({{0, 0}, {100, 0}}, {{"highway", "primary"}, {key, value}});
            return town;
        };
        const osm::Town withException = surveyOf(withTag("driving_side", "left"));
        QCOMPARE(withException.drivingSide, osm::Side::Right);
        QCOMPARE(
            withException.atlas->network({withException.crop.bounds()}).ways.begin()->second.side,
            osm::Side::Left);
        QVERIFY(drivesLeft(withTag("maxspeed:type", "GB:nsl_single")));
        QVERIFY(!drivesLeft(withTag("source:maxspeed", "DE:urban")));
        QVERIFY(!drivesLeft(withTag("name", "High Street")));
    }

    void streetsAddressesAndPlacesAreFound()
    {
        Document town;
        town.line({{0, 0}, {100, 0}}, {{"highway", "residential"}, {"name", "Große Straße"}});
        town.line({{100, 0}, {400, 0}}, {{"highway", "residential"}, {"name", "Große Straße"}});
        for (const int number : {12, 1}) {
            town.box(osm::Box::around({number * 20.0, 20}, 5),
                     {{"building", "yes"},
                      {"addr:street", "Große Straße"},
                      {"addr:housenumber", QString::number(number)}});
        }
        town.node({50, 50}, {{"amenity", "cafe"}, {"name", "Café Søren's"}});
        town.node({55, 50}, {{"amenity", "cafe"}, {"name", "Café Søren's"}});
        town.node({50, 90}, {{"amenity", "cafe"}, {"name", "Nescafe <b>"}});
        town.node({0, 900}, {{"amenity", "cafe"}, {"name", "Far Cafe"}});
        const osm::Town surveyed = surveyOf(town);

        QCOMPARE(found(surveyed, "GROSSE str"),
                 (QStringList{"Große Straße", "Große Straße 1", "Große Straße 12"}));
        QCOMPARE(found(surveyed, "12, große"), QStringList{"Große Straße 12"});
        QCOMPARE(found(surveyed, "cafe"), (QStringList{"Café Søren's", "Nescafe <b>"}));
        QCOMPARE(found(surveyed, " sorens "), QStringList{"Café Søren's"});
        QCOMPARE(found(surveyed, "gro", 1), QStringList{"Große Straße"});
        QCOMPARE(found(surveyed, " .* "), QStringList());
        COMPARE_NEAR(distance(searchPlaces(surveyed.places, "gro", {}, 1)[0].position, {250, 0}), 0,
                     0.1);
    }

    void landmarksAreRankedAndSpaced()
    {
        Document town;
        town.node({200, 0}, {{"amenity", "theatre"}, {"name", "Theater"}});
        town.node({0, 0}, {{"tourism", "museum"}, {"name", "Crypt"}});
        town.node({300, 0}, {{"shop", "bakery"}, {"name", "Bakery"}, {"wikidata", "Q1"}});
        town.box(osm::Box::around({}, 20),
                 {{"building", "cathedral"}, {"name", "Cathedral"}, {"height", "60"}});
        const std::vector<osm::Landmark> landmarks = surveyOf(town).landmarks;
        QCOMPARE(landmarks.size(), 2U);
        QCOMPARE(landmarks[0].name, "Cathedral");
        COMPARE_NEAR(distance(landmarks[0].top, {0, 0, 60}), 0, 0.1);
        QCOMPARE(landmarks[1].name, "Theater");
    }

    void aRestrictionForOneModeBindsNoOther()
    {
        const auto boundBy = [](const char *type) {
            QList<osm::Travel> modes;
            for (const auto &restriction : osm::turnRestrictions(
                     {.tags = {{{"type", type}, {"restriction", "no_left_turn"}}}}))
                modes += restriction.travel;
            return modes;
        };
        QCOMPARE(boundBy("restriction"), QList({osm::Travel::Car, osm::Travel::Bike}));
        QCOMPARE(boundBy("restriction:hgv"), QList<osm::Travel>());
        QCOMPARE(boundBy("restriction:motorcar"), QList({osm::Travel::Car}));
    }

    void anArcadeOpensItsBuilding()
    {
        for (const char *kind : {"arcade", "colonnade"}) {
            Document town;
            town.box({{0, 0}, {20, 12}}, {{"building", "yes"}});
            town.line({{-5, 2}, {25, 2}}, {{"highway", "footway"}, {"covered", kind}});
            const testing::CenteredClip clip =
                testing::readClip({town.save("arcade.osm"), Document::defaultCenter});
            QCOMPARE(testing::buildCrop(clip, 750).buildings.at(0).passages.size(), 1U);
        }
    }
};

TOWNTOUR_TEST(NavigationTest)
#include "navigation_test.moc"
