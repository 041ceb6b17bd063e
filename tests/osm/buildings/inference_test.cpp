#include "osm/rules/looks.h"
#include "tests/osm/buildings/plot.h"
#include "tests/support/test.h"

#include <QColor>

using namespace osm;
using testing::Plot;

class InferenceTest : public QObject {
    Q_OBJECT

    static Plot house(const QString &tags = "building=yes")
    {
        return Plot().add({}, {12, 9}, tags);
    }

    static int countInVillage(Plot plot, const std::function<bool(const Volume &)> &isCounted)
    {

        for (int i = 0; i < 100; ++i) {
            const auto [row, column] = std::div(i, 10);
            plot.add(Vec2{column - 5.0, row - 5.0} * 20, {12, 9}, "building=yes");
        }
        return int(std::ranges::count_if(plot.raised().buildings, [&](const Building &building) {
            return isCounted(building.volumes[0]);
        }));
    }

private slots:
    void theTypeComesBeforeTheNeighbors()
    {
        const Volume garage =
            house("building=garage").add({20, 0}, {12, 9}, "building=yes height=20").firstVolume();
        QCOMPARE(garage.heightM, 3.4);
        QCOMPARE(garage.heightSource, HeightSource::Type);
    }

    void aCarParkIsTallerThanAGarage()
    {
        QCOMPARE(house("building=garage parking=multi-storey").firstVolume().heightM, 12.0);
        QCOMPARE(house("building=garage capacity=600").firstVolume().heightM, 12.0);
        QCOMPARE(house("building=garage capacity=2").firstVolume().heightM, 3.4);
    }

    void onlyALargeMuseumIsCivic()
    {
        const QString museum = "building=yes tourism=museum";
        QCOMPARE(Plot().add({}, {60, 40}, museum).firstVolume().heightM, 13.0);
        QCOMPARE(house(museum).firstVolume().heightM, 7.5);
    }

    void neighborsCountWithinFiftyMeters()
    {
        QCOMPARE(house().add({61, 0}, {12, 9}, "building=yes height=20").firstVolume().heightM, 20);
        QCOMPARE(house().add({63, 0}, {12, 9}, "building=yes height=20").firstVolume().heightM,
                 7.5);
    }

    void aGapInABlockTakesTheMedian()
    {
        Plot plot = house();
        plot.add({-12, 0}, {12, 9}, "building=yes building:levels=5");
        plot.add({12, 0}, {12, 9}, "building=yes building:levels=6");
        plot.add({24, 0}, {12, 9}, "building=yes building:levels=2");
        QCOMPARE(plot.firstVolume().wallHeightM(), 15);
        QCOMPARE(plot.firstVolume().heightSource, HeightSource::Neighbors);
    }

    void towersChurchesAndLoneBlocksAreNoModel()
    {
        for (const char *tags :
             {"building=yes height=120", "building=church height=30", "building=shed height=3"})
            QCOMPARE(house().add({20, 0}, {12, 9}, tags).firstVolume().heightM, 7.5);
        QCOMPARE(
            house().add({20, 0}, {50, 14}, "building=apartments height=20").firstVolume().heightM,
            7.5);
    }

    void aKioskIsNoModelForABlock()
    {
        Plot plot;
        plot.add({0, 0}, {60, 40}, "building=yes");
        plot.add({70, 0}, {10, 8}, "building=yes height=3");
        QCOMPARE(plot.firstVolume().heightM, 7.5);
    }

    void archesStayUnderTheirViaduct()
    {
        Plot plot = house().add({20, 0}, {12, 9}, "building=yes height=20");
        plot.town.decks.push_back({{-50, 4, 6.5}, {50, 4, 6.5}, 5, 1});
        QCOMPARE(plot.firstVolume().heightM, 5.5);
        QCOMPARE(plot.firstVolume().roof.shape, RoofShape::Flat);
        QCOMPARE(plot.raised().buildings[1].volumes[0].heightM, 20);
    }

    void aTownOfBrickAndSlateRubsOffOnItsUntaggedHouses()
    {
        const auto isBrickAndSlate = [](const Volume &volume) {
            return volume.wallMaterial == WallMaterial::Brick
                   && volume.roof.material == RoofMaterial::Slate;
        };
        Plot plot;
        QVERIFY(countInVillage(plot, isBrickAndSlate) < 15);
        for (int i = 0; i < 400; ++i)
            plot.add({300, i - 200.0}, {5, 1},
                     "building=yes building:material=brick roof:colour=grey");
        QVERIFY(countInVillage(plot, isBrickAndSlate) > 65);
    }

    void anUnreadableColorIsReported()
    {
        const Cell town = house("building=yes roof:colour=nice").raised();
        QCOMPARE(town.problems.size(), 1);
        QCOMPARE(town.problems[0].problem.detail, "roof:colour=nice");
    }

    void onlyATinyFootprintIsAShed()
    {
        QCOMPARE(Plot().add({}, {3, 4}, "building=yes").firstVolume().use, BuildingUse::Shed);
        QCOMPARE(Plot().add({}, {5, 5}, "building=yes").firstVolume().heightM, 7.5);
    }

    void aRoofsHeightComesBeforeItsAngleAndLevels()
    {
        const QString tags = "building=yes building:levels=2 roof:shape=gabled roof:levels=2";
        COMPARE_NEAR(house(tags).firstVolume().heightM, 12, 1e-6);
        COMPARE_NEAR(house(tags + " roof:angle=45").firstVolume().heightM, 10.5, 1e-6);
        COMPARE_NEAR(house(tags + " roof:angle=45 roof:height=2").firstVolume().heightM, 8, 1e-6);
    }

    void aRoofThatCannotBeBuiltIsFlatAndReported()
    {
        Polygon saw = disc({}, 100, 1200);
        for (std::size_t i = 0; i < saw.outer.size(); i += 2)
            saw.outer[i] = saw.outer[i] * 0.97;
        for (const Plot &plot : {house("building=yes roof:shape=many"),
                                 Plot().add(saw, "building=yes roof:shape=hipped")}) {
            const Cell town = plot.raised();
            QCOMPARE(town.buildings[0].volumes[0].roof.shape, RoofShape::Flat);
            QCOMPARE(town.buildings[0].volumes[0].heightM, 7.5);
            QCOMPARE(town.problems.size(), 1);
            QCOMPARE(town.problems[0].problem.kind, Problem::Kind::RoofFailed);
        }
    }

    void villagesFollowTheirLatitude()
    {
        const auto isGabled = [](const Volume &volume) {
            return volume.roof.shape == RoofShape::Gabled;
        };
        const auto isTimber = [](const Volume &volume) {
            return volume.wallMaterial == WallMaterial::Wood;
        };
        const auto isTiled = [](const Volume &volume) {
            return volume.roof.material == RoofMaterial::Tiles;
        };
        QVERIFY(countInVillage(Plot(59), isGabled) > 70);
        QVERIFY(countInVillage(Plot(59), isTimber) > 60);
        QVERIFY(countInVillage(Plot(41), isTiled) > 90);
        QCOMPARE(countInVillage(Plot(41), isTimber), 0);
    }

    void tagsChooseColorsAndMaterials()
    {
        const Volume volume =
            house(
                "building=yes building:colour=#e0ceb6 building:material=brick roof:material=copper")
                .firstVolume();
        QCOMPARE(volume.wallColor, 0xffe0ceb6);
        QCOMPARE(volume.wallMaterial, WallMaterial::Brick);
        QCOMPARE(volume.roof.material, RoofMaterial::Metal);
        QVERIFY(qGreen(volume.roof.color) > qRed(volume.roof.color));
        QVERIFY(qGray(house("building=yes building:colour=light_brown").firstVolume().wallColor)
                > qGray(house("building=yes building:colour=brown").firstVolume().wallColor));
    }

    void garishColorsAreTamedInTheirHue()
    {
        for (const QColor garish :
             {QColor(Qt::red), QColor(Qt::green), QColor(Qt::blue), QColor(Qt::yellow)}) {
            const QColor tame(buildings::tamed(garish.rgb()));
            COMPARE_NEAR(tame.hsvHue(), garish.hsvHue(), 1);
            QVERIFY(tame.hsvSaturationF() > 0.3 && tame.hsvSaturationF() < 0.65);
        }
    }
};

TOWNTOUR_TEST(InferenceTest)
#include "inference_test.moc"
