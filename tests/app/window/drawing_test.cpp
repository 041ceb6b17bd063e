#include "tests/app/window/test_window.h"

using testing::TestWindow;

/// The window draws through OpenGL and snapshots through Vulkan, so each needs its own look.
class DrawingTest : public testing::WindowSuite {
    Q_OBJECT

    /// From 0 to 255, in the middle of the window, where no panel is.
    static int brightness(TestWindow &ui)
    {
        const QImage middle = ui.window().grabWindow().copy(250, 150, 200, 200);
        return qGray(
            middle.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0));
    }

private slots:
    void everyQualityShowsTheTown_data()
    {
        QTest::addColumn<app::Quality>("quality");
        QTest::newRow("low") << app::Quality::Low;
        QTest::newRow("high") << app::Quality::High;
        QTest::newRow("film, as auto is with a card") << app::Quality::Film;
    }

    void everyQualityShowsTheTown()
    {
        QFETCH(app::Quality, quality);
        app::WindowRequest request = testing::smallRequest();
        request.settings.picture.quality = quality;
        request.settings.picture.showsLabels = false;
        request.size = {720, 540};
        TestWindow ui(request);
        EVENTUALLY(!ui.session().frames()->isWarmingUp());
        QCOMPARE_GT(brightness(ui), 70);

        ui.press(Qt::Key_Space);
        const app::Stage &stage = *ui.session().stage();
        QTRY_VERIFY_WITH_TIMEOUT(stage.isFinished()
                                     && (!stage.look().takesSamples || stage.sampleIndex() >= 3),
                                 4 * testing::patienceMs);
        QCOMPARE_GT(brightness(ui), 70);
    }
};

TOWNTOUR_TEST(DrawingTest)
#include "drawing_test.moc"
