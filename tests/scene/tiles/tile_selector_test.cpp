#include "osm/base/random.h"
#include "scene/tiles/tile_selector.h"
#include "tests/scene/tiles/scenery.h"
#include "tests/support/test.h"

namespace {

scene::TileLand landAt(osm::LatLon center, bool isHilly = false)
{
    return {osm::Projection(center),
            osm::Terrain(isHilly ? std::make_shared<testing::Hills>() : nullptr)};
}

std::vector<osm::TileId> tilesOver(osm::Vec2 point, const scene::TileLand &land,
                                   std::vector<osm::TileId> tiles)
{
    const osm::LatLon place = land.projection.toLatLon(point);
    std::erase_if(tiles, [&](osm::TileId tile) {
        const osm::Vec2 grid = osm::toTileGrid(place, tile.zoom);
        return int(grid.x) != tile.x || int(grid.y) != tile.y;
    });
    return tiles;
}

} // namespace

class TileSelectorTest : public QObject {
    Q_OBJECT

private slots:
    void coversAllGroundInViewOnce_data()
    {
        QTest::addColumn<osm::LatLon>("center");
        QTest::addColumn<bool>("isHilly");
        QTest::addColumn<double>("coveredM");
        QTest::newRow("flat") << osm::LatLon{52.5, 13.4} << false << 0.0;
        QTest::newRow("around modeled ground") << osm::LatLon{59.6, 17.7} << false << 750.0;
        QTest::newRow("hills") << osm::LatLon{42.5, 1.5} << true << 750.0;
        QTest::newRow("antimeridian") << osm::LatLon{-16.8, 179.999} << false << 0.0;
        QTest::newRow("null island") << osm::LatLon{0, 0} << false << 0.0;
        QTest::newRow("far north") << osm::LatLon{82.5, -62.3} << false << 0.0;
    }

    void coversAllGroundInViewOnce()
    {
        QFETCH(osm::LatLon, center);
        QFETCH(bool, isHilly);
        QFETCH(double, coveredM);
        const scene::TileLand land = landAt(center, isHilly);
        scene::TileSelector selector(land);
        osm::Random random(5);
        int seen = 0;
        for (int i = 0; i < 100; ++i) {
            const osm::Vec2 foot{random.between(-1000, 1000), random.between(-1000, 1000)};
            const osm::Vec3 eye =
                atHeight(foot, land.terrain.heightAt(foot) + std::exp2(random.between(1, 12)));
            const double pitch = osm::radians(i % 2 ? random.between(-90, 15) : -0.1); // grazing
            const osm::Vec2 ahead = osm::directionOf(random.between(0, 360)) * std::cos(pitch);
            const scene::View view{eye, eye + atHeight(ahead, std::sin(pitch))};
            const auto tiles = selector.select(view, {.coveredM = coveredM}).tiles;
            QCOMPARE_LE(tiles.size(), 64u);
            const scene::Frustum frustum(view);
            for (int j = 0; j < 300; ++j) {
                const osm::Vec2 point = foot
                                        + osm::directionOf(random.between(0, 360))
                                              * std::pow(12000, random.between(0, 1));
                if (distance(point, foot) < coveredM
                    || !frustum.contains(atHeight(point, land.terrain.heightAt(point))))
                    continue;
                QCOMPARE(tilesOver(point, land, tiles).size(), 1u);
                ++seen;
            }
        }
        QCOMPARE_GT(seen, 1000);
    }

    void straightDownGivesAboutOneTexelForEachPixel()
    {
        scene::TileSelector selector(landAt({52.5, 13.4}));
        for (const double heightM : {200, 500, 1500, 4000}) {
            const scene::View view{{0, 0, heightM}, {0, 0, 0}};
            const auto tiles = selector.select(view, {}).tiles;
            const double texelM = selector.land().widthM(tiles.front()) / 256;
            const double texelPx = texelM * scene::Frustum(view).focalLengthPx() / heightM;
            COMPARE_NEAR(std::log2(texelPx), 0, 0.5);
            QCOMPARE_LE(tiles.size(), 48u);
        }
    }

    void isSharpNearAndCoarseFarFromTheStreet()
    {
        scene::TileSelector selector(landAt({52.5, 13.4}));
        const auto tiles = selector.select({{0, 0, 10}, {0, 30, 0}}, {}).tiles;
        QCOMPARE(tiles.front().zoom, 19);
        QCOMPARE(tilesOver({0, 20}, selector.land(), tiles).at(0).zoom, 19);
        QCOMPARE_LE(tilesOver({0, 10000}, selector.land(), tiles).at(0).zoom, 13);
        QVERIFY(tilesOver({0, -500}, selector.land(), tiles).empty());
    }

    void keepsATileWhoseCornersAreAllOutOfView()
    {
        scene::TileSelector selector(landAt({52.5, 13.4}));
        const osm::TileId tile{19, 281659, 171995};
        const osm::Vec2 middle = selector.land().pointOf(tile, {0.5, 0.5});
        const scene::View view{atHeight(middle, 3), atHeight(middle, 0)};
        QCOMPARE(selector.select(view, {}).tiles, std::vector{tile});
    }

    void leavesOutFarAndCoveredGround()
    {
        scene::TileSelector selector(landAt({52.5, 13.4}));
        const scene::View view{{0, -700, 400}, {0, 0, 0}};
        const auto tiles = selector.select(view, {.distanceM = 2500, .coveredM = 1200}).tiles;
        QVERIFY(tilesOver({0, -200}, selector.land(), tiles).empty());
        QVERIFY(!tilesOver({0, 1700}, selector.land(), tiles).empty());
        for (const osm::TileId tile : tiles)
            QCOMPARE_LE(selector.land().footprintOf(tile).distanceTo(view.eye.xy()), 2500);
    }

    void fewerTilesAreCoarserAndEarlierViewsDoNotMatter()
    {
        const scene::TileLand land = landAt({42.5, 1.5}, true);
        scene::TileSelector used(land);
        const scene::View view{{0, 0, 900}, {0, 600, 0}};
        const auto few = used.select(view, {.maxTiles = 12}).tiles;
        QCOMPARE_LE(few.size(), 12u);
        used.select(testing::flightView(0.3), {});
        const scene::TileSelection many = used.select(view, {});
        QCOMPARE_GT(many.tiles.front().zoom, few.front().zoom);
        QVERIFY(many == scene::TileSelector(land).select(view, {}));
    }
};

TOWNTOUR_TEST(TileSelectorTest)
#include "tile_selector_test.moc"
