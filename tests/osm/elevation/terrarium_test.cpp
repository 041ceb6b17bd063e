#include "osm/elevation/terrain_credit.h"
#include "osm/elevation/terrarium_tiles.h"
#include "osm/tiles/tile_id.h"
#include "tests/osm/elevation/made_up_land.h"
#include "tests/support/errors.h"
#include "tests/support/http_server.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QBuffer>
#include <QImage>

class TerrariumTest : public QObject {
    Q_OBJECT

    using Server = testing::HttpServer;
    using Vec2 = osm::Vec2;

    struct Tiles {
        testing::Land land = testing::slope;
        osm::Projection town{{46.5, 8.2}};
        int size = 256;
        QByteArray format = "png";
        std::function<bool(osm::TileId)> has = [](osm::TileId) { return true; };

        Server::Reply operator()(const Server::Request &request) const
        {
            const QList<QByteArray> path = request.target.split('/');
            const osm::TileId id{path[2].toInt(), path[3].toInt(), path[4].toInt()};
            if (!has(id))
                return {404};
            QImage image(size, size, QImage::Format_RGB32);
            for (int y = 0; y < size; ++y) {
                for (int x = 0; x < size; ++x) {
                    const Vec2 position{id.x + (x + 0.5) / size, id.y + (y + 0.5) / size};
                    const double heightM = land(town.toLocal(osm::fromTileGrid(position, id.zoom)));
                    image.setPixel(x, y, 0xff000000 | QRgb(std::lround((heightM + 32768) * 256)));
                }
            }
            QBuffer bytes;
            image.save(&bytes, format, format == "webp" ? 100 : 90); // lossless, and quick
            return {200, bytes.data()};
        }
    };

    /// A port may come round again, so each test has its own path and thus its own kept tiles.
    static QString urlOf(const Server &server)
    {
        const QString test = QString(QTest::currentTestFunction()) + QTest::currentDataTag();
        return server.origin() + '/' + QString::number(qHash(test)) + "/{z}/{x}/{y}";
    }

    static testing::LoadedElevation load(const Tiles &tiles)
    {
        const Server server(tiles);
        return testing::loadLand(urlOf(server), tiles.town, 750);
    }

private slots:
    void aSlopeIsDecoded_data()
    {
        QTest::addColumn<Tiles>("tiles");
        QTest::newRow("PNG") << Tiles{};
        QTest::newRow("large WebP") << Tiles{
            .size = 512, .format = "webp", .has = [](osm::TileId id) { return id.zoom <= 10; }};
        QTest::newRow("antimeridian") << Tiles{.town = osm::Projection({-16.8, 179.999})};
        QTest::newRow("only low zooms")
            << Tiles{.has = [](osm::TileId id) { return id.zoom <= 11; }};
        QTest::newRow("holes") << Tiles{
            .has = [](osm::TileId id) { return id.zoom <= 12 || (id.x + id.y) % 2 == 0; }};
    }

    void aSlopeIsDecoded()
    {
        QFETCH(Tiles, tiles);
        const Server server(tiles);
        const auto land = testing::loadLand(urlOf(server), tiles.town, 750);
        QCOMPARE_LT(testing::worstErrorM(*land.elevation, testing::slope, 750), 0.02);
        for (const Vec2 far : {Vec2{9000, 3000}, Vec2{-7900, -100}}) {
            COMPARE_NEAR(land.elevation->heightAt(far), testing::slope(far), 0.02);
            COMPARE_NEAR(land.elevation->roughHeightAt(far), testing::slope(far), 0.1);
        }
        QCOMPARE(land.warnings, QStringList());
    }

    void seaDepthsMakeNoPits()
    {
        const auto land = load({[](Vec2 p) { return p.y < 0 ? -300 : 5 + p.y / 100; }}).elevation;
        for (int y = -100; y < 100; ++y)
            QCOMPARE_GE(land->heightAt({0, double(y)}), 0);
        COMPARE_NEAR(land->heightAt({0, -200}), 0, 0.001);
        for (int y = 15; y < 100; ++y)
            COMPARE_NEAR(land->heightAt({0, double(y)}), 5 + y / 100.0, 0.4);
    }

    void aTownInADryBasinKeepsItsDepth()
    {
        const Tiles tiles{[](Vec2 p) { return -250 + p.x / 100; }};
        const Server server(tiles);
        testing::OsmDocument town(tiles.town.center());
        town.box({{0, 0}, {20, 20}}, {{"building", "yes"}});
        const auto land =
            testing::loadElevation({{urlOf(server)}, {true}, testing::mapOf(town, tiles.town)},
                                   tiles.town, 750)
                .elevation;
        COMPARE_NEAR(land->heightAt({500, 0}), -245, 0.02);
    }

    void tilesAreFewAndKeptForOfflineUse()
    {
        const Tiles tiles{.has = [](osm::TileId id) { return id.zoom <= 12; }};
        auto server = std::make_unique<Server>(tiles);
        const QString url = urlOf(*server);
        const double heightM =
            testing::loadLand(url, tiles.town, 750).elevation->heightAt({70, 80});
        const auto requests = server->requests();
        QCOMPARE_LE(requests.size(), 22);
        QVERIFY(requests[0].headers["user-agent"].startsWith("TownTour/"));
        testing::loadLand(url, tiles.town, 750);
        QCOMPARE(server->requests().size(), requests.size());

        server.reset();
        const auto offline = testing::loadLand(url, tiles.town, 750);
        QCOMPARE(offline.elevation->heightAt({70, 80}), heightM);
        QCOMPARE(offline.warnings, QStringList());
        const auto otherRadius = testing::loadLand(url, tiles.town, 100);
        COMPARE_NEAR(otherRadius.elevation->heightAt({70, 80}), heightM, 0.02);
        QCOMPARE(otherRadius.warnings, QStringList());
        QCOMPARE(testing::loadLand(url, tiles.town, 2000).warnings.size(), 1);
    }

    void finerKeptTilesStandInWithoutConsent()
    {
        const Server server(Tiles{});
        const QString url = urlOf(server);
        const osm::Projection town = Tiles().town;
        QVERIFY_THROWS_EXCEPTION(osm::NeedsConsent, testing::loadElevation({{url}}, town, 100));
        osm::TerrariumTiles keeper(url, osm::consentTo({url}));
        const Vec2 place = osm::toTileGrid(town.center(), 15);
        for (int i = 0; i < 9; ++i)
            keeper.tile({15, int(place.x) + i % 3 - 1, int(place.y) + i / 3 - 1}, {});

        const auto land = testing::loadElevation({{url}}, town, 300);
        QCOMPARE_LT(testing::worstErrorM(*land.elevation, testing::slope, 300), 0.02);
        QCOMPARE(server.requests().size(), 9);
    }

    void aFailureIsNamedAndNotKept_data()
    {
        QTest::addColumn<Server::Reply>("reply");
        QTest::addColumn<QString>("cause");
        QImage map(256, 256, QImage::Format_RGB32);
        map.fill(0xfff2efe9);
        QBuffer png;
        map.save(&png, "png");
        QTest::newRow("no tiles") << Server::Reply{404} << "no tiles";
        QTest::newRow("refused") << Server::Reply{429} << "429";
        QTest::newRow("web page") << Server::Reply{200, "<html></html>"} << "not a Terrarium tile";
        QTest::newRow("map tile") << Server::Reply{200, png.data()} << "not a Terrarium tile";
        QTest::newRow("cut") << Server::Reply{.body = png.data(), .isCut = true} << "cut off";
    }

    void aFailureIsNamedAndNotKept()
    {
        QFETCH(Server::Reply, reply);
        QFETCH(QString, cause);
        const Tiles tiles;
        std::atomic<bool> isMended = false;
        const Server server(
            [&](const Server::Request &request) { return isMended ? tiles(request) : reply; });
        const QString message = testing::refusalOf(urlOf(server), tiles.town);
        QVERIFY2(message.contains(cause), qPrintable(message));
        if (reply.status != 404)
            QCOMPARE(server.requests().size(), 1);
        isMended = true;
        QCOMPARE(testing::refusalOf(urlOf(server), tiles.town), QString());
    }

    void knownServersAreCredited()
    {
        QVERIFY(osm::terrainCredit(osm::defaultTerrainUrl())
                    .contains("joerd/blob/master/docs/attribution.md"));
        QVERIFY(osm::terrainCredit("https://tiles.mapterhorn.com/{z}/{x}/{y}.webp")
                    .contains("Mapterhorn"));
        QCOMPARE(osm::terrainCredit("http://localhost/{z}/{x}/{y}.png"), QString());
    }

    void withoutConsentOnlyKeptTilesAreUsed()
    {
        const Tiles tiles;
        const Server server(tiles);
        const auto loadUnasked = [&](double radiusM) {
            return testing::loadElevation({{urlOf(server)}}, tiles.town, radiusM);
        };
        QVERIFY(testing::errorOf([&] { loadUnasked(750); }).contains("127.0.0.1"));
        QCOMPARE(server.requests().size(), 0);

        testing::loadLand(urlOf(server), tiles.town, 750);
        const auto asked = server.requests().size();
        COMPARE_NEAR(loadUnasked(750).elevation->heightAt({}), 3000, 0.02);
        COMPARE_NEAR(loadUnasked(3000).elevation->heightAt({2900, 0}), 3290, 0.1);
        QCOMPARE(server.requests().size(), asked);
    }

    void aPauseThatTheServerAsksForIsKept()
    {
        const Tiles tiles;
        const Server server([&, count = 0](const Server::Request &request) mutable {
            return count++ == 0 ? Server::Reply{429, {}, {{"Retry-After", "1"}}} : tiles(request);
        });
        QStringList waits;
        const auto land = testing::loadLand(urlOf(server), tiles.town, 750,
                                            {.onWait = [&](const QString &why) { waits += why; }});
        QCOMPARE(waits, QStringList{"127.0.0.1 asks for a pause of 1 s."});
        QCOMPARE(land.warnings, QStringList());
    }
};

TOWNTOUR_TEST(TerrariumTest)
#include "terrarium_test.moc"
