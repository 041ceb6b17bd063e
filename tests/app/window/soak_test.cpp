#include "tests/app/window/soak.h"
#include "tests/app/window/test_window.h"

class SoakTest : public testing::WindowSuite {
    Q_OBJECT

private slots:
    void survivesAHundredRandomActions() { testing::soak(100, 1); }
};

TOWNTOUR_TEST(SoakTest)
#include "soak_test.moc"
