#include "app/world/framing.h"
#include "app/world/option_values.h"
#include "app/world/reports.h"
#include "tests/support/errors.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/tile_replies.h"
#include "tests/support/towns.h"

class WorldTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const app::World> m_first;

private slots:
    void initTestCase()
    {
        m_first = app::buildWorld({.townPath = testing::gridTown(6).save("grid.osm"),
                                   .center = testing::OsmDocument::defaultCenter,
                                   .radiusM = 300});
    }

    void onlyWhatChangedIsBuiltAgain()
    {
        app::WorldSettings settings = m_first->settings;
        settings.tour.chaseM = 60;
        const auto chased = buildWorld(settings, m_first);
        QVERIFY(chased->town == m_first->town && chased->route == m_first->route
                && chased->tour != m_first->tour);

        settings.radiusM = 120;
        const auto cropped = buildWorld(settings, chased);
        QCOMPARE(cropped->atlas, m_first->atlas);
        QCOMPARE_LT(cropped->town->houses.size(), m_first->town->houses.size());
        QCOMPARE(cropped->at(40).pose, app::buildWorld(settings)->at(40).pose);
    }

    void terrainIsLoadedWithTheTownAndAgainOnlyWhenNeeded()
    {
        const QByteArray plateau = testing::plainImage(qRgb(129, 44, 0), 256); // 300 m
        const testing::HttpServer server(
            [&](const auto &) { return testing::HttpServer::Reply{.body = plateau}; });
        app::WorldSettings settings = m_first->settings;
        settings.terrain = {testing::tileTemplateOf(server)};
        settings.consent.isGeneral = true;
        const auto fresh = app::buildWorld(settings);
        COMPARE_NEAR(fresh->atlas->terrain().heightAt({}), 300, 0.01);

        const auto raised = buildWorld(settings, m_first);
        QCOMPARE(raised->store, m_first->store);
        QCOMPARE(raised->at(40).pose, fresh->at(40).pose);

        settings.tour.chaseM = 60;
        QCOMPARE(buildWorld(settings, raised)->elevation, raised->elevation);
        settings.radiusM = 400;
        QCOMPARE(buildWorld(settings, raised)->atlas, raised->atlas);
        QVERIFY(buildWorld(m_first->settings, raised)->atlas->terrain().isFlat());
    }

    void aFaultIsBlamedOnItsOwnFile()
    {
        const auto faultOf = [](const app::WorldSettings &settings) {
            return testing::errorOf([&] { app::buildWorld(settings); });
        };
        app::WorldSettings settings = m_first->settings;
        settings.terrain = {"missing.tif"};
        QCOMPARE(faultOf(settings), "The terrain file missing.tif does not exist.");
        settings.center = osm::LatLon{10, 10};
        QVERIFY(faultOf(settings).contains("grid.osm: There is nothing to show"));
    }

    void aDurationStretchesTheWholeTour()
    {
        app::WorldSettings settings = m_first->settings;
        settings.durationS = m_first->durationS() / 2;
        const auto quick = buildWorld(settings, m_first);
        QCOMPARE(quick->at(20).pose, m_first->at(40).pose);
        QCOMPARE(quick->at(20).timeS, 20);
        QCOMPARE(quick->at(20).speedMps, 2 * m_first->at(40).speedMps);
        QCOMPARE(quick->phases().back().startS, m_first->phases().back().startS / 2);
    }

    void aCanceledBuildGivesNothing()
    {
        QVERIFY_THROWS_EXCEPTION(osm::Canceled,
                                 app::buildWorld(m_first->settings, {}, {[] { return true; }, {}}));
    }

    void theSunSweepsOverTheTour()
    {
        const app::PictureSettings picture{app::toTownTime("2026-06-21T18:00"),
                                           app::toTownTime("2026-06-21T22:00")};
        QCOMPARE(
            app::toText(pictureAt(*m_first, picture, m_first->at(m_first->durationS() / 2)).time),
            "2026-06-21T20:00");
    }

    void housesAreCountedOnTheirOwnSide()
    {
        testing::OsmDocument town;
        for (const osm::Vec2 middle :
             {osm::Vec2{-20, 10}, {0, -99}}) // the second is behind the eye
            town.box(osm::Box::around(middle, 4),
                     {{"building", "yes"}, {"roof:shape", "flat"}, {"height", "6"}});
        const scene::BuildingCounter counter(
            testing::openTown(town.save("two.osm"), testing::OsmDocument::defaultCenter));
        const scene::BuildingCounts counts = counter.count({{0, -50, 10}, {0, 0, 0}});
        QCOMPARE_GE(counts.left, 12);
        QCOMPARE(QList({counts.all, counts.inView, counts.right}),
                 QList({2 * counts.left, counts.left, 0}));
    }

    void aPortraitPictureIsAsWideAsALandscapeOneIsHigh()
    {
        const auto focalLengthPx = [](QSize size) {
            return scene::Frustum(app::viewOf({}, 50, size)).focalLengthPx();
        };
        COMPARE_NEAR(focalLengthPx({720, 1280}), focalLengthPx({1280, 720}), 1e-6);
    }
};

TOWNTOUR_TEST(WorldTest)
#include "world_test.moc"
