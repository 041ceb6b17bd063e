#include "scene/tiles/tile_layer.h"
#include "tests/scene/tiles/scenery.h"
#include "tests/support/test.h"
#include "tests/support/tile_replies.h"

#include <QAbstractItemModelTester>
#include <QPointer>
#include <QQuick3DGeometry>
#include <QQuick3DTextureData>
#include <QSignalSpy>
#include <QVector3D>

using scene::TileLayer;
using testing::flightView;
using testing::HttpServer;

namespace {

constexpr osm::LatLon layerCenter{52.5, 13.4};

struct ShownTile {
    osm::Vec2 middle;
    QQuick3DTextureData *imagery;
    QVector4D window;
};

std::vector<ShownTile> shownTiles(const TileLayer &layer)
{
    std::vector<ShownTile> tiles;
    for (int row = 0; row < layer.rowCount(); ++row) {
        const QModelIndex slot = layer.index(row);
        if (!slot.data(TileLayer::ShownRole).toBool())
            continue;
        const auto *mesh = slot.data(TileLayer::MeshRole).value<QQuick3DGeometry *>();
        const QVector3D middle = (mesh->boundsMin() + mesh->boundsMax()) / 2
                                 + slot.data(TileLayer::OriginRole).value<QVector3D>();
        tiles.push_back({{middle.x(), -middle.z()},
                         slot.data(TileLayer::ImageryRole).value<QQuick3DTextureData *>(),
                         slot.data(TileLayer::WindowRole).value<QVector4D>()});
    }
    return tiles;
}

/// Whether the middle of the tile's window is the picture of the ground at its middle.
bool showsItsOwnGround(const ShownTile &tile)
{
    if (!tile.imagery)
        return false;
    const QByteArray pixels = tile.imagery->textureData();
    const int zoom = uchar(pixels[0]);
    const osm::Vec2 grid =
        osm::toTileGrid(osm::Projection(layerCenter).toLatLon(tile.middle), zoom);
    const osm::Vec2 pictured{uchar(pixels[1]) + tile.window.x() + tile.window.z() / 2.0,
                             uchar(pixels[2]) + tile.window.y() + tile.window.w() / 2.0};
    return distance(osm::Vec2{std::fmod(grid.x, 256), std::fmod(grid.y, 256)}, pictured)
           < 0.02 * tile.window.z();
}

void openLayer(TileLayer &layer, const scene::TileSettings &settings)
{
    layer.configure(settings);
    layer.setLand(osm::Projection(layerCenter), osm::Terrain());
    layer.setView(flightView(0));
}

bool completes(TileLayer &layer)
{
    QSignalSpy changed(&layer, &TileLayer::changed);
    while (!layer.isComplete()) {
        if (!changed.wait(10'000))
            return false;
    }
    return true;
}

} // namespace

class TileLayerTest : public QObject {
    Q_OBJECT

private slots:
    void drawsBareGroundWithoutAServer()
    {
        TileLayer layer;
        const QAbstractItemModelTester tester(&layer);
        openLayer(layer, {});
        QVERIFY(layer.isComplete());
        QCOMPARE_GT(layer.counters().visible, 0);
        QCOMPARE(std::ranges::count(shownTiles(layer), nullptr, &ShownTile::imagery),
                 layer.counters().visible);
    }

    void offscreenFetchesJustWhatItShows()
    {
        const HttpServer server(testing::tileReply);
        TileLayer layer;
        openLayer(layer, {.urlTemplate = tileTemplateOf(server), .isOffscreen = true});
        QVERIFY(!layer.isComplete());
        QVERIFY(completes(layer));
        const auto tiles = shownTiles(layer);
        QCOMPARE_GT(tiles.size(), 20u);
        QCOMPARE(server.requests().size(), std::ssize(tiles));
        QCOMPARE(layer.counters().loaded, std::ssize(tiles));
        for (const ShownTile &tile : tiles) {
            QVERIFY(showsItsOwnGround(tile));
            QCOMPARE(tile.window, QVector4D(0, 0, 1, 1));
        }
    }

    void aSlowServerHoldsUpNoFrameAndLeavesNoHole()
    {
        const HttpServer server([](const HttpServer::Request &request) {
            HttpServer::Reply reply = testing::tileReply(request);
            reply.delayMs = testing::tileOf(request).zoom > 9 ? 600'000 : 0;
            return reply;
        });
        TileLayer layer;
        openLayer(layer, {.urlTemplate = tileTemplateOf(server)});
        const QSignalSpy resets(&layer, &TileLayer::modelReset);
        QTRY_COMPARE(layer.counters().cached, 4);
        for (int frame = 0; frame < 100; ++frame) {
            layer.setView(flightView(frame / 100.0));
            QCoreApplication::processEvents();
            QVERIFY(std::ranges::all_of(shownTiles(layer), showsItsOwnGround));
            QVERIFY(!layer.isComplete());
        }
        QCOMPARE(resets.size(), 0);
    }

    void takesInAFewTilesAtATime()
    {
        const HttpServer server(testing::tileReply);
        TileLayer layer;
        int loaded = 0;
        int mostAtOnce = 0;
        connect(&layer, &TileLayer::changed, this, [&] {
            const int before = std::exchange(loaded, layer.counters().loaded);
            mostAtOnce = std::max(mostAtOnce, loaded - before);
        });
        openLayer(layer, {.urlTemplate = tileTemplateOf(server)});
        QThread::msleep(300); // one long frame
        QVERIFY(completes(layer));
        QCOMPARE_LE(mostAtOnce, 6);
    }

    void tenLoopsNeverHoldMoreThanTheCache()
    {
        const HttpServer server(testing::tileReply);
        TileLayer layer;
        QList<QPointer<QQuick3DTextureData>> textures;
        qsizetype mostHeld = 0;
        connect(&layer, &TileLayer::changed, this, [&] {
            textures.removeAll(nullptr);
            for (const ShownTile &tile : shownTiles(layer)) {
                if (tile.imagery && !textures.contains(tile.imagery))
                    textures.append(tile.imagery);
            }
            mostHeld = std::max({mostHeld, textures.size(), qsizetype(layer.counters().cached)});
        });
        openLayer(layer,
                  {.urlTemplate = tileTemplateOf(server), .cacheSize = 64, .isOffscreen = true});
        for (int step = 0; step < 10 * 6; ++step) {
            layer.setView(flightView(step / 6.0));
            QVERIFY(completes(layer));
            QVERIFY(std::ranges::all_of(shownTiles(layer), showsItsOwnGround));
        }
        const scene::TileCounters counters = layer.counters();
        QCOMPARE(mostHeld, 64);
        QCOMPARE_LE(layer.rowCount(), 64);
        QCOMPARE_GT(counters.evicted, 10 * 64);
        QCOMPARE(counters.loaded, counters.cached + counters.evicted);

        layer.configure({});
        textures.removeAll(nullptr);
        QCOMPARE(textures.size(), 0);
    }

    void aSmallCacheGivesCoarserTilesAndNoThrashing()
    {
        for (const int cacheSize : {1, 4, 16}) {
            const HttpServer server(testing::tileReply);
            TileLayer layer;
            openLayer(layer, {.urlTemplate = tileTemplateOf(server), .cacheSize = cacheSize});
            QVERIFY(completes(layer));
            QTest::qWait(100);
            QCOMPARE_LE(layer.counters().visible, std::max(cacheSize, 4));
            QCOMPARE_LE(server.requests().size(), 2 * cacheSize);
        }
    }

    void ancestorsStandInForLevelsThatTheServerLacks()
    {
        const HttpServer server([](const HttpServer::Request &request) {
            return testing::tileOf(request).zoom > 14 ? HttpServer::Reply{404}
                                                      : testing::tileReply(request);
        });
        TileLayer layer(nullptr, {.firstRetry = std::chrono::milliseconds(5)});
        openLayer(layer, {.urlTemplate = tileTemplateOf(server), .isOffscreen = true});
        QVERIFY(completes(layer));
        const auto tiles = shownTiles(layer);
        QVERIFY(std::ranges::all_of(tiles, showsItsOwnGround));
        QCOMPARE_GT(layer.counters().failed, 10);
        QCOMPARE(layer.counters().failed, std::ranges::count_if(tiles, [](const auto &tile) {
                     return tile.window.z() < 1;
                 }));
    }

    void passesOnARefusal()
    {
        const HttpServer server([](const auto &) { return HttpServer::Reply{429}; });
        TileLayer layer;
        QSignalSpy stopped(&layer, &TileLayer::stopped);
        openLayer(layer, {.urlTemplate = tileTemplateOf(server)});
        QVERIFY(completes(layer));
        QCOMPARE(stopped.size(), 1);
        QCOMPARE(layer.counters().failed, layer.counters().visible);
        QCOMPARE(layer.counters().cached, 0);
    }

    void prefetchesOnlyWhereAllowed()
    {
        for (const bool mayPrefetch : {false, true}) {
            const HttpServer server(testing::tileReply);
            TileLayer layer;
            openLayer(layer, {.urlTemplate = tileTemplateOf(server),
                              .mayPrefetch = mayPrefetch,
                              .isOffscreen = true});
            layer.prefetch({flightView(0.4)});
            QVERIFY(completes(layer));
            if (mayPrefetch)
                QTRY_VERIFY(layer.counters().cached > layer.counters().visible + 20);
            else
                QCOMPARE(server.requests().size(), layer.counters().visible);
        }
    }
};

TOWNTOUR_TEST(TileLayerTest)
#include "tile_layer_test.moc"
