#include "tests/app/window/test_window.h"
#include "tests/support/osm_document.h"

using testing::TestWindow;

class PickingTest : public testing::WindowSuite {
    Q_OBJECT

    static void lookFromAbove(TestWindow &ui)
    {
        ui.session().tour()->showView(app::TourController::View::Top);
        ui.session().tour()->advance(10);
        EVENTUALLY(ui.session().stage()->isFinished());
    }

private slots:
    void aClickedBuildingShowsItsNameAsTyped()
    {
        testing::OsmDocument town;
        town.box({{-20, -20}, {20, 20}},
                 {{"building", "yes"}, {"name", "<b>Hall</b>"}, {"height", "22"}});
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = town.save("hall.osm");
        TestWindow ui(request);
        lookFromAbove(ui);

        ui.clickAt(ui.pixelOf({0, 0, 22}));
        ui.item("way/1");
        QCOMPARE(ui.item("heightField").property("text"), "22");
        QCOMPARE(ui.item("basis0").property("text"), "mapped");
        int labels = 0;
        for (const QQuickItem *item : ui.items()) {
            if (item->inherits("QQuickText") && item->property("text") == "<b>Hall</b>") {
                QCOMPARE(item->property("textFormat").toInt(), Qt::PlainText);
                ++labels;
            }
        }
        QVERIFY(labels > 0);

        ui.clickAt(ui.pixelOf({30, 0, 0}));
        QVERIFY(!ui.find("buildingCard"));
    }

    void stopsFromTheSceneAndTheMinimapMakeARoute()
    {
        TestWindow ui;
        ui.click("moreSettings");
        ui.click("Route");
        ui.click("Pick stops");
        EVENTUALLY(!ui.session().tour()->isMoving());
        ui.clickAt(ui.pixelOf({-60, 60, 0}));
        QCOMPARE(ui.session().route()->stops().size(), 1);
        ui.click("streetMap");
        ui.waitForWorld();
        COMPARE_NEAR(distance(ui.world().route->centerline.front(), {-60, 60}), 0, 3);
        COMPARE_NEAR(distance(ui.world().route->centerline.back(), {0, 0}), 0, 6);

        ui.click("finishPicking");
        QVERIFY(ui.session().tour()->isAuto());
        QCOMPARE(ui.session().route()->kind(), app::RouteModel::Kind::Own);
        ui.click("Scenic");
        QVERIFY(ui.settings().world.via.empty());
    }

    void stopsAreNamedAndReordered()
    {
        TestWindow ui;
        for (const osm::Vec2 stop : {osm::Vec2{-100, 0}, {100, 0}, {0, 100}})
            ui.session().route()->addStop(stop);
        ui.enter("stopName2", "Market");
        ui.click("stopUp2");
        ui.waitForWorld();
        QCOMPARE(ui.session().route()->stopNames(), QStringList({"", "Market", ""}));
        COMPARE_NEAR(distance(ui.world().route->centerline.back(), {100, 0}), 0, 3);

        ui.session().tour()->showShot(
            2, ui.world().drives->with({})->timeAtS(ui.world().route->stopsM.at(1)));
        QCOMPARE(ui.item("caption").property("heading"), "Market");
    }

    void aStopThatCannotBeReachedIsTakenBack()
    {
        TestWindow ui;
        ui.session().route()->addStop({0, 0});
        ui.session().route()->addStop({5000, 0});
        ui.click("dismissError");
        QCOMPARE(ui.session().route()->stops().size(), 1);
        QVERIFY(ui.settings().world.via.empty());
    }

    void theMinimapTurnsWithTheDriveAndFliesToAClick()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        const auto bearingDeg = [&] { return ui.item("streetMap").property("bearing").toDouble(); };
        QCOMPARE(bearingDeg(), 0);
        for (const double position : {0.5, 0.7, 0.9}) {
            ui.session().tour()->setPosition(position);
            EVENTUALLY(std::abs(osm::turnDeg(bearingDeg(), ui.pose().azimuthDeg + 180)) < 1e-3);
        }

        ui.session().tour()->setPosition(0);
        EVENTUALLY(bearingDeg() == 0);
        ui.click("streetMap", 0.55, 0.5);
        EVENTUALLY(!ui.session().tour()->isMoving());
        QVERIFY(!ui.session().tour()->isAuto());
        QVERIFY(ui.pose().target.x > 15);
        COMPARE_NEAR(ui.pose().target.y, 0, 10);
    }

    void theMinimapZoomsAndPansWithoutFlying()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        const auto level = [&] { return ui.item("streetMap").property("zoomLevel").toDouble(); };
        const auto center = [&] {
            return ui.item("streetMap").property("center").value<QGeoCoordinate>();
        };
        const QPoint middle = ui.pointIn("streetMap");
        const double usual = level();
        const QGeoCoordinate home = center();
        QCOMPARE(usual, std::round(usual)); // so that names have the size they were drawn in

        ui.drag(middle, {30, 0});
        QVERIFY(ui.session().tour()->isAuto());
        QPointF homePx;
        QMetaObject::invokeMethod(&ui.item("streetMap"), "fromCoordinate", qReturnArg(homePx), home,
                                  false);
        COMPARE_NEAR(homePx.x(), ui.item("streetMap").width() / 2 + 30, 1);

        ui.wheel(middle, 2);
        ui.click("zoomOut");
        QCOMPARE(level(), usual + 1);
        ui.click("followCamera");
        QVERIFY(level() == usual && center().distanceTo(home) < 1 && !ui.find("followCamera"));

        ui.item("streetMap").parentItem()->parentItem()->forceActiveFocus();
        ui.press(Qt::Key_Up);
        ui.press(Qt::Key_Return);
        EVENTUALLY(!ui.session().tour()->isMoving());
        QVERIFY(ui.pose().target.y > 50);
    }

    void theSearchBoxFindsAStreetAndKeepsItsLetters()
    {
        TestWindow ui;
        const osm::Place street = ui.world().town->places.at(0);
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("m");
        QVERIFY(ui.find("minimap"));
        ui.press(Qt::Key_Backspace);
        ui.type(street.name);
        EVENTUALLY(ui.session().search()->results().value(0).title == street.name);

        ui.press(Qt::Key_Return);
        EVENTUALLY(!ui.session().tour()->isAuto() && !ui.session().tour()->isMoving());
        const scene::Frustum frustum(ui.session().stage()->view());
        QVERIFY(frustum.contains(atHeight(street.bounds.min, 0))
                && frustum.contains(atHeight(street.bounds.max, 0)));
        COMPARE_NEAR(distance(ui.pose().target.xy(), street.bounds.center()), 0, 1);
        QVERIFY(ui.item("scene").hasActiveFocus());
    }
};

TOWNTOUR_TEST(PickingTest)
#include "picking_test.moc"
