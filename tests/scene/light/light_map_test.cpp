#include "scene/light/light_map.h"
#include "scene/light/sun.h"
#include "tests/support/test.h"

#include <QFloat16>

namespace {

enum Channel { ShadowTop, Openness, Lamplight, HillSun };

float texelAt(const scene::LightMap &map, osm::Vec2 point, Channel channel)
{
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
    double lowestM() const override { return 0; }
    double highestM() const override { return 500; }
};

} // namespace

class LightMapTest : public QObject {
    Q_OBJECT

private slots:
    void aHouseShadesTheSideAwayFromTheSun()
    {
        osm::Town town;
        town.radiusM = 200;
        town.lamps.push_back({{100, 100, 0}, 0});
        scene::TownMesh mesh{{scene::Chunk()}};
        mesh.chunks[0][scene::Surface::Roof].addFace(
            {{-10, -10, 20}, {10, -10, 20}, {10, 10, 20}, {-10, 10, 20}}, {});
        const scene::LightMap map = bakeTownLight(town, mesh, scene::Sun{270, 45}.direction());

        COMPARE_NEAR(texelAt(map, {20, 0}, ShadowTop), 10, 1.5);
        for (const osm::Vec2 sunny : {osm::Vec2{33, 0}, {-12, 0}, {20, 12}, {20, -12}})
            QCOMPARE_LT(texelAt(map, sunny, ShadowTop), 0);
        QCOMPARE_LT(texelAt(map, {-11, 0}, Openness), 0.8);
        COMPARE_NEAR(texelAt(map, {-40, 0}, Openness), 1, 0.01);
        QCOMPARE_GT(texelAt(map, {100, 102}, Lamplight), 0.8);
        QCOMPARE(texelAt(map, {100, -100}, Lamplight), 0);
    }

    void aRidgeShadesTheValleyAtDusk()
    {
        const osm::Terrain terrain(std::make_shared<WesternRidge>());
        const scene::LightMap map = scene::bakeLandLight(terrain, scene::Sun{270, 10}.direction());
        QCOMPARE(texelAt(map, {0, 0}, HillSun), 0); // the shadow is 2,836 m long
        QCOMPARE(texelAt(map, {1200, 0}, HillSun), 1);
        QCOMPARE(texelAt(map, {-3000, 0}, HillSun), 1);
    }
};

TOWNTOUR_TEST(LightMapTest)
#include "light_map_test.moc"
