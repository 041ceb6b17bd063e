#include "app/models/file_chooser.h"
#include "tests/app/window/test_window.h"

#include <QSettings>
#include <QSignalSpy>

using testing::scratchPath;
using testing::TestWindow;

class SavingTest : public testing::WindowSuite {
    Q_OBJECT

    static void typeName(TestWindow &ui, const QString &name)
    {
        EVENTUALLY(ui.item("fileName").hasActiveFocus());
        ui.type(name);
        ui.press(Qt::Key_Return);
    }

private slots:
    void aTypedNameGetsItsEndingAndFiresNoShortcut()
    {
        QSettings().setValue("lastFolder", scratchPath(""));
        TestWindow ui;
        ui.click("autoTour");
        const tour::Pose steered = ui.pose();
        ui.press(Qt::Key_P, Qt::ControlModifier);
        ui.click("Phone");
        ui.click("Low");
        ui.click("choosePictureFile");
        QCOMPARE(ui.item("fileName").property("text"), "small.png");
        typeName(ui, "St. Marien promo 1");
        EVENTUALLY(QImage(scratchPath("St. Marien promo 1.png")).size() == QSize(1080, 1920));
        QCOMPARE(ui.pose(), steered);
        QVERIFY(!ui.session().tour()->isAuto() && ui.find("minimap"));
    }

    void aFileIsReplacedOnlyWhenTheUserSaysSo()
    {
        const QString path = testing::writeFile("elsewhere/trip.tour.json", "earlier");
        TestWindow ui;
        ui.press(Qt::Key_S, Qt::ControlModifier);
        typeName(ui, scratchPath("elsewhere/trip"));
        ui.item("keepFile");
        ui.press(Qt::Key_Return);
        EVENTUALLY(!ui.find("keepFile"));
        QCOMPARE(testing::readFile(path), "earlier");

        ui.press(Qt::Key_Return);
        ui.click("replaceFile");
        QVERIFY(testing::readFile(path).contains("format"));
        EVENTUALLY(!ui.find("fileName"));
    }

    void aFilmIsSavedByItsName()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.durationS = 0.2;
        TestWindow ui(request);
        ui.press(Qt::Key_Space);
        ui.press(Qt::Key_E, Qt::ControlModifier);
        ui.click("Draft");
        ui.click("Export…");
        EVENTUALLY(ui.item("fileName").hasActiveFocus());
        ui.type(scratchPath("v1.2"));
        ui.press(Qt::Key_Return);
        EVENTUALLY(QFileInfo::exists(scratchPath("v1.2.mp4")));
    }

    void theTownOnScreenIsNeverSavedOver()
    {
        const QByteArray town = testing::readFile(testing::smallTownPath());
        TestWindow ui;
        ui.session().exporter()->saveTour(QUrl::fromLocalFile(testing::smallTownPath()));
        ui.item("errorText");
        QCOMPARE(testing::readFile(testing::smallTownPath()), town);
    }

    void aFileIsOpenedByItsPath()
    {
        TestWindow ui;
        ui.press(Qt::Key_O, Qt::ControlModifier);
        typeName(ui, testing::fixturePath("cases/courtyard.osm"));
        ui.waitForWorld();
        QCOMPARE(ui.world().name(), "courtyard");
    }

    void theDesktopsDialogHasNotAskedAboutANameWithoutItsEnding()
    {
        const QString path = testing::writeFile("film.mp4", "earlier");
        app::FileChooser chooser;
        chooser.setProperty("mode", QVariant::fromValue(app::FileChooser::Mode::Save));
        chooser.setProperty("patterns", QStringList{"*.mp4"});
        const QSignalSpy chosen(&chooser, &app::FileChooser::chosen);
        chooser.takeFromDesktop({QUrl::fromLocalFile(scratchPath("film"))});
        QCOMPARE(chosen.size(), 0);
        QCOMPARE(chooser.property("replaced"), path);
        chooser.takeFromDesktop({QUrl::fromLocalFile(path)});
        QCOMPARE(chosen.size(), 1);

        chooser.setProperty("patterns", QStringList{"*.tour.json"});
        chooser.takeFromDesktop({QUrl::fromLocalFile(scratchPath("trip.json"))});
        QCOMPARE(chosen.last().first().value<QList<QUrl>>(),
                 {QUrl::fromLocalFile(scratchPath("trip.tour.json"))});
    }
};

TOWNTOUR_TEST(SavingTest)
#include "saving_test.moc"
