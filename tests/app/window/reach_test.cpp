#include "tests/app/window/test_window.h"
#include "tests/support/osm_document.h"

#include <QAccessible>

using testing::TestWindow;

class ReachTest : public testing::WindowSuite {
    Q_OBJECT

    static bool isControl(const QQuickItem &item)
    {
        return item.isEnabled()
               && (item.inherits("QQuickAbstractButton") || item.inherits("QQuickSlider")
                   || item.inherits("QQuickTextField") || item.inherits("QQuickComboBox"));
    }

    /// Every control under `root` has a name and a tooltip, and Tab comes to it.
    static void checkControls(TestWindow &ui, const QQuickItem &root)
    {
        ui.waitForFrame();
        QMap<const QQuickItem *, QString> unreached;
        for (QQuickItem *item : ui.items()) {
            if (!isControl(*item) || !root.isAncestorOf(item))
                continue;
            const QAccessibleInterface *access = QAccessible::queryAccessibleInterface(item);
            const QString name = access ? access->text(QAccessible::Name) : QString();
            QVERIFY2(!name.isEmpty(), item->metaObject()->className());
            QVERIFY2(!item->property("tip").toString().isEmpty(), qPrintable(name));
            unreached[item] = name;
        }
        QVERIFY(!unreached.isEmpty());
        for (int presses = 0; presses < 90 && !unreached.isEmpty(); ++presses) {
            ui.press(Qt::Key_Tab);
            unreached.remove(ui.window().activeFocusItem());
        }
        QCOMPARE(unreached.values(), QStringList());
    }

    static QRectF boxOf(const QQuickItem &item) { return item.mapRectToScene(item.boundingRect()); }

    static void checkApart(TestWindow &ui, const QStringList &names)
    {
        QList<QRectF> boxes;
        for (const QString &name : names) {
            const QRectF box = boxOf(ui.item(name));
            QVERIFY2(boxOf(ui.item("scene")).adjusted(-1, -1, 1, 1).contains(box),
                     qPrintable(name));
            for (const QRectF &other : boxes)
                QVERIFY2(!box.intersects(other), qPrintable(name));
            boxes += box;
        }
    }

private slots:
    void everyControlIsNamedAndReachedByTab()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        ui.press(Qt::Key_F1);
        ui.click("moreSettings");
        for (const QString page : {"Scene", "Sky", "Route", "Camera", "Ride"}) {
            ui.click(page);
            checkControls(ui, ui.item("scene"));
        }
    }

    void soIsEveryControlOfTheEditor()
    {
        TestWindow ui;
        ui.press(Qt::Key_F2);
        ui.press(Qt::Key_K);
        for (const QString part : {"shot1", "shot2", "shot4", "Film", "Town"}) {
            ui.waitForWorld();
            ui.click(part);
            checkControls(ui, ui.item("scene"));
        }
    }

    void soIsEveryControlOfAHouseAndOfTheMappersView()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = testing::village().save("village.osm");
        TestWindow ui(request);
        ui.press(Qt::Key_Space);
        ui.press(Qt::Key_G);
        EVENTUALLY(ui.session().guesses()->hasAny());
        ui.click("nextGuess");
        ui.item("heightField");
        ui.session().exporter()->saved()->setUrl(QUrl("file:///a.png"));
        checkControls(ui, ui.item("scene"));
    }

    void theEditorLeavesTheFrameFree()
    {
        TestWindow ui;
        ui.press(Qt::Key_F2);
        for (const QSize size : {QSize(720, 540), QSize(1280, 720)}) {
            ui.window().resize(size);
            EVENTUALLY(ui.item("scene").size() == size);
            ui.waitForFrame();
            checkApart(ui, {"topBar", "inspector", "timeline", "strip", "picture"});
            QVERIFY(boxOf(ui.item("strip")).contains(boxOf(ui.item("fitField"))));
            QVERIFY(boxOf(ui.item("timeline")).contains(boxOf(ui.item("editFilm"))));
        }
    }

    void soIsEveryControlOfADialog()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_R, Qt::Key_L, Qt::Key_P}) {
            ui.press(key, Qt::ControlModifier);
            const QObject *dialog = ui.item("askedDialog").property("item").value<QObject *>();
            const auto *content = dialog->property("contentItem").value<QQuickItem *>();
            checkControls(ui, *content->parentItem());
            ui.press(Qt::Key_Escape);
        }
    }

    void everyFileDialogOpens()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        for (const QString command :
             {"Open file…", "Open terrain…", "Save tour as…", "Save picture…", "Export model…"}) {
            ui.press(Qt::Key_F10);
            if (command == "Open terrain…")
                ui.click("Town");
            ui.click(command);
            ui.item(command.chopped(1).remove(" as"));
            if (command == "Save picture…")
                ui.click("choosePictureFile");
            QVERIFY(ui.item("fileName").hasActiveFocus());
            ui.press(Qt::Key_Escape);
            EVENTUALLY(!ui.find("fileName"));
            if (command == "Save picture…") {
                ui.press(Qt::Key_Escape);
                EVENTUALLY(!ui.find("choosePictureFile"));
            }
        }
    }

    void noPanelCoversAnotherOrTheCredit_data()
    {
        QTest::addColumn<QSize>("size");
        QTest::newRow("smallest") << QSize(720, 540);
        QTest::newRow("small") << QSize(800, 600);
        QTest::newRow("4K") << QSize(3840, 2160);
    }

    void noPanelCoversAnotherOrTheCredit()
    {
        QFETCH(QSize, size);
        TestWindow ui;
        ui.press(Qt::Key_Space);
        ui.press(Qt::Key_F1);
        ui.click("moreSettings");
        ui.session().notices()->setProperty("warning", QString("Take care. ").repeated(8));
        ui.item("picture").setOpacity(0); // spares a software renderer the pixels
        ui.window().resize(size);
        EVENTUALLY(ui.item("scene").size() == size);
        ui.waitForFrame();

        checkApart(ui, {"topBar", "settingsPanel", "timeline", "minimap", "warning", "credit"});
        checkApart(ui, {"topBar", "settingsPanel", "timeline", "minimap", "startCard"});
        QVERIFY(boxOf(ui.item("topBar")).contains(boxOf(ui.item("menuButton"))));
    }

    void aMachineThatCannotDrawIn3DIsToldSo()
    {
        QProcess program;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "minimal");
        environment.insert("LC_ALL", "C.UTF-8");
        program.setProcessEnvironment(environment);
        program.start(testing::programPath("towntour"), {"--tiles=none", testing::smallTownPath()});
        QByteArray said;
        EVENTUALLY(said.append(program.readAllStandardError()).contains("no graphics driver"));
        QVERIFY(!program.waitForFinished(500)); // its message stays on screen
        program.kill();
        program.waitForFinished();
    }
};

TOWNTOUR_TEST(ReachTest)
#include "reach_test.moc"
