#include "scene/tiles/tile_mesh.h"
#include "tests/scene/tiles/scenery.h"
#include "tests/support/test.h"

namespace {

scene::TileLand hillyLand()
{
    return {osm::Projection({42.5, 1.5}), osm::Terrain(std::make_shared<testing::Hills>())};
}

osm::TileId tileUnder(osm::Vec2 point, const scene::TileLand &land, int zoom)
{
    const osm::Vec2 grid = osm::toTileGrid(land.projection.toLatLon(point), zoom);
    return {zoom, int(grid.x), int(grid.y)};
}

osm::Vec3 vertexOf(const scene::TileMesh &mesh, std::size_t index)
{
    return scene::fromRenderAxes(mesh.vertices[index].position) + atHeight(mesh.origin, 0);
}

osm::Vec3 cornerOf(const scene::TileMesh &mesh, std::size_t index)
{
    return vertexOf(mesh, mesh.indices[index]);
}

/// Whether a triangle of the mesh lies on the segment.
bool blocks(const scene::TileMesh &mesh, const osm::Vec3 &from, const osm::Vec3 &to)
{
    const auto side = [](const auto &a, const auto &b, const auto &c, const auto &d) {
        return dot(cross(b - a, c - a), d - a) > 0;
    };
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const osm::Vec3 a = cornerOf(mesh, i), b = cornerOf(mesh, i + 1), c = cornerOf(mesh, i + 2);
        if (side(a, b, c, from) && !side(a, b, c, to)
            && side(from, to, a, b) == side(from, to, b, c)
            && side(from, to, b, c) == side(from, to, c, a))
            return true;
    }
    return false;
}

} // namespace

class TileMeshTest : public QObject {
    Q_OBJECT

private slots:
    void verticesHaveTrueHeightsNormalsAndTexturePlaces()
    {
        const scene::TileLand land = hillyLand();
        const osm::TileId tile = tileUnder({300, 200}, land, 16);
        const scene::TileMesh mesh = scene::meshTile(land, tile);
        QCOMPARE(mesh.cells, 32);
        for (int i = 0; i < 33 * 33; ++i) {
            const scene::TileVertex &vertex = mesh.vertices[i];
            const osm::Vec3 position = vertexOf(mesh, i);
            COMPARE_NEAR(position.z, land.terrain.heightAt(position.xy()), 0.001);
            COMPARE_NEAR(distance(scene::fromRenderAxes(vertex.normal),
                                  testing::Hills::normalAt(position.xy())),
                         0, 0.001);
            const osm::Vec2 grid = osm::toTileGrid(land.projection.toLatLon(position.xy()), 16);
            COMPARE_NEAR(vertex.uv[0], grid.x - tile.x, 1e-5);
            COMPARE_NEAR(vertex.uv[1], grid.y - tile.y, 1e-5);
        }
    }

    void facesUpAndOutward()
    {
        const scene::TileLand land = hillyLand();
        const scene::TileMesh mesh = scene::meshTile(land, tileUnder({}, land, 15));
        const osm::Vec3 deepInside =
            atHeight(mesh.origin + (mesh.bounds.min + mesh.bounds.max).xy() / 2, -5000);
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const osm::Vec3 a = cornerOf(mesh, i);
            const osm::Vec3 normal = cross(cornerOf(mesh, i + 1) - a, cornerOf(mesh, i + 2) - a);
            QCOMPARE_GT(dot(normal, a - deepInside), 0);
        }
    }

    void leavesNoCrackBetweenLevels()
    {
        const scene::TileLand land = hillyLand();
        const osm::TileId coarse = tileUnder({}, land, 12);
        const scene::TileMesh coarseMesh = scene::meshTile(land, coarse);
        int gaps = 0;
        for (int row = 0; row < 4; ++row) { // the neighbors to the east, two levels finer
            const scene::TileMesh fine =
                scene::meshTile(land, {14, 4 * (coarse.x + 1), 4 * coarse.y + row});
            for (int step = 1; step < 32; step += 2) {
                const osm::Vec3 onFine = vertexOf(fine, step * 33UL);
                const auto coarseEdge = [&](int i) { return vertexOf(coarseMesh, i * 33 + 32); };
                const int above = row * 8 + step / 4;
                const osm::Vec3 onCoarse =
                    osm::mix(coarseEdge(above), coarseEdge(above + 1), step % 4 / 4.0);
                if (std::abs(onFine.z - onCoarse.z) < 0.5)
                    continue;
                // Look through the middle of the gap, from the side where the ground is lower.
                const osm::Vec3 middle = (onFine + onCoarse) / 2 + osm::Vec3{0, 0.1, 0};
                const osm::Vec3 east{1, 0, 0};
                QVERIFY(onFine.z > onCoarse.z ? blocks(fine, middle - east, middle + east)
                                              : blocks(coarseMesh, middle + east, middle - east));
                ++gaps;
            }
        }
        QCOMPARE_GT(gaps, 10);
    }

    void followsTheTerrainClosely()
    {
        const scene::TileLand land = hillyLand();
        const scene::TileMesh mesh = scene::meshTile(land, tileUnder({750, 0}, land, 15));
        for (std::size_t i = 0; i < 6u * mesh.cells * mesh.cells; i += 3) {
            const osm::Vec3 middle =
                (cornerOf(mesh, i) + cornerOf(mesh, i + 1) + cornerOf(mesh, i + 2)) / 3;
            COMPARE_NEAR(middle.z, land.terrain.heightAt(middle.xy()), 0.5);
        }
    }

    void flatGroundIsCheapAndFacesUp()
    {
        const scene::TileLand land{osm::Projection({52.5, 13.4}), osm::Terrain()};
        const scene::TileMesh mesh = scene::meshTile(land, tileUnder({}, land, 17));
        QCOMPARE(mesh.indices.size(), 3u * (2 + 8));
        for (const scene::TileVertex &vertex : mesh.vertices)
            COMPARE_NEAR(vertex.normal[1], 1, 1e-6);
    }
};

TOWNTOUR_TEST(TileMeshTest)
#include "tile_mesh_test.moc"
