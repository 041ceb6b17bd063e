#include "tests/osm/land/sketch.h"
#include "tests/support/test.h"

#include <set>

using namespace osm;
using namespace testing;

class PropsTest : public QObject {
    Q_OBJECT

    static Sketch street(const QString &tags = "highway=residential sidewalk=both")
    {
        Sketch sketch;
        sketch.line({{-150, 0}, {-40, 0}, {0, 0}, {150, 0}}, tags);
        return sketch;
    }

    static int reported(const Cell &town, Problem::Kind kind)
    {
        return int(std::ranges::count(
            town.problems, kind, [](const LocatedProblem &found) { return found.problem.kind; }));
    }

private slots:
    void everyRowOfTheCatalogIsPlacedOffTheStreet()
    {
        std::set<std::string_view> names;
        for (const PropKind &kind : propCatalog()) {
            for (const std::string_view tags : kind.tags) {
                Sketch sketch = street();
                sketch.point({20, kind.placing == PropKind::Placing::Exact ? 30 : 2.6},
                             QString::fromUtf8(tags));
                const Cell town = sketch.build(60);
                const auto prop = std::ranges::find_if(
                    town.props, [](const Prop &each) { return each.id.has_value(); });
                QVERIFY2(prop != town.props.end() && prop->kind == &kind,
                         std::string(tags).c_str());
                QCOMPARE_GT(prop->foot.y, 3);
                names.insert(kind.name);
            }
        }
        QCOMPARE_GE(names.size(), 30);
    }

    void aBenchFacesItsPathUnlessItsDirectionIsTagged()
    {
        Sketch sketch = street("highway=footway");
        sketch.point({10, 2}, "amenity=bench");
        sketch.point({20, -2}, "amenity=bench");
        sketch.point({30, 4}, "amenity=bench direction=E");
        const std::vector<Prop> benches = propsOf(sketch.build(), "bench");
        QCOMPARE(benches.size(), 3);
        for (std::size_t i = 0; i < 3; ++i)
            COMPARE_NEAR(turnDeg(benches[i].bearingDeg, std::array{180, 0, 90}[i]), 0, 1e-6);
    }

    void whatIsNotDrawnIsReported()
    {
        Sketch sketch = street();
        sketch.area({{0, 10}, {60, 70}}, "building=yes");
        sketch.area({{0, -70}, {60, -10}}, "natural=water");
        sketch.point({30, 40}, "amenity=bench");
        sketch.point({-30, 40}, "amenity=bench location=underground");
        sketch.point({30, -40}, "amenity=bench");
        sketch.point({-100, 80}, "shop=bakery name=Nowhere");
        const Cell town = sketch.build();
        QVERIFY(propsOf(town, "bench").empty());
        QCOMPARE(reported(town, Problem::Kind::OutOfSight), 2);
        QCOMPARE(reported(town, Problem::Kind::NoRoom), 2);
    }

    void shopsHangTheirNamesOnTheStreetSideAndApart()
    {
        Sketch sketch = street();
        sketch.area({{10, 7}, {30, 25}}, "building=yes building:levels=4 addr:housenumber=12b");
        sketch.point({18, 20}, "shop=bakery name=<b>パン屋</b>");
        sketch.point({18.5, 12}, "amenity=cafe name=Second");
        const Cell town = sketch.build();
        const std::vector<Prop> signs = propsOf(town, "shop_sign");
        QCOMPARE(signs.size(), 2);
        QCOMPARE(signs[0].text, "<b>パン屋</b>");
        for (const Prop &sign : signs) {
            COMPARE_NEAR(sign.foot.y, 7, 0.05);
            COMPARE_NEAR(sign.foot.z, 2.8, 0.5);
            COMPARE_NEAR(sign.bearingDeg, 180, 1e-6);
        }
        QCOMPARE_GE(std::abs(signs[0].foot.x - signs[1].foot.x),
                    (signs[0].scale.x + signs[1].scale.x) / 2);
        QVERIFY(!propsOf(town, "cafe_table").empty());
        QCOMPARE(propsOf(town, "house_number").at(0).text, "12b");
    }

    void aJunctionHasItsNamesItsSignalsAndItsArrows()
    {
        Sketch sketch = street("highway=secondary name=Main sidewalk=both");
        sketch.line({{0, -100}, {0, 0}},
                    "highway=tertiary name=Side oneway=yes lanes=2 turn:lanes=left|right");
        sketch.point({0, 0}, "highway=traffic_signals");
        const Cell town = sketch.build();
        QStringList names;
        for (const Prop &sign : propsOf(town, "street_sign"))
            names += sign.text;
        names.sort();
        QCOMPARE(names, (QStringList{"Main", "Side"}));

        QCOMPARE(town.stopLines.size(), 3);
        const std::vector<Prop> heads = propsOf(town, "traffic_signal");
        QCOMPARE(std::ranges::count_if(heads, [](const Prop &head) { return head.id.has_value(); }),
                 1);
        for (const StopLine &line : town.stopLines) {
            const Vec2 right = -leftOf(directionOf(line.bearingDeg));
            QCOMPARE(colorAt(town, line.center.xy() + right * 2), "marking");
            QCOMPARE_GT(dot((line.signal - line.center).xy(), right), line.halfWidthM);
        }
        for (const double left : {-1, 1}) {
            QCOMPARE(colorAt(town, {1.7 * left, -17}), "marking");
            QCOMPARE(colorAt(town, {2.35 * left, -14.9}), "marking");
            QCOMPARE(colorAt(town, {1.05 * left, -14.9}), "asphalt");
        }
    }

    void reservedLanesAreColored()
    {
        const Cell cycling = street("highway=tertiary cycleway:right=lane").build();
        QCOMPARE(colorAt(cycling, {60, -3.5}), "lane");
        QCOMPARE(colorAt(cycling, {60, 3.5}), "asphalt");
        const Cell buses =
            street("highway=primary oneway=yes lanes=2 bus:lanes=|designated").build();
        QCOMPARE(colorAt(buses, {60, -1.7}), "lane");
        QCOMPARE(colorAt(buses, {60, 1.7}), "asphalt");
    }

    void carsParkAtTheTaggedCurbButNotAtCrossingsJunctionsOrOnTheRoute()
    {
        Sketch sketch =
            street("highway=residential sidewalk=both parking:right=lane parking:left=no");
        sketch.line({{0, 0}, {0, -80}}, "highway=residential");
        sketch.point({-40, 0}, "highway=crossing");
        Cell town = sketch.build();
        const std::vector<Prop> cars = propsOf(town, "parked_car");
        QCOMPARE_GT(cars.size(), 20);
        for (const Prop &car : cars) {
            COMPARE_NEAR(car.foot.y, -3, 0.01);
            COMPARE_NEAR(car.bearingDeg, 90, 1e-6);
            QCOMPARE_GT(std::abs(car.foot.x), 9);
            QCOMPARE_GT(std::abs(car.foot.x + 40), 6);
        }
        std::vector<Vec3> route(160);
        for (int x = 0; x < 160; ++x)
            route[x] = {1.0 * x, -2, 0};
        clearWay([&](const Box &) { return route; }, town.square, town.props);
        QCOMPARE(propsOf(town, "parked_car").size(),
                 std::ranges::count_if(cars, [](const Prop &car) { return car.foot.x < 0; }));
        QVERIFY(propsOf(street().build(), "parked_car").empty());
    }

    void aLotIsParkedInRowsBesideItsAisle()
    {
        Sketch sketch;
        sketch.area({{0, -9}, {60, 9}}, "amenity=parking");
        sketch.line({{0, 0}, {60, 0}}, "highway=service service=parking_aisle");
        const Cell town = sketch.build();
        COMPARE_NEAR(propsOf(town, "parking_bay").size(), 46, 2);
        QCOMPARE_GT(propsOf(town, "parked_car").size(), 15);
        for (const Prop &car : propsOf(town, "parked_car"))
            COMPARE_NEAR(std::abs(car.foot.y), 4.7, 0.01);
    }

    void aTramCurvesUnderItsWireAndOverNoCurb()
    {
        Sketch sketch = street();
        sketch.line({{-60, -40}, {-20, 0.5}}, "railway=tram");
        sketch.line({{-20, 0.5}, {80, 0.5}}, "railway=tram");
        const Cell town = sketch.build();
        for (const RailTrack &track : town.tracks) {
            for (std::size_t i = 2; i < track.points.size(); ++i)
                QCOMPARE_LT(
                    std::abs(turnDeg(bearingDeg((track.points[i - 1] - track.points[i - 2]).xy()),
                                     bearingDeg((track.points[i] - track.points[i - 1]).xy()))),
                    13);
        }
        for (const Curb &curb : town.curbs)
            QCOMPARE_GT(distanceToSegment({-23.5, -3}, curb.foot.from.xy(), curb.foot.to.xy()),
                        1.5);
        QVERIFY(std::ranges::any_of(town.wires,
                                    [](const Edge &wire) { return wire.from.z == tramWireM; }));
        QVERIFY(!propsOf(town, "tram_mast").empty());
    }

    void sidewalksAreRaisedBehindTheirCurbs()
    {
        for (const Curb &curb : street("highway=residential sidewalk=left").build().curbs)
            QCOMPARE(curb.sidewalkM > 1.5, curb.foot.from.y > 0);
    }

    void pitchesPiersAndPowerLinesGetWhatBelongsToThem()
    {
        Sketch sketch;
        sketch.area({{0, 20}, {100, 85}}, "leisure=pitch sport=soccer");
        sketch.area({{-150, -150}, {150, -20}}, "natural=water");
        sketch.line({{0, -15}, {0, -70}}, "man_made=pier mooring=yes");
        sketch.line({{-150, 120}, {100, 120}}, "power=line");
        sketch.point({100, 120}, "power=tower");
        const Cell town = sketch.build();
        QCOMPARE(propsOf(town, "goal").size(), 2);
        QCOMPARE(colorAt(town, {50, 30}), "marking");
        QCOMPARE_GT(propsOf(town, "boat").size(), 8);
        for (const Prop &boat : propsOf(town, "boat"))
            QCOMPARE(boat.foot.z, town.waters.at(0).levelM);
        COMPARE_NEAR(propsOf(town, "power_tower").at(0).bearingDeg, 90, 1e-6);
        QVERIFY(!town.wires.empty());
    }

    void aSunkenRailwayGetsACutting()
    {
        Sketch sketch = street("highway=residential bridge=yes");
        sketch.line({{20, -150}, {20, 150}}, "railway=rail layer=-1");
        const Cell town = sketch.build();
        QCOMPARE_LT(town.tracks.at(0).points.front().z, -5);
        QVERIFY(!town.trenchWalls.empty());
        QVERIFY(std::ranges::none_of(
            town.land, [](const LandArea &land) { return contains(land.outline, {20, 50}); }));
        QCOMPARE(roadHeightM(town, 1, {20, 0}), 0);
    }
};

TOWNTOUR_TEST(PropsTest)
#include "props_test.moc"
