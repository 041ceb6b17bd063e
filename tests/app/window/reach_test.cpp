#include "tests/app/window/test_window.h"

#include <QAccessible>

using testing::TestWindow;

class ReachTest : public testing::WindowSuite {
    Q_OBJECT

    static bool isControl(const QQuickItem &item)
    {
        return item.isEnabled()
               && (item.inherits("QQuickAbstractButton") || item.inherits("QQuickSlider")
                   || item.inherits("QQuickTextField"));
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
        for (int presses = 0; presses < 50 && !unreached.isEmpty(); ++presses) {
            ui.press(Qt::Key_Tab);
            unreached.remove(ui.window().activeFocusItem());
        }
        QCOMPARE(unreached.values(), QStringList());
    }

    static QRectF boxOf(const QQuickItem &item) { return item.mapRectToScene(item.boundingRect()); }

private slots:
    void everyControlIsNamedAndReachedByTab()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        ui.click("moreSettings");
        for (const QString page : {"Scene", "Sky", "Route", "Camera"}) {
            ui.click(page);
            checkControls(ui, ui.item("scene"));
        }
    }

    void soIsEveryControlOfADialog()
    {
        TestWindow ui;
        ui.press(Qt::Key_Space);
        for (const Qt::Key key : {Qt::Key_E, Qt::Key_R, Qt::Key_L}) {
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
             {"Open file…", "Open terrain…", "Save tour…", "Save picture…", "Export model…"}) {
            ui.press(Qt::Key_F10);
            ui.click(command);
            ui.item(command.chopped(1));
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
        ui.click("moreSettings");
        ui.session().notices()->setProperty("warning", QString("Take care. ").repeated(8));
        ui.item("picture").setOpacity(0); // spares a software renderer the pixels
        ui.window().resize(size);
        EVENTUALLY(ui.item("scene").size() == size);
        ui.waitForFrame();

        QList<QRectF> boxes;
        for (const QString name :
             {"topBar", "settingsPanel", "timeline", "minimap", "warning", "credit"}) {
            const QRectF box = boxOf(ui.item(name));
            QVERIFY2(QRectF({}, size).adjusted(-1, -1, 1, 1).contains(box), qPrintable(name));
            for (const QRectF &other : boxes)
                QVERIFY2(!box.intersects(other), qPrintable(name));
            boxes += box;
        }
        QVERIFY(boxes.first().contains(boxOf(ui.item("menuButton"))));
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
