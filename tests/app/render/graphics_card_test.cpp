#include "app/offscreen/graphics_card.h"
#include "tests/support/errors.h"
#include "tests/support/test.h"

class GraphicsCardTest : public QObject {
    Q_OBJECT

    using enum app::GraphicsCard::Kind;
    const std::vector<app::GraphicsCard> m_laptop{
        {"llvmpipe", Software}, {"Intel UHD 620", Integrated}, {"GeForce RTX 4070", Discrete}};

private slots:
    void theDiscreteCardIsTheDefault()
    {
        QCOMPARE(app::chooseCard(m_laptop, {}), 2);
        QCOMPARE(app::chooseCard({m_laptop[0], m_laptop[1]}, {}), 1);
    }

    void theUserChoosesByNumberOrName()
    {
        QCOMPARE(app::chooseCard(m_laptop, "1"), 0);
        QCOMPARE(app::chooseCard(m_laptop, "intel"), 1);
        QCOMPARE(app::chooseCard(m_laptop, "4070"), 2);
        QVERIFY(
            testing::errorOf([&] { app::chooseCard(m_laptop, "4"); }).contains("2. Intel UHD 620"));
    }
};

TOWNTOUR_TEST(GraphicsCardTest)
#include "graphics_card_test.moc"
