#include "tests/app/window/test_window.h"
#include "tests/support/osm_document.h"
#include "tests/support/rides.h"

#include <QTranslator>

using testing::TestWindow;

/// Every dialog and panel, in each language: no control's text is cut short or leaves the window.
/// If TOWNTOUR_PICTURES names a folder, a picture of each is saved there.
class FittingTest : public testing::WindowSuite {
    Q_OBJECT

    /// Names from files and maps are elided on purpose.
    static bool mayBeElided(const QQuickItem &text)
    {
        for (const QQuickItem *item = &text; item; item = item->parentItem()) {
            if (item->inherits("QQuickItemView") || item->objectName() == "scrubber")
                return true;
        }
        return text.property("text").toString().startsWith('/');
    }

    void look(TestWindow &ui, const QString &name)
    {
        ui.waitForFrame();
        ui.waitForFrame();
        for (const QQuickItem *item : ui.items()) {
            const QString text = item->property("text").toString();
            if (!item->inherits("QQuickText") || text.isEmpty() || mayBeElided(*item)
                || ui.item("picture").isAncestorOf(item))
                continue;
            const QQuickItem *holder = item->parentItem();
            while (!holder->inherits("QQuickControl") && holder->parentItem())
                holder = holder->parentItem();
            const QRectF box = item->mapRectToItem(holder, item->boundingRect());
            const QRectF onScreen = item->mapRectToScene(item->boundingRect());
            if (item->property("truncated").toBool() || box.left() < -1
                || box.right() > holder->width() + 1 || onScreen.right() > ui.window().width()
                || (onScreen.bottom() > ui.window().height() && !isScrolled(*item)))
                m_misfits += name + ": " + text;
        }
        if (const QString folder = qEnvironmentVariable("TOWNTOUR_PICTURES"); !folder.isEmpty())
            QVERIFY(ui.window().grabWindow().save(
                QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag(), name)));
    }

    static bool isScrolled(const QQuickItem &item)
    {
        return item.inherits("QQuickFlickable")
               || (item.parentItem() && isScrolled(*item.parentItem()));
    }

    static QObject &commands(TestWindow &ui)
    {
        return *ui.window().findChild<QObject *>("commands");
    }

    static void show(TestWindow &ui, const QString &dialog, const QVariantMap &properties = {})
    {
        QVERIFY(QMetaObject::invokeMethod(commands(ui).property("dialogs").value<QObject *>(),
                                          "show", dialog + "Dialog", QVariant(properties)));
    }

    void lookAtDialogs(TestWindow &ui)
    {
        for (const QString dialog :
             {"Corrections", "Keys", "OpenFile", "OpenLogo", "OpenMusic", "OpenPhotos",
              "OpenTerrain", "OpenTrack", "Places", "Problems", "QuickPicture", "Quit", "Recent",
              "SaveModel", "SaveTour", "SettingsInForce"}) {
            show(ui, dialog);
            look(ui, dialog);
        }
        ui.press(Qt::Key_Escape);
        ui.press(Qt::Key_P, Qt::ControlModifier);
        look(ui, "SavePicture");
        show(ui, "Unsaved", {{"isQuitting", false}});
        look(ui, "Unsaved");
        show(ui, "Film");
        ui.click("moreOfFilm");
        look(ui, "Film");
        show(ui, "OpenPlace");
        ui.click("showServers");
        look(ui, "OpenPlace");
        ui.session().places()->propose("Oakby");
        look(ui, "Nominatim");
        show(ui, "SaveTour");
        ui.enter("fileName", testing::writeFile("old.tour.json", "{}"));
        look(ui, "Replace");
        ui.click("keepFile");
        ui.press(Qt::Key_Escape);
        for (const char *notice : {"error", "askedHost", "tileFailure"}) {
            ui.session().notices()->setProperty(notice, "tiles.example");
            look(ui, notice);
            ui.session().notices()->setProperty(notice, "");
        }
    }

    void lookAtPanels(TestWindow &ui)
    {
        ui.press(Qt::Key_F1);
        ui.click("moreSettings");
        for (int page = 0; page < 5; ++page) {
            ui.item("settingsPanel").setProperty("page", page);
            look(ui, QString("settings%1").arg(page));
        }
        ui.click("moreSettings");
        ui.press(Qt::Key_F10);
        look(ui, "menu");
        ui.press(Qt::Key_Escape);

        ui.press(Qt::Key_G);
        EVENTUALLY(ui.session().guesses()->hasAny());
        ui.click("nextGuess");
        ui.enter("heightField", "9");
        ui.waitForWorld();
        look(ui, "mapper");
        ui.press(Qt::Key_G);
        ui.session().exporter()->saved()->setUrl(QUrl("file:///home/me/Oakby.png"));
        look(ui, "house");
        ui.session().exporter()->saved()->setUrl({});
        ui.session().selection()->clear();
    }

    void lookAtEditor(TestWindow &ui)
    {
        ui.drop({testing::RideDocument().ride({{-200, 0}, {160, 0}, {160, 400}}, 6).save("a.gpx")});
        ui.item("makeRideFilm");
        look(ui, "offer");
        ui.click("makeRideFilm");
        ui.waitForWorld();
        look(ui, "editor");
        ui.session().editor()->setProperty("page", app::FilmEditor::ShotPage);
        for (int shot = 0; shot < 3; ++shot) {
            ui.session().editor()->select(shot);
            look(ui, QString("shot%1").arg(shot));
        }
    }

    QStringList m_misfits;

private slots:
    void everythingFits_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        for (const char *language : {"en", "de", "sv"})
            QTest::newRow(language) << language << QSize(1024, 640);
        QTest::newRow("large") << "de" << QSize(1920, 1080);
    }

    void everythingFits()
    {
        QFETCH(QString, language);
        QFETCH(QSize, size);
        QTranslator translator;
        QVERIFY(translator.load("towntour_" + language, TOWNTOUR_CATALOGS));
        QCoreApplication::installTranslator(&translator);
        app::WindowRequest request = testing::smallRequest();
        request.settings.world.townPath = testing::village().save("oakby.osm");
        request.size = size;
        TestWindow ui(request);
        ui.press(Qt::Key_Space);
        m_misfits.clear();
        lookAtPanels(ui);
        lookAtDialogs(ui);
        lookAtEditor(ui);
        QVERIFY2(m_misfits.isEmpty(), qPrintable(m_misfits.join('\n')));
    }
};

TOWNTOUR_TEST(FittingTest)
#include "fitting_full_test.moc"
