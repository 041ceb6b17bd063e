#include "tests/app/window/soak.h"
#include "tests/app/window/test_window.h"

class SoakFullTest : public testing::WindowSuite {
    Q_OBJECT

private slots:
    void survivesTwoThousandRandomActions() { testing::soak(2000, 2); }
};

TOWNTOUR_TEST(SoakFullTest)
#include "soak_full_test.moc"
