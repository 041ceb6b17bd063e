#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>

using testing::Outcome;
using testing::towntour;

/// What lies beyond the crop, as a user meets it.
class NoEdgeTest : public QObject {
    Q_OBJECT

    static QString casePath(const QString &name) { return testing::fixturePath("cases/" + name); }

    static QImage picture(const QStringList &options, const QString &quality = "low")
    {
        const QString path = testing::scratchPath("view.png");
        QFile::remove(path);
        towntour(QStringList{"snapshot", "--size", "480x270", "--quality", quality, "--labels",
                             "off", "-o", path}
                 + options);
        QImage image(path);
        if (image.isNull())
            QTest::qFail("No picture was made", __FILE__, __LINE__);
        return image;
    }

    /// For `--eye` and `--target`, from the center of a made-up town.
    static QString placeNorth(double northM, int heightM)
    {
        const osm::LatLon at =
            osm::Projection(testing::OsmDocument::defaultCenter).toLatLon({0, northM});
        return QString::asprintf("%.6f,%.6f,%d", at.lat, at.lon, heightM);
    }

    template <typename Test>
    static double shareOf(const QImage &image, const QRect &area, const Test &test)
    {
        double count = 0;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            for (int x = area.left(); x <= area.right(); ++x)
                count += test(image.pixelColor(x, y));
        }
        return count / (area.width() * area.height());
    }

private slots:
    void aRideGoesOnPastTheMap()
    {
        const QStringList ride{casePath("tracks/town.osm"),
                               "--route",
                               casePath("tracks/leaves-town.gpx"),
                               "--privacy",
                               "0",
                               "--tour",
                               "drive"};
        const QJsonObject town = towntour(QStringList{"inspect"} + ride).json();
        const double lengthM = town["route"]["length_m"].toDouble();
        COMPARE_NEAR(lengthM, 26'000, 800);
        QVERIFY(town["warnings"][0].toString().contains("map ends"));
        const QJsonObject end =
            towntour(QStringList{"state", "--at", "drive:0.9999"} + ride).json();
        COMPARE_NEAR(end["route_progress_m"].toDouble(), lengthM, 10);
    }

    void aBuildingWithAFarOuterIsThere()
    {
        const QJsonArray buildings =
            towntour({"inspect", casePath("places/far-outer.osm"), "--center", "48,11"})
                .json()["buildings"]
                .toArray();
        QVERIFY(std::ranges::any_of(
            buildings, [](const QJsonValue &building) { return building["id"] == "relation/1"; }));
    }

    void theCropChangesNoHouse()
    {
        const auto housesWithin = [](const QString &radius) {
            return towntour({"inspect", "--radius", radius}).json()["buildings"].toArray();
        };
        const QJsonArray few = housesWithin("250");
        const QJsonArray many = housesWithin("900");
        QVERIFY(!few.isEmpty() && few.at(0)["wall_color"].toString().startsWith('#'));
        for (const QJsonValue house : few)
            QVERIFY2(many.contains(house), qPrintable(house["id"].toString()));
    }

    void aSmallCropIsStillDriven()
    {
        const QJsonObject town = towntour({"inspect", "--radius", "100"}).json();
        QCOMPARE(town["route"]["travel"], "car");
    }

    void theSecondTownOpensOnItsHeart()
    {
        const QJsonObject town =
            towntour(
                {"inspect",
                 QFileInfo(testing::embeddedTownPath()).dir().filePath("neubrandenburg.osm.pbf")})
                .json();
        const osm::Projection market({53.5576, 13.2606});
        QCOMPARE_LT(length(market.toLocal(
                        {town["center"]["lat"].toDouble(), town["center"]["lon"].toDouble()})),
                    500);
    }

    void anyViewShowsTheHousesBeyondTheCropUnlessItIsCutOut()
    {
        testing::OsmDocument town = testing::gridTown(2);
        town.box(osm::Box::around({0, 3000}, 100), {{"building", "yes"},
                                                    {"height", "90"},
                                                    {"building:colour", "#ff0000"},
                                                    {"roof:colour", "#ff0000"}});
        const QStringList view{
            town.save("far.osm"), "--center",          "59.6,17.7", "--tiles", "none",
            "--target",           placeNorth(3000, 45)};
        const auto isRed = [](const QColor &color) { return color.red() > color.green() + 15; };
        const QRect middle(238, 133, 4, 3);
        for (const double northM : {2600, 1000, -500})
            QCOMPARE_GT(shareOf(picture(view + QStringList{"--eye", placeNorth(northM, 100)}),
                                middle, isRed),
                        0.3);
        QCOMPARE(
            shareOf(picture(view
                            + QStringList{"--eye", placeNorth(2600, 100), "--surroundings", "off"}),
                    middle, isRed),
            0);
    }

    void aFarTowerKeepsItsBallAndItsMast()
    {
        testing::OsmDocument town = testing::gridTown(2);
        const osm::Vec2 foot{0, 3000};
        town.box(osm::Box::around(foot, 40), {{"building", "tower"}});
        const auto addPart = [&](double halfM, const char *from, const char *to,
                                 const char *shape) {
            town.box(osm::Box::around(foot, halfM), {{"building:part", "yes"},
                                                     {"building:shape", shape},
                                                     {"building:colour", "#ff0000"},
                                                     {"min_height", from},
                                                     {"height", to}});
        };
        addPart(5, "0", "200", "box");
        addPart(35, "200", "270", "sphere");
        addPart(1.7, "270", "370", "box");
        const auto redAt = [file = town.save("tower.osm")](int heightM, const QRect &part) {
            return shareOf(
                picture({file, "--center", "59.6,17.7", "--tiles", "none", "--fov", "20", "--eye",
                         placeNorth(1400, 2), "--target", placeNorth(3000, heightM)}),
                part, [](const QColor &color) { return color.red() > color.blue(); });
        };
        const QRect besideShaft(248, 133, 4, 4);
        QCOMPARE(redAt(235, besideShaft), 1);
        QCOMPARE(redAt(150, besideShaft), 0);
        QCOMPARE(redAt(320, {239, 130, 2, 10}), 1);
    }

    void aFarWallInTheShadeIsAsLightAtHighQualityAsAtLow()
    {
        testing::OsmDocument town = testing::gridTown(2);
        town.box(osm::Box::around({0, -3000}, 100),
                 {{"building", "yes"}, {"height", "150"}, {"building:colour", "#ffffff"}});
        const QStringList view{town.save("shade.osm"),
                               "--tiles",
                               "none",
                               "--time",
                               "2026-06-21T12:00",
                               "--eye",
                               placeNorth(-1700, 75),
                               "--target",
                               placeNorth(-3000, 75)};
        const int low = picture(view).pixelColor(240, 135).lightness();
        QCOMPARE_GT(low, 80);
        COMPARE_NEAR(picture(view, "high").pixelColor(240, 135).lightness(), low, 20);
    }

    void inletsAreNoSeaToTheHorizon()
    {
        const QJsonValue center =
            towntour({"inspect", casePath("places/inlets.osm")}).json()["center"];
        const auto above = [&](double northDeg, int heightM) {
            return QString::asprintf("%.6f,%.6f,%d", center["lat"].toDouble() + northDeg,
                                     center["lon"].toDouble(), heightM);
        };
        const QImage image = picture({casePath("places/inlets.osm"), "--eye", above(-0.001, 3000),
                                      "--target", above(0, 0), "--ribbon", "off"});
        const auto isWet = [](const QColor &color) {
            return color.blue() > color.red() + 30 && color.lightness() < 140;
        };
        QCOMPARE_GT(shareOf(image, {200, 90, 80, 25}, isWet), 0.02);
        QCOMPARE(shareOf(image, {0, 0, 480, 80}, isWet), 0);
    }

    void pavingNeverShowsThroughTheRoad()
    {
        for (const char *moment : {"drive:0.1", "drive:0.85"}) {
            const QImage image = picture({casePath("places/avenue.osm"), "--camera", "driver",
                                          "--ribbon", "off", "--at", moment});
            const auto isPaving = [](const QColor &color) {
                return color.lightness() > 130 && color.red() > color.blue() + 12;
            };
            QVERIFY(!image.isNull());
            QCOMPARE_LT(shareOf(image, {200, 200, 50, 50}, isPaving), 0.005);
        }
    }
};

TOWNTOUR_TEST(NoEdgeTest)
#include "no_edge_test.moc"
