#include "osm/rules/land_rules.h"
#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

using namespace osm;
using namespace testing;

class LandRulesTest : public QObject {
    Q_OBJECT

private slots:
    void linesHaveWidthsAndColors_data()
    {
        QTest::addColumn<QString>("color");
        QTest::addColumn<double>("widthM");
        QTest::newRow("highway=residential") << "asphalt" << 6.0;
        QTest::newRow("highway=residential oneway=yes surface=sett") << "setts" << 4.8;
        QTest::newRow("highway=primary lanes=4") << "asphalt" << 13.2;
        QTest::newRow("highway=primary lanes=2 parking:both=lane") << "asphalt" << 10.8;
        QTest::newRow("highway=primary lanes=4 width=11,5") << "asphalt" << 11.5;
        QTest::newRow("highway=primary lanes=400 width=5e+70") << "asphalt" << 8.0;
        QTest::newRow("highway=track") << "gravel" << 2.8;
        QTest::newRow("highway=footway footway=sidewalk surface=asphalt") << "paving" << 2.2;
        QTest::newRow("highway=service tunnel=building_passage") << "asphalt" << 3.6;
        QTest::newRow("railway=rail") << "ballast" << 4.8;
        QTest::newRow("waterway=river width=25") << "water" << 25.0;
        for (const char *hidden : {"highway=primary tunnel=yes", "highway=proposed",
                                   "railway=abandoned", "waterway=stream tunnel=culvert"})
            QTest::newRow(hidden) << "" << 0.0;
    }

    void linesHaveWidthsAndColors()
    {
        const LineStyle style = lineStyle(tagsOf(QTest::currentDataTag())).value_or(LineStyle());
        QTEST(QString::fromUtf8(style.color), "color");
        QTEST(style.widthM, "widthM");
    }

    void areasHaveColors_data()
    {
        QTest::addColumn<QString>("color");
        QTest::newRow("leisure=park") << "grass";
        QTest::newRow("landuse=residential natural=wood") << "wood";
        QTest::newRow("highway=pedestrian surface=sett") << "setts";
        QTest::newRow("amenity=parking") << "asphalt";
        QTest::newRow("amenity=parking parking=underground") << "";
        QTest::newRow("waterway=riverbank") << "water";
        QTest::newRow("landuse=reservoir covered=yes") << "";
        QTest::newRow("amenity=school building=yes") << "";
    }

    void areasHaveColors()
    {
        const AreaStyle style = areaStyle(tagsOf(QTest::currentDataTag())).value_or(AreaStyle());
        QTEST(QString::fromUtf8(style.color), "color");
    }

    void streetsLieOverSidewalksOverWaterOverLand()
    {
        const std::array orders{areaStyle(tagsOf("landuse=residential"))->order,
                                areaStyle(tagsOf("leisure=park"))->order,
                                areaStyle(tagsOf("natural=water"))->order,
                                lineStyle(tagsOf("highway=path"))->order,
                                sidewalkOrder,
                                lineStyle(tagsOf("highway=primary"))->order};
        QVERIFY(std::ranges::adjacent_find(orders, std::greater_equal()) == orders.end());
    }
};

TOWNTOUR_TEST(LandRulesTest)
#include "rules_test.moc"
