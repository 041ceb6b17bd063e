#include "app/document/child_command.h"
#include "tests/app/window/test_window.h"

#include <QJsonDocument>

#include <csignal>
#include <sys/wait.h>

using testing::TestWindow;

class ExportingTest : public testing::WindowSuite {
    Q_OBJECT

    static QUrl scratchUrl(const QString &name)
    {
        return QUrl::fromLocalFile(testing::scratchPath(name));
    }

    static QString newsOf(TestWindow &ui)
    {
        const app::Notices &notices = *ui.session().notices();
        return ui.session().exporter()->saved()->text() + notices.property("error").toString();
    }

    static void waitUntilSaved(TestWindow &ui, const QUrl &file)
    {
        QTRY_COMPARE_WITH_TIMEOUT(newsOf(ui), "Saved " + file.toLocalFile(), testing::patienceMs);
    }

private slots:
    void aChildThatWillNotStopIsKilled()
    {
        pid_t child = 0;
        {
            app::ChildCommand command;
            command.run("Saving", {"--snapshot", testing::scratchPath("stuck.png")},
                        testing::smallRequest().settings);
            auto *process = command.findChild<QProcess *>();
            QVERIFY(process && process->waitForStarted());
            child = static_cast<pid_t>(process->processId());
            QCOMPARE(kill(child, SIGSTOP), 0);
            siginfo_t stopped{};
            QCOMPARE(waitid(P_PID, child, &stopped, WSTOPPED), 0);
        }
        QCOMPARE(kill(child, 0), -1);
    }

    void aSavedTourGivesTheSameStateFromTheCommandLine()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.center.reset();
        TestWindow ui(request);
        ui.session().city()->setRadiusM(125);
        ui.session().camera()->setChaseM(45);
        ui.session().route()->setTravel(1);
        ui.waitForWorld();
        const QUrl file = scratchUrl("mine.tour.json");
        ui.session().exporter()->saveTour(file);

        QProcess state;
        state.start(testing::programPath("towntour"), {"state", file.toLocalFile(), "--at", "40"});
        QVERIFY(state.waitForFinished(testing::patienceMs));
        const QJsonDocument line = QJsonDocument::fromJson(state.readAllStandardOutput());
        const tour::Pose pose = ui.world().at(40).pose;
        const osm::LatLon eye = ui.world().town->projection().toLatLon(pose.eye().xy());
        COMPARE_NEAR(line["duration_s"].toDouble(), ui.world().durationS(), 0.01);
        COMPARE_NEAR(line["eye"]["lat"].toDouble(), eye.lat, 1e-7);
        COMPARE_NEAR(line["eye"]["lon"].toDouble(), eye.lon, 1e-7);

        ui.session().camera()->setChaseM(20);
        ui.drop({file.toLocalFile()});
        ui.click("discardWork");
        ui.waitForWorld();
        QCOMPARE(ui.world().settings.tour.chaseM, 45);
    }

    void picturesAndModelsAreWritten()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        app::Exporter &exporter = *ui.session().exporter();
        for (const bool isAuto : {true, false}) {
            const QUrl file = scratchUrl(isAuto ? "tour.png" : "manual.png");
            if (!isAuto)
                ui.click("autoTour");
            exporter.savePicture(file, {640, 480},
                                 int(isAuto ? app::Quality::High : app::Quality::Low));
            waitUntilSaved(ui, file);
            const QImage picture(file.toLocalFile());
            QCOMPARE(picture.size(), QSize(640, 480));
            QVERIFY(picture.pixel(400, 5) != picture.pixel(400, 400));
        }
        exporter.saveModel(scratchUrl("town.glb"));
        waitUntilSaved(ui, scratchUrl("town.glb"));
        QVERIFY(testing::readFile(testing::scratchPath("town.glb")).startsWith("glTF"));
    }

    void aFilmIsEstimatedMadeAndCanceled()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.durationS = 0.5;
        TestWindow ui(request);
        ui.press(Qt::Key_Space);
        app::Exporter &exporter = *ui.session().exporter();
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.click("720p");
        ui.click("moreOfFilm");
        ui.click("24");
        ui.click("Draft");
        ui.item("Size · 640×360");
        ui.click("estimate");
        EVENTUALLY(!exporter.film()->trial()->isBusy());
        QVERIFY(exporter.film()->property("estimate").toString().contains("frames take about"));
        ui.press(Qt::Key_Escape);

        const QUrl film = scratchUrl("film.mp4");
        exporter.saveFilm(film);
        waitUntilSaved(ui, film);
        const QByteArray bytes = testing::readFile(film.toLocalFile());
        QCOMPARE(bytes.mid(4, 4), "ftyp");

        ui.session().document().edit([](app::Settings &all) { all.world.durationS = 600; });
        exporter.saveFilm(film);
        EVENTUALLY(exporter.filming()->detail().endsWith("left"));
        QVERIFY(!ui.window().close());
        ui.click("Keep going");
        ui.click("cancel");
        EVENTUALLY(exporter.filming()->children().isEmpty());
        QCOMPARE(testing::readFile(film.toLocalFile()), bytes);
    }

    void aFailedExportNamesItsFile()
    {
        TestWindow ui;
        ui.session().exporter()->saveModel(scratchUrl("no/such/folder.glb"));
        QVERIFY(ui.item("errorText").property("text").toString().contains("no/such"));
    }
};

TOWNTOUR_TEST(ExportingTest)
#include "exporting_test.moc"
