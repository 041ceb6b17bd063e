#include "scene/light/bounce_map.h"
#include "scene/light/light_map.h"
#include "scene/light/sun.h"
#include "tests/osm/buildings/plot.h"
#include "tests/support/test.h"

#include <QFloat16>

namespace {

enum Channel {
    ShadowTop,
    Openness,
    Lamplight,
    HillSun = 0,
    Mapped,
    WallRed = 0,
    WallBlue,
    SkyLeft
};

float texelAt(const scene::LightMap &map, osm::Vec2 point, Channel channel)
{
    point = point - map.center;
    const auto cell = [&](double meters) { return int((meters / map.widthM + 0.5) * map.sidePx); };
    const int index =
        cell(cross(map.awayFromSun, point)) * map.sidePx + cell(dot(map.awayFromSun, point));
    return reinterpret_cast<const qfloat16 *>(map.texels.constData())[4 * index + channel];
}

/// A ridge 500 m high that runs north to south, 2 km west of the origin.
struct WesternRidge : osm::Elevation {
    double heightAt(osm::Vec2 p) const override
    {
        return std::max(0.0, 500 - std::abs(p.x + 2000));
    }
};

} // namespace

class LightMapTest : public QObject {
    Q_OBJECT

private slots:
    void aHouseShadesTheSideAwayFromTheSun()
    {
        osm::Cell town = testing::Plot()
                             .add({-10, -10}, {20, 20}, "building=yes height=20 roof:shape=flat")
                             .raised();
        town.props.push_back({&osm::propKind("street_lamp"), {100, 100, 0}, 0});
        const auto bake = [&](osm::Vec2 center) {
            return scene::bakeTownLight({std::make_shared<osm::Cell>(town)}, {}, center,
                                        scene::Sun{270, 45}.direction());
        };
        const scene::LightMap map = bake({});
        const scene::LightMap moved = bake({317.3, -122.9});
        for (int step = 0; step < 40; ++step)
            QCOMPARE(texelAt(moved, {step + 0.1, 3.1}, ShadowTop),
                     texelAt(map, {step + 0.1, 3.1}, ShadowTop));

        COMPARE_NEAR(texelAt(map, {20, 0}, ShadowTop), 10, 2 * map.widthM / map.sidePx);
        for (const osm::Vec2 sunny : {osm::Vec2{33, 0}, {-12, 0}, {20, 12}, {20, -12}})
            QCOMPARE_LT(texelAt(map, sunny, ShadowTop), 0);
        QCOMPARE_LT(texelAt(map, {-11, 0}, Openness), 0.8);
        COMPARE_NEAR(texelAt(map, {-40, 0}, Openness), 1, 0.01);
        QCOMPARE_GT(texelAt(map, {100, 102}, Lamplight), 0.8);
        QCOMPARE(texelAt(map, {100, -100}, Lamplight), 0);
    }

    void aBridgeShadesTheGroundAndNotItself()
    {
        osm::Cell town;
        town.facets.push_back({.corners = {{-5, -40, 20}, {5, -40, 20}, {5, 40, 20}, {-5, 40, 20}},
                               .isRaised = true,
                               .thicknessM = 1});
        const scene::LightMap map = scene::bakeTownLight({std::make_shared<osm::Cell>(town)}, {},
                                                         {}, scene::Sun{270, 45}.direction());
        QCOMPARE_GT(texelAt(map, {20, 0}, ShadowTop), 2);
        QCOMPARE_LT(texelAt(map, {0, 0}, ShadowTop), 0);
        QCOMPARE_LT(texelAt(map, {10, 0}, ShadowTop), 0);
    }

    void aSunlitWallThrowsItsColorAcrossTheStreet()
    {
        const auto town = std::make_shared<osm::Cell>(
            testing::Plot()
                .add({-10, -40}, {20, 80},
                     "building=yes height=20 roof:shape=flat building:colour=red")
                .raised());
        const scene::LightMap map = bakeBounce({town}, {}, {}, scene::daylightOf({270, 35}));
        const osm::Vec2 sunny{-16, 0};
        QCOMPARE_GT(texelAt(map, sunny, WallRed), 3 * texelAt(map, sunny, WallBlue));
        QCOMPARE_GT(texelAt(map, sunny, WallRed), 2 * texelAt(map, {16, 0}, WallRed));
        COMPARE_NEAR(texelAt(map, sunny, SkyLeft), 0.64, 0.1);
        QCOMPARE(texelAt(map, {-100, 0}, SkyLeft), 1);
    }

    void aRidgeShadesTheValleyAtDusk()
    {
        const osm::Terrain terrain(std::make_shared<WesternRidge>());
        const scene::LightMap map = scene::bakeLandLight(
            terrain, [](osm::CellId id) { return id.row >= 0; }, {},
            scene::Sun{270, 10}.direction());
        QCOMPARE(texelAt(map, {0, 0}, HillSun), 0); // the shadow is 2,836 m long
        QCOMPARE(texelAt(map, {1200, 0}, HillSun), 1);
        QCOMPARE(texelAt(map, {-3000, 0}, HillSun), 1);
        QCOMPARE(texelAt(map, {0, 1500}, Mapped), 1);
        COMPARE_NEAR(texelAt(map, {0, -1500}, Mapped), 0, 1e-4);
    }
};

TOWNTOUR_TEST(LightMapTest)
#include "light_map_test.moc"
