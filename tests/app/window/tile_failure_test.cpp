#include "tests/app/window/test_window.h"

using testing::TestWindow;

class TileFailureTest : public testing::WindowSuite {
    Q_OBJECT

private slots:
    void aKilledServerIsReportedAndRestarts()
    {
        app::WindowRequest request = testing::smallRequest();
        request.settings.picture.tiles.url.clear();
        TestWindow ui(request);
        ui.press(Qt::Key_Space);
        const app::TileServer &server = ui.session().stage()->tileSource()->server();
        const auto minimapHost = [&] { return ui.session().minimap()->sources().first().host; };
        const auto minimapHasTiles = [&] {
            return !QDir(ui.session().minimap()->sources().first().cachePath).isEmpty();
        };
        EVENTUALLY(server.isReady() && minimapHasTiles());
        const qint64 firstId = server.processId();

        ui.killTileServer();
        QVERIFY(!ui.item("tileFailureText").property("text").toString().isEmpty());
        QVERIFY(ui.find("Quit") && minimapHost().isEmpty());
        ui.click("restartTiles");
        EVENTUALLY(server.isReady() && ui.session().stage()->isFinished() && minimapHasTiles());
        QVERIFY(server.processId() != firstId);
        QVERIFY(ui.session().stage()->tileCounters().cached > 0);
        QVERIFY(minimapHost().startsWith("http://127.0.0.1:"));
        QVERIFY(!ui.find("tileFailureText"));

        ui.killTileServer();
        ui.click("continueWithoutTiles");
        EVENTUALLY(!ui.find("tileFailureText"));
        QVERIFY(!server.isReady());
        ui.item("streetMap");
        ui.press(Qt::Key_Space);
        QVERIFY(ui.session().tour()->isMoving());
    }
};

TOWNTOUR_TEST(TileFailureTest)
#include "tile_failure_test.moc"
