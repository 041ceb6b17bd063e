#include "app/world/reports.h"
#include "app/world/tour_file.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include <QJsonArray>

class CorrectionsTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const app::World> m_plain;

    static osm::OsmId way(int number) { return {osm::OsmId::Type::Way, number}; }

    static QMap<QString, QJsonObject> buildingsOf(const app::World &world)
    {
        QMap<QString, QJsonObject> buildings;
        for (const QJsonValue building : inspectReport(world).value("buildings").toArray())
            buildings[building["id"].toString()] = building.toObject();
        return buildings;
    }

    static std::shared_ptr<const app::World>
    corrected(const std::shared_ptr<const app::World> &world, const osm::Corrections &corrections)
    {
        app::WorldSettings settings = world->settings;
        settings.corrections = corrections;
        return app::buildWorld(settings, world);
    }

    static std::shared_ptr<const osm::Building> homeIn(const app::World &world)
    {
        return buildingOf(
            {.id = way(6), .position = testing::homePlace, .bounds = osm::Box::around({}, 1)},
            *world.atlas);
    }

private slots:
    void initTestCase()
    {
        m_plain = app::buildWorld({.townPath = testing::village().save("village.osm")});
    }

    void aCorrectionChangesItsHouseAndNoOther()
    {
        const auto world = corrected(m_plain, {{way(6),
                                                {{{"height", "14"},
                                                  {"roof:shape", "mansard"},
                                                  {"building:colour", "#d8c8a0"},
                                                  {"towntour:facade", "brick terrace"}}}}});
        auto buildings = buildingsOf(*world);
        const QJsonObject home = buildings.take("way/6");
        QCOMPARE(home["height_m"], 14);
        QCOMPARE(home["roof_shape"], "mansard");
        QCOMPARE(home["wall_color"], "#d8c8a0");
        QCOMPARE(home["address"], "Linden Road 12");
        QCOMPARE(home["corrected"], true);
        auto others = buildingsOf(*m_plain);
        QCOMPARE(others.take("way/6")["corrected"], false);
        QCOMPARE(buildings, others);

        const osm::Volume volume = homeIn(*world)->volumes.front();
        QCOMPARE(volume.family, osm::FacadeFamily::Terrace);
        QCOMPARE(volume.wallMaterial, osm::WallMaterial::Brick);
        QCOMPARE(volume.bases[osm::Attribute::Height], osm::Basis::Corrected);
        QCOMPARE(volume.bases[osm::Attribute::RoofColor], osm::Basis::Guessed);
    }

    void aNewRoofShapeKeepsTheStoreys()
    {
        for (int id = 1; id <= 6; ++id) {
            const QString name = way(id).toString();
            const QJsonObject before = buildingsOf(*m_plain)[name];
            const auto world = corrected(
                m_plain,
                {{way(id), {{{"roof:shape", before["roof_shape"].toString().toStdString()}}}}});
            QCOMPARE(buildingsOf(*world)[name]["wall_height_m"], before["wall_height_m"]);
        }
    }

    void theCameraAndTheFarViewKnowOfIt()
    {
        const auto world = corrected(m_plain, {{way(6), {{{"height", "400"}}}}});
        const osm::Vec3 within = atHeight(testing::homePlace, 300);
        QVERIFY(world->obstacles->isInsideBuilding(within));
        QVERIFY(!world->obstacles->isHighAbove(within, 0));
        const osm::Massing massing =
            world->atlas->massing(osm::CellId::at(testing::homePlace, osm::districtSizeM));
        QCOMPARE(std::ranges::max(massing.blocks, {}, &osm::Block::heightM).heightM, 400);
    }

    void onlyItsCellsAreMadeAgainAndTheRouteStays()
    {
        const auto world = corrected(m_plain, {{way(6), {.hides = true}}});
        const osm::CellId own = osm::CellId::at(testing::homePlace);
        const osm::CellId other = osm::CellId::at({-117, 45});
        QVERIFY(!homeIn(*world));
        QVERIFY(world->atlas->cell(own) != m_plain->atlas->cell(own));
        QCOMPARE(world->atlas->cell(other), m_plain->atlas->cell(other));
        QCOMPARE(world->route, m_plain->route);
        QCOMPARE(app::buildWorld(world->settings)->route->centerline, m_plain->route->centerline);
        QCOMPARE(corrected(world, {})->town, m_plain->town);
    }

    void aHiddenBuildingTakesItsPartsAlong()
    {
        testing::OsmDocument town;
        town.box({{0, 0}, {20, 10}}, {{"building", "church"}});
        town.box({{0, 0}, {6, 10}}, {{"building:part", "yes"}, {"height", "30"}});
        town.box({{20, 0}, {30, 10}}, {{"building", "house"}});
        const auto plain = app::buildWorld({.townPath = town.save("parts.osm")});
        QCOMPARE(buildingsOf(*corrected(plain, {{way(1), {.hides = true}}})).keys(), {"way/3"});
        const QJsonObject church =
            buildingsOf(*corrected(plain, {{way(2), {{{"height", "41"}}}}}))["way/1"];
        QCOMPARE(church["height_m"], 41);
        QCOMPARE(church["corrected"], true);
    }

    void oneThatHasLeftTheMapIsKeptAndReported()
    {
        app::Settings settings{m_plain->settings};
        settings.world.corrections = {{way(7), {{{"height", ""}}}},
                                      {way(99), {{{"height", "5"}}, true}}};
        const QString path = testing::scratchPath("lost.tour.json");
        app::saveTour(settings, path);
        const auto world = app::buildWorld(app::loadTour(path).world);
        QVERIFY(world->settings.corrections == settings.world.corrections);
        QCOMPARE(world->warnings().filter("way/99").size(), 1);
        QCOMPARE(buildingsOf(*world)["way/7"]["height_source"], "type");
    }

    void aBadOneIsRefusedByName_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow(R"({"id": "way/1", "tags": {"height": "tall"}})") << "height=tall";
        QTest::newRow(R"({"id": "way/1", "tags": {"roof:shape": "wavy"}})") << "roof:shape=wavy";
        QTest::newRow(R"({"id": "way/1", "tags": {"towntour:facade": "igloo"}})") << "igloo";
        QTest::newRow(R"({"id": "way/1", "tags": {"height": [1]}})") << "must be a text";
        QTest::newRow(R"({"id": "way/1", "hide": "no"})") << "true or false";
        QTest::newRow(R"({"id": "way/1", "height": 3})") << "is unknown";
        QTest::newRow(R"({"id": 7})") << "OSM id";
    }

    void aBadOneIsRefusedByName()
    {
        QFETCH(const QString, cause);
        const QString path =
            testing::writeFile("bad.tour.json", QByteArray(R"({"format": 2, "corrections": [)")
                                                    + QTest::currentDataTag() + "]}");
        const QString refusal = testing::errorOf([&] { app::loadTour(path); });
        QVERIFY2(refusal.contains("Correction 1") && refusal.contains(cause), qPrintable(refusal));
    }
};

TOWNTOUR_TEST(CorrectionsTest)
#include "corrections_test.moc"
