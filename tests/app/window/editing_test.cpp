#include "tests/app/window/test_window.h"
#include "tests/support/media.h"
#include "tests/support/osm_document.h"

using testing::scratchPath;
using testing::TestWindow;

class EditingTest : public testing::WindowSuite {
    Q_OBJECT

    static QString stripOf(TestWindow &ui)
    {
        QStringList icons;
        for (const app::ShotCard &card : ui.session().editor()->cards())
            icons += card.icon;
        return icons.join(' ');
    }

    static void dragBy(TestWindow &ui, QPoint from, double acrossPx)
    {
        constexpr int steps = 8;
        QTest::mousePress(&ui.window(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= steps; ++step)
            QTest::mouseMove(&ui.window(), from + QPoint(int(acrossPx * step / steps), 0));
        QTest::mouseRelease(&ui.window(), Qt::LeftButton, {}, from + QPoint(int(acrossPx), 0));
    }

private slots:
    void aTouristOfficeMakesItsFilm()
    {
        app::Settings made;
        {
            TestWindow ui(testing::cathedralRequest());
            QVERIFY(!ui.find("strip"));
            ui.click("editFilm");
            ui.enter("fitField", "45");
            ui.item("45.0 s");

            ui.press(Qt::Key_F, Qt::ControlModifier);
            ui.type("cathedral");
            ui.click("orbit0");
            ui.waitForWorld();
            QCOMPARE(ui.item("caption").property("heading"), "St. Ansgar");
            COMPARE_NEAR(distance(ui.pose().target.xy(), testing::cathedralPlace), 0, 1);

            ui.session().editor()->select(int(ui.world().shots.size()) - 1);
            ui.click("addCard");
            ui.enter("captionField", "Come <b>and</b> see");
            ui.waitForWorld();
            QCOMPARE(ui.item("card").property("heading"), "Come <b>and</b> see");

            ui.click("Film");
            ui.click("logoButton");
            ui.enter("fileName", testing::writeLogo("logo.svg"));
            ui.click("musicButton");
            ui.enter("fileName", testing::writeTone("song.mp3", 60));
            ui.item("song.mp3");
            EVENTUALLY(ui.item("logo").property("paintedWidth").toDouble() > 0);
            ui.click("Phone");
            COMPARE_NEAR(ui.item("picture").width() / ui.item("picture").height(), 9.0 / 16, 0.01);

            ui.press(Qt::Key_S, Qt::ControlModifier);
            ui.enter("fileName", scratchPath("visit"));
            made = ui.settings();
            QVERIFY(ui.window().close());
        }

        TestWindow ui;
        ui.press(Qt::Key_O, Qt::ControlModifier);
        ui.enter("fileName", scratchPath("visit.tour.json"));
        ui.waitForWorld();
        QCOMPARE(ui.settings(), made);

        ui.press(Qt::Key_F2);
        ui.session().exporter()->film()->setFps(2); // spares a software renderer the frames
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.click("Draft");
        ui.click("Export…");
        ui.enter("fileName", scratchPath("visit"));
        const QString film = scratchPath("visit.mp4");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(film), 10 * testing::patienceMs);
        COMPARE_NEAR(testing::secondsOf(film), 45, 0.005);
        QCOMPARE(testing::streamOf(film, "video")["height"], 640);
        QCOMPARE_GT(testing::loudnessAt(film, 20), 0.3);
    }

    void theStripIsEditedByMouseAndEveryStepUndone()
    {
        TestWindow ui(testing::cathedralRequest());
        ui.press(Qt::Key_F2);
        const app::Settings start = ui.settings();
        ui.click("shot3");
        ui.click("addCard");
        dragBy(ui, ui.pointIn("shot4"), -3 * (ui.item("shot4").width() + 8));
        QCOMPARE(stripOf(ui), "card orbit flight route");

        dragBy(ui, ui.pointIn("shot1", 0.97), 40);
        QCOMPARE(ui.settings().world.shots.at(0).seconds, 6);
        ui.click("duplicateShot");
        ui.click("shot3");
        ui.click("deleteShot");
        QCOMPARE(stripOf(ui), "card card flight route");
        ui.waitForWorld();
        EVENTUALLY(!ui.session().thumbnails()->pictures().contains(QUrl()));
        QVERIFY(QImage(ui.session().thumbnails()->pictures()[0].toLocalFile())
                != QImage(ui.session().thumbnails()->pictures()[3].toLocalFile()));

        const app::Settings end = ui.settings();
        for (int step = 0; step < 5; ++step)
            ui.click("undo");
        QCOMPARE(ui.settings(), start);
        QVERIFY(!ui.item("undo").isEnabled());
        for (int step = 0; step < 5; ++step)
            ui.press(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(ui.settings(), end);
    }

    void andByKeyboard()
    {
        TestWindow ui(testing::cathedralRequest());
        ui.press(Qt::Key_F2);
        ui.click("shot1");
        ui.press(Qt::Key_D, Qt::ControlModifier);
        ui.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(stripOf(ui), "orbit flight orbit route");
        ui.press(Qt::Key_Left, Qt::ShiftModifier);
        QCOMPARE(ui.settings().world.shots.at(2).seconds, 19.5);
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Left);
        ui.press(Qt::Key_Delete);
        QCOMPARE(stripOf(ui), "orbit route");
        ui.waitForWorld();

        ui.session().tour()->showShot(1, 10);
        const double inM = ui.session().stage()->moment().progressM;
        ui.press(Qt::Key_I);
        ui.waitForWorld();
        ui.session().tour()->showShot(1, 7);
        ui.press(Qt::Key_O);
        ui.waitForWorld();
        COMPARE_NEAR(ui.world().at(19.5).progressM, inM, 0.02);
        QCOMPARE(ui.world().durationS(), 26.5);
    }

    void steeredViewsBecomeKeysWithAPath()
    {
        TestWindow ui(testing::cathedralRequest());
        ui.press(Qt::Key_F2);
        std::vector<osm::Vec3> eyes;
        for (int key = 0; key < 2; ++key) {
            ui.drag(ui.pointIn("picture"), {120, 10});
            eyes.push_back(ui.pose().eye());
            ui.press(Qt::Key_K);
            ui.waitForWorld();
            QCOMPARE(ui.pose().eye(), eyes.back());
        }
        QCOMPARE(stripOf(ui), "orbit keys flight route");
        const tour::PhaseSpan span = ui.world().phases()[1];
        COMPARE_NEAR(distance(ui.world().in(1, span.startS).pose.eye(), eyes[0]), 0, 0.01);
        COMPARE_NEAR(distance(ui.world().in(1, span.endS()).pose.eye(), eyes[1]), 0, 0.01);

        const app::CameraPath &path = *ui.session().cameraPath();
        const auto onMap = [&] { return path.property("onMap").value<QList<QGeoPath>>(); };
        EVENTUALLY(onMap().size() == 4 && onMap()[1].length() > 1);
        ui.session().cameraPath()->show();
        ui.session().tour()->advance(10);
        const auto lines = path.selectedPixels().value<QList<QPolygonF>>();
        QCOMPARE(lines.size(), 1);
        QVERIFY(ui.item("picture").boundingRect().contains(lines[0].boundingRect()));
    }

    void aClickedBuildingIsOrbitedAndTheLengthHolds()
    {
        app::WindowRequest request = testing::cathedralRequest();
        request.settings.world.fitS = 30;
        TestWindow ui(request);
        ui.press(Qt::Key_F2);
        ui.session().tour()->flyTo(testing::cathedralPlace);
        ui.session().tour()->advance(10);
        EVENTUALLY(ui.session().stage()->isFinished());
        ui.clickAt(ui.item("picture").position().toPoint()
                   + ui.pixelOf(atHeight(testing::cathedralPlace, 60)));
        ui.click("orbitThis");
        ui.waitForWorld();
        const app::Shot &shot = *ui.session().editor()->selectedShot();
        QVERIFY(shot.caption == "St. Ansgar" && shot.seconds == 8);
        COMPARE_NEAR(ui.world().tour->durationS(), 30, 1e-6);

        ui.enter("shotSeconds", "29,5");
        QVERIFY(!ui.settings().world.fitS
                && ui.session().editor()->selectedShot()->seconds == 29.5);
    }

    void aSliderIsUndoneInOneStepAndAFailureInNone()
    {
        TestWindow ui;
        for (const double chaseM : {40, 50, 60})
            ui.session().camera()->setChaseM(chaseM);
        ui.waitForWorld();
        ui.session().document().edit([](app::Settings &all) { all.world.route = {"gone.gpx"}; });
        ui.click("dismissError");
        ui.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(ui.settings().world.tour.chaseM, 30);
        QVERIFY(!ui.session().history()->canUndo());
    }

    void aDissolveAndMusicArePreviewed()
    {
        const QString heard = scratchPath("heard.raw");
        qputenv("SDL_AUDIODRIVER", "disk");
        qputenv("SDL_DISKAUDIOFILE", heard.toUtf8());
        app::WindowRequest request = testing::smallRequest();
        request.settings.music = testing::writeTone("song.wav", 5);
        request.settings.world.shots = {{{.seconds = 60}},
                                        {{.kind = app::Shot::Kind::Drive, .dissolves = true}}};
        TestWindow ui(request);
        const auto hasSound = [&] {
            const QByteArray samples =
                QFileInfo::exists(heard) ? testing::readFile(heard) : QByteArray();
            return samples.count('\0') + 10'000 < samples.size();
        };
        EVENTUALLY(hasSound());
        ui.press(Qt::Key_Space);
        EVENTUALLY(ui.session().music()->children().isEmpty());

        ui.session().tour()->showShot(0, 59.9);
        ui.waitForFrame();
        ui.session().tour()->showShot(1, 0.4);
        COMPARE_NEAR(ui.item("outgoingShot").opacity(), 0.5, 0.01);
        ui.session().tour()->showShot(1, 1);
        QVERIFY(!ui.find("outgoingShot"));
    }
};

TOWNTOUR_TEST(EditingTest)
#include "editing_test.moc"
