#include "app/stage/samples.h"
#include "tests/app/window/test_window.h"

#include <QSignalSpy>

using testing::TestWindow;

class ControlsTest : public testing::WindowSuite {
    Q_OBJECT

    static constexpr QPoint openScene{380, 330};

private slots:
    void theCheckboxStopsTheTourWhereItIs()
    {
        TestWindow ui;
        const double firstAzimuthDeg = ui.pose().azimuthDeg;
        EVENTUALLY(ui.pose().azimuthDeg != firstAzimuthDeg);
        QCOMPARE(ui.item("phase").property("text"), "Circle");

        ui.click("autoTour");
        QVERIFY(!ui.session().tour()->isAuto());
        QCOMPARE(ui.item("phase").property("text"), "Manual");
        QCOMPARE(ui.pose(), ui.world().at(ui.session().stage()->moment().timeS).pose);

        ui.click("autoTour");
        QVERIFY(ui.session().tour()->isAuto());
    }

    void aDragTakesOverWithNoJumpAndTGlidesBack()
    {
        TestWindow ui;
        ui.drag(openScene, {8, 0});
        const double leftAtS = ui.session().stage()->moment().timeS;
        const tour::Pose left = ui.world().at(leftAtS).pose;
        QCOMPARE(ui.item("autoTour").property("checked"), false);
        COMPARE_NEAR(osm::turnDeg(left.azimuthDeg, ui.pose().azimuthDeg), 2, 1e-9);
        QCOMPARE(ui.pose().target, left.target);
        QCOMPARE(ui.pose().distanceM, left.distanceM);

        ui.drag(openScene, {200, 60});
        const tour::Pose steered = ui.pose();
        QList<tour::Pose> shown;
        QObject listener;
        connect(ui.session().tour(), &app::TourController::moved, &listener,
                [&] { shown += ui.pose(); });
        ui.press(Qt::Key_T);
        QCOMPARE(ui.item("autoTour").property("checked"), true);
        COMPARE_NEAR(distance(shown.first().eye(), steered.eye()), 0, 1e-6);
        EVENTUALLY(ui.session().stage()->moment().timeS > leftAtS);
        QCOMPARE(ui.pose(), ui.world().at(ui.session().stage()->moment().timeS).pose);
    }

    void wheelRightDragAndKeysSteer()
    {
        TestWindow ui;
        ui.click("autoTour");
        const tour::Pose start = ui.pose();
        const osm::Vec2 forward = -osm::directionOf(start.azimuthDeg);
        ui.wheel(openScene, 1);
        COMPARE_NEAR(ui.pose().distanceM, start.distanceM / 1.18, 1e-6);

        const QPoint grabbed = ui.pixelOf(start.target);
        ui.drag(openScene, {30, 0}, Qt::RightButton);
        COMPARE_NEAR(ui.pixelOf(start.target).x(), grabbed.x() + 30, 1);

        const osm::Vec2 panned = ui.pose().target.xy();
        ui.press(Qt::Key_W);
        EVENTUALLY(!ui.session().tour()->isMoving());
        QVERIFY(dot(ui.pose().target.xy() - panned, forward) > 0);
        COMPARE_NEAR(cross(ui.pose().target.xy() - panned, forward), 0, 1e-6);

        ui.press(Qt::Key_2);
        EVENTUALLY(!ui.session().tour()->isMoving());
        QVERIFY(ui.pose().elevationDeg > 80);
        ui.press(Qt::Key_T);
        ui.press(Qt::Key_R);
        EVENTUALLY(!ui.session().tour()->isMoving());
        QVERIFY(!ui.session().tour()->isAuto());
        QCOMPARE(ui.pose(), ui.world().at(0).pose);
    }

    void aPanelKeepsItsDragsAndWheelTurns()
    {
        TestWindow ui;
        const QPoint onPanel = ui.pointIn("settingsPanel", 0.02, 0.5);
        ui.drag(onPanel, {-60, 0});
        ui.wheel(onPanel, 1);
        QVERIFY(ui.session().tour()->isAuto());
    }

    void bothSlidersRebuildAndKeepThePhase()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        ui.click("scrubber", 0.8, 0.7);
        QCOMPARE(ui.item("phase").property("text"), "Drive");
        const auto atlas = ui.world().town->atlas;

        ui.click("radiusSlider", 0.1, 0.8);
        ui.waitForWorld();
        COMPARE_NEAR(ui.world().town->crop.radiusM, 325, 50);
        QCOMPARE(ui.world().town->atlas, atlas);

        const auto town = ui.world().town;
        ui.click("chaseSlider", 0.5, 0.8);
        ui.waitForWorld();
        COMPARE_NEAR(ui.world().settings.tour.chaseM, 80, 1);
        QCOMPARE(ui.world().town, town);
        QCOMPARE(ui.item("phase").property("text"), "Drive");
        QVERIFY(ui.pose().distanceM > 40);
    }

    void theTimelinePausesAndChangesSpeed()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        QVERIFY(ui.session().tour()->isAuto() && !ui.session().tour()->isMoving());
        ui.click("playButton");
        QVERIFY(ui.session().tour()->isMoving());
        ui.click("rateChoice");
        ui.click("4×");
        QCOMPARE(ui.session().tour()->property("rate"), 4);
    }

    void theChaseSliderLooksInOnTheDriveAndComesBack()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        const tour::Pose circling = ui.pose();
        const QPoint far = ui.pointIn("chaseSlider", 0.4, 0.8);
        QTest::mousePress(&ui.window(), Qt::LeftButton, {}, far);
        QTest::mouseMove(&ui.window(), far + QPoint(3, 0));
        ui.waitForWorld();
        QCOMPARE(ui.item("phase").property("text"), "Drive");
        QVERIFY(ui.pose().distanceM > 40 && ui.pose().distanceM < circling.distanceM / 2);
        QTest::mouseRelease(&ui.window(), Qt::LeftButton, {}, far);
        EVENTUALLY(ui.item("phase").property("text") == "Circle");
        COMPARE_NEAR(ui.pose().distanceM, circling.distanceM, 1);

        ui.session().camera()->setSeat(1);
        ui.waitForWorld();
        QVERIFY(!ui.item("chaseSlider").isEnabled());
    }

    void theSlowestSpeedIsSlowAndAutoIsApart()
    {
        TestWindow ui;
        ui.click("moreSettings");
        ui.click("Camera");
        QVERIFY(ui.item("autoSpeed").property("checked").toBool());
        QVERIFY(ui.item("speedSlider").property("value").toDouble() > 15);
        ui.click("speedSlider", 0.01, 0.8);
        QCOMPARE(ui.settings().world.tour.speedKmh, app::limits::speedKmh.min);
        ui.click("autoSpeed");
        QVERIFY(!ui.settings().world.tour.speedKmh);
    }

    void keysToggleThePanels()
    {
        TestWindow ui;
        ui.item("streetMap");
        ui.press(Qt::Key_M);
        QVERIFY(!ui.find("minimap"));
        ui.press(Qt::Key_M);
        ui.item("streetMap");

        ui.press(Qt::Key_F3);
        QVERIFY(ui.find("debugOverlay"));
        ui.press(Qt::Key_H);
        QVERIFY(!ui.find("topBar") && !ui.find("timeline") && ui.find("credit"));
        ui.press(Qt::Key_Escape);
        QVERIFY(ui.find("topBar"));

        ui.press(Qt::Key_F11);
        QCOMPARE(ui.window().visibility(), QWindow::FullScreen);
        ui.press(Qt::Key_Escape);
        QCOMPARE(ui.window().visibility(), QWindow::Windowed);

        ui.press(Qt::Key_Question);
        ui.item("Resume the tour");
    }

    void keysWorkOnceWhileTheMenuHasThem()
    {
        TestWindow ui;
        ui.click("menuButton");
        ui.click("View");
        ui.click("Minimap");
        EVENTUALLY(!ui.find("minimap") && !ui.find("Minimap"));
        ui.press(Qt::Key_M);
        QVERIFY(ui.find("minimap"));
    }

    void noFrameIsDrawnAtRestOrWhileHidden()
    {
        TestWindow ui;
        ui.item("streetMap");
        const auto staysIdle = [&ui] {
            const QSignalSpy frames(&ui.window(), &QQuickWindow::afterAnimating);
            QTest::qWait(700);
            return frames.isEmpty();
        };
        QVERIFY(ui.session().tour()->isMoving());
        ui.drag(openScene, {20, 0});
        EVENTUALLY(staysIdle());

        ui.press(Qt::Key_T);
        ui.window().hide();
        EVENTUALLY(staysIdle());
        const double hiddenAtS = ui.session().stage()->moment().timeS;
        ui.window().show();
        EVENTUALLY(ui.session().stage()->moment().timeS > hiddenAtS);
    }

    void filmQualityRefinesAtRestAndThenStops()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.picture.quality = app::Quality::Film;
        TestWindow ui(request);
        app::Stage &stage = *ui.session().stage();
        QVERIFY(!stage.isExposing());
        ui.press(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(stage.sampleIndex(), app::filmSamples, 5 * testing::patienceMs);
        QCOMPARE(stage.sampleShare(), 0);
        ui.wheel({300, 300}, 1);
        EVENTUALLY(stage.sampleIndex() < app::filmSamples);
    }

    void theSettingsPagesReachThePicture()
    {
        app::WindowRequest request = testing::smallRequest();
        request.size = {800, 680};
        TestWindow ui(request);
        ui.press(Qt::Key_Space);
        ui.click("moreSettings");
        ui.click("Sky");
        ui.click("sunSlider", 0.5, 0.8);
        QCOMPARE(ui.settings().picture.time.reading.time(), QTime(12, 0));
        ui.click("daySlider", 0.02, 0.8);
        QCOMPARE(ui.settings().picture.time.reading.date().month(), 1);
        ui.click("Rain");
        QCOMPARE(ui.settings().picture.weather, scene::Weather::Rain);
        ui.click("Scene");
        ui.click("lifeSlider", 0.02, 0.8);
        QCOMPARE(ui.settings().picture.life, 0);
        ui.click("labelsCheck", 0.1);
        QVERIFY(!ui.settings().picture.showsLabels);
        ui.click("Street map");
        QVERIFY(!ui.session().stage()->look().showsGround);

        ui.click("Route");
        ui.click("Foot");
        ui.click("Left");
        ui.click("Camera");
        ui.click("Arrow");
        QCOMPARE(ui.settings().picture.vehicle, app::Vehicle::Arrow);
        ui.click("Orbit");
        ui.waitForWorld();
        QCOMPARE(ui.world().route->travel, osm::Travel::Foot);
        QCOMPARE(ui.world().route->side, osm::Side::Left);
        QCOMPARE(ui.session().tour()->phases().size(), 1);
    }
};

TOWNTOUR_TEST(ControlsTest)
#include "controls_test.moc"
