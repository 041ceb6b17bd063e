#include "tests/app/window/test_window.h"
#include "tests/support/osm_document.h"
#include <QClipboard>
#include <QGuiApplication>
#include <QSaveFile>

using testing::scratchPath;
using testing::TestWindow;

class MyHouseTest : public testing::WindowSuite {
    Q_OBJECT

    static app::WindowRequest requestFor(const QString &name)
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = testing::village().save(name);
        request.settings.picture.life = 0;
        return request;
    }

    static void findHome(TestWindow &ui)
    {
        ui.press(Qt::Key_F, Qt::ControlModifier);
        ui.type("Linden Road 12, 193 30 Oakby");
        ui.press(Qt::Key_Return);
        ui.item("19330 Oakby\nway/6");
        waitForRest(ui);
    }

    static void waitForRest(TestWindow &ui)
    {
        EVENTUALLY(!ui.session().tour()->isAuto() && !ui.session().tour()->isMoving());
    }

    static void typeName(TestWindow &ui, const QString &path)
    {
        EVENTUALLY(ui.item("fileName").hasActiveFocus());
        ui.type(path);
        ui.press(Qt::Key_Return);
    }

    static double homeTopM(TestWindow &ui)
    {
        return ui.world().obstacles->skylineM(testing::homePlace, 0);
    }

    template <typename Test>
    static double shareOf(const QImage &picture, const Test &test)
    {
        int count = 0;
        for (int y = 0; y < picture.height(); ++y) {
            for (int x = 0; x < picture.width(); ++x)
                count += test(picture.pixelColor(x, y));
        }
        return double(count) / picture.width() / picture.height();
    }

private slots:
    void findCorrectSaveReopenAndTakeAPicture()
    {
        const QString tour = scratchPath("home.tour.json");
        const app::WindowRequest request = requestFor("home.osm");
        const QByteArray map = testing::readFile(request.settings.world.townPath);
        {
            TestWindow ui(request);
            findHome(ui);
            const QPoint roof = ui.pixelOf(atHeight(testing::homePlace, homeTopM(ui)));
            QCOMPARE_LE((ui.pointIn("mark", 0.5, 1) - roof).manhattanLength(), 3);
            ui.item("mapMark");
            QCOMPARE(ui.item("basis3").property("text"), "guessed");

            ui.click("wallColor");
            ui.enter("colorField", "#c060b0");
            ui.item("reset3");
            ui.click("roofChoice");
            ui.click("Gambrel");
            ui.item("reset2");
            ui.press(Qt::Key_S, Qt::ControlModifier);
            typeName(ui, tour);
            EVENTUALLY(!ui.session().keeper()->hasUnsavedWork());
        }

        TestWindow ui;
        ui.drop({tour});
        ui.waitForWorld();
        findHome(ui);
        QCOMPARE(ui.item("roofChoice").property("displayText"), "Gambrel");
        ui.click("viewFromStreet");
        EVENTUALLY(ui.pose().eye().z < 4 && std::abs(ui.pose().eye().y) < 6);
        waitForRest(ui);
        ui.press(Qt::Key_P, Qt::ControlModifier);
        ui.click("Low");
        ui.click("choosePictureFile");
        typeName(ui, scratchPath("home.png"));
        EVENTUALLY(!QImage(scratchPath("home.png")).isNull());

        const QImage picture(scratchPath("home.png"));
        const auto isPink = [](const QColor &color) {
            return color.hue() > 270 && color.hue() < 345 && color.saturation() > 40;
        };
        QCOMPARE_GT(shareOf(picture, isPink), 0.03);
        for (const int x : {0, picture.width() - 10})
            QCOMPARE_LT(shareOf(picture.copy(x, 0, 10, picture.height()), isPink), 0.01);
        QCOMPARE(testing::readFile(request.settings.world.townPath), map);
    }

    void aCorrectionIsCheckedCopiedAndUndone()
    {
        TestWindow ui(requestFor("undo.osm"));
        findHome(ui);
        const double guessedM = homeTopM(ui);
        ui.enter("heightField", "tall");
        QVERIFY(ui.item("refusal").property("text").toString().contains("tall"));
        ui.enter("heightField", "11,5");
        ui.session().building()->choose(app::BuildingForm::Facade, 4);
        ui.waitForWorld();
        QCOMPARE(homeTopM(ui), 11.5);
        QVERIFY(ui.session().keeper()->hasUnsavedWork());

        ui.click("Tags");
        ui.click("copyCorrections");
        QCOMPARE(QGuiApplication::clipboard()->text(), "height=11.5");
        EVENTUALLY(
            ui.item("tagLines").property("text").toString().contains("building=yes\nheight=11.5"));
        QCOMPARE(ui.session().selection()->editLink(), "https://www.openstreetmap.org/edit?way=6");

        ui.session().history()->undo();
        ui.session().history()->undo();
        ui.waitForWorld();
        QCOMPARE(homeTopM(ui), guessedM);
    }

    void aHiddenHouseIsBroughtBackFromTheList()
    {
        TestWindow ui(requestFor("hide.osm"));
        findHome(ui);
        ui.session().building()->setHidden(true);
        ui.waitForWorld();
        QCOMPARE(homeTopM(ui), 0);
        ui.press(Qt::Key_Escape);
        ui.click("menuButton");
        ui.click("Town");
        ui.click("Corrections…");
        ui.click("trash0");
        ui.waitForWorld();
        QCOMPARE_GT(homeTopM(ui), 3);
    }

    void itsTourPlaysAndCanBeEdited()
    {
        TestWindow ui(requestFor("tour.osm"));
        findHome(ui);
        ui.click("tourHouse");
        EVENTUALLY(ui.world().house && ui.session().tour()->isPlaying());
        QCOMPARE(ui.session().editor()->cards()[0].caption, "Linden Road 12");
        ui.session().editor()->addCard();
        ui.waitForWorld();
        QCOMPARE(ui.world().shots.size(), 4);
        ui.click("leaveHouse");
        ui.waitForWorld();
        QVERIFY(!ui.world().house && !ui.world().shots[0].around);
    }

    void theMapIsReadAgainWhenItIsSavedWhole()
    {
        const app::WindowRequest request = requestFor("edited.osm");
        const QString path = request.settings.world.townPath;
        const QByteArray map = testing::readFile(path);
        const auto withHeight = [&](const QByteArray &meters) {
            return QByteArray(map).replace("<tag k=\"addr:city\"",
                                           "<tag k=\"height\" v=\"" + meters
                                               + "\"/><tag k=\"addr:city\"");
        };
        TestWindow ui(request);
        findHome(ui);
        const tour::Pose pose = ui.pose();
        const auto before = ui.session().document().world();

        testing::writeFile("edited.osm", map.left(map.lastIndexOf("<way")));
        EVENTUALLY(ui.item("warning").property("text").toString().contains("stays as it was"));
        ui.waitForWorld();
        QCOMPARE(ui.world().town, before->town);
        QVERIFY(!ui.find("errorText"));

        testing::writeFile("edited.osm", withHeight("12"));
        EVENTUALLY(homeTopM(ui) == 12);
        for (const int meters : {9, 10}) {
            QSaveFile file(path);
            QVERIFY(file.open(QIODevice::WriteOnly)
                    && file.write(withHeight(QByteArray::number(meters))) > 0 && file.commit());
            EVENTUALLY(homeTopM(ui) == meters);
        }
        EVENTUALLY(ui.item("basis0").property("text") == "mapped");
        QCOMPARE(ui.pose(), pose);
        QVERIFY(!ui.find("warning"));
    }

    void theMappersViewColorsWhatIsGuessed()
    {
        TestWindow ui(requestFor("guesses.osm"));
        findHome(ui);
        const auto checkHue = [&](int hue) {
            ui.waitForWorld();
            EVENTUALLY(ui.session().stage()->isFinished());
            const QPoint wall = ui.pixelOf(atHeight(testing::homePlace, 3));
            const auto hasHue = [=](const QColor &color) {
                return std::abs(color.hue() - hue) < 20 && color.saturation() > 60;
            };
            QCOMPARE_GT(
                shareOf(ui.window().grabWindow().copy(QRect(wall - QPoint(20, 20), QSize(40, 40))),
                        hasHue),
                0.3);
        };
        ui.session().selection()->clear();
        ui.press(Qt::Key_G);
        ui.item("guessLegend");
        checkHue(24);
        ui.session().document().edit([](app::Settings &settings) {
            settings.world.corrections[{osm::OsmId::Type::Way, 6}].tags["height"] = "8";
        });
        checkHue(120);
        ui.click("Roof shape");
        checkHue(24);
    }

    void theClockSetsTheSun()
    {
        TestWindow ui;
        ui.window().resize(900, 700);
        ui.click("moreSettings");
        ui.click("Sky");
        ui.enter("dateField", "2027-03-20");
        ui.enter("clockField", "9:30");
        QVERIFY(ui.settings().picture.time.utcOffsetS);
        ui.session().clock()->setZone(int(ui.session().clock()->zones().indexOf("UTC+05:30")));
        QCOMPARE(ui.settings().picture.time,
                 (app::TownTime{QDateTime({2027, 3, 20}, {9, 30}, QTimeZone::UTC), 19800}));
        ui.enter("dateField", "2027-02-30");
        ui.item("errorText");
    }
};

TOWNTOUR_TEST(MyHouseTest)
#include "my_house_test.moc"
