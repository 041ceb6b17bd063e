#include "app/document/scale_governor.h"
#include "tests/support/test.h"

class ScaleGovernorTest : public QObject {
    Q_OBJECT

    /// A renderer with a fixed cost and one for its pixels. Gives the last frame's time.
    static double render(app::ScaleGovernor &governor, double fixedS, double pixelsS)
    {
        double frameS = 0;
        for (int i = 0; i < 400; ++i) {
            frameS = fixedS + pixelsS * governor.scale() * governor.scale();
            governor.addFrame(frameS, 1000);
        }
        return frameS;
    }

private slots:
    void aSlowRendererGets24FramesAndNoFewerPixelsThanNeeded()
    {
        app::ScaleGovernor governor;
        QCOMPARE_LE(render(governor, 0.01, 0.12), 1.0 / 24);
        const double settled = governor.scale();
        COMPARE_NEAR(settled, 0.45, 0.051);
        render(governor, 0.01, 0.12);
        QCOMPARE(governor.scale(), settled);
    }

    void theScaleComesBackAndHasAFloor()
    {
        app::ScaleGovernor governor;
        render(governor, 0.2, 0.1);
        QCOMPARE(governor.scale(), 0.3);
        render(governor, 0.005, 0.01);
        QCOMPARE(governor.scale(), 1);
    }

    void oneStallChangesNothing()
    {
        app::ScaleGovernor governor;
        for (const double frameS : {3.0, 0.016, 0.016, 0.016, 0.016}) {
            governor.addFrame(frameS, 1000);
            QCOMPARE(governor.scale(), 1);
        }
    }
};

TOWNTOUR_TEST(ScaleGovernorTest)
#include "scale_governor_test.moc"
