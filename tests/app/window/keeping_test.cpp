#include "tests/app/window/test_window.h"

#include <QStandardPaths>

using testing::scratchPath;
using testing::TestWindow;

class KeepingTest : public testing::WindowSuite {
    Q_OBJECT

    static QStringList copies()
    {
        return QDir(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/unsaved")
            .entryList({"*.tour.json"});
    }

private slots:
    void onlyWatchingLeavesNothingToSave()
    {
        TestWindow ui;
        ui.click("chaseSlider");
        QVERIFY(ui.window().close());
        QVERIFY(copies().isEmpty());
    }

    void closingOrOpeningAsksFirst()
    {
        TestWindow ui;
        ui.session().editor()->addCard();
        QVERIFY(!ui.window().close());
        ui.click("keepWorking");

        ui.drop({testing::fixturePath("cases/courtyard.osm")});
        ui.item("discardWork");
        QCOMPARE(ui.settings().world.shots.size(), 4U);
        ui.click("saveWork");
        ui.enter("fileName", scratchPath("kept"));
        EVENTUALLY(ui.world().name() == "courtyard");
        QVERIFY(testing::readFile(scratchPath("kept.tour.json")).contains("card"));
        QVERIFY(!ui.session().history()->canUndo() && copies().isEmpty());
    }

    void workOutlivesAFileThatFailsToOpen()
    {
        TestWindow ui;
        ui.session().editor()->addCard();
        ui.waitForWorld();
        ui.drop({testing::writeFile("broken.osm", "<osm><no")});
        ui.click("discardWork");
        ui.click("dismissError");
        QCOMPARE(ui.settings().world.shots.size(), 4U);
        QVERIFY(ui.session().keeper()->hasUnsavedWork());
    }

    void workIsOfferedBackOnceItsWindowIsGone()
    {
        app::Settings work;
        {
            TestWindow ui(testing::cathedralRequest());
            ui.session().editor()->addCard();
            work = ui.settings();
            EVENTUALLY(copies().size() == 1);
            app::Keeper beside(ui.session().document());
            QCOMPARE(beside.offer(), "");
        }
        TestWindow ui;
        ui.click("restoreWork");
        ui.item("strip");
        QCOMPARE(ui.settings(), work);
        QVERIFY(ui.session().keeper()->hasUnsavedWork() && !ui.find("offer"));

        ui.press(Qt::Key_S, Qt::ControlModifier);
        ui.enter("fileName", scratchPath("restored"));
        QVERIFY(copies().isEmpty());
        ui.press(Qt::Key_Delete);
        ui.press(Qt::Key_S, Qt::ControlModifier);
        QVERIFY(!ui.session().keeper()->hasUnsavedWork() && !ui.find("fileName"));
    }
};

TOWNTOUR_TEST(KeepingTest)
#include "keeping_test.moc"
