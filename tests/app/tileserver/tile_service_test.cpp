#include "app/tileserver/server/join_lines.h"
#include "app/tileserver/server/tile_service.h"
#include "osm/base/palette.h"
#include "tests/app/tileserver/http_client.h"
#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QImage>
#include <QProcess>
#include <QTcpServer>

using osm::Vec2;
using testing::OsmDocument;

namespace {

/// A made-up town, served from this process.
struct ServedTown {
    ServedTown(const OsmDocument &document, osm::LatLon center)
        : projection(center),
          store(
              std::make_shared<osm::Store>(osm::ReadRequest{document.save("served.osm"), center})),
          service(store, {store->gist().projection.toLocal(center), 750}),
          templates(service.listen(0))
    {
    }

    QImage tile(const QString &style, osm::TileId id)
    {
        const QUrl url = osm::tileUrl(templates.filter('/' + style + '/').first(), id);
        QImage &image = fetched[url];
        if (image.isNull())
            image = QImage::fromData(testing::ask({url})[0].body);
        return image;
    }

    QRgb colorAt(const QString &style, Vec2 point, int zoom)
    {
        const Vec2 grid = osm::toTileGrid(projection.toLatLon(point), zoom);
        return tile(style, {zoom, int(grid.x), int(grid.y)})
            .pixel(int(std::fmod(grid.x, 1) * 256), int(std::fmod(grid.y, 1) * 256));
    }

    osm::Projection projection;
    std::shared_ptr<const osm::Store> store;
    app::TileService service;
    QStringList templates;
    QHash<QUrl, QImage> fetched;
};

OsmDocument smallTown(osm::LatLon center)
{
    OsmDocument town(center);
    town.line({{-400, -250}, {400, 350}}, {{"highway", "residential"}, {"width", "8"}});
    town.box({{-300, 100}, {-100, 300}}, {{"leisure", "park"}});
    town.box({{-250, 150}, {-200, 200}}, {{"natural", "water"}});
    town.box({{200, -400}, {400, -200}}, {{"landuse", "forest"}});
    town.box({{100, -100}, {130, -70}}, {{"building", "yes"}});
    return town;
}

int inkIn(const QImage &image, const QRect &region)
{
    int count = 0;
    for (int y = region.top(); y <= region.bottom(); ++y) {
        for (int x = region.left(); x <= region.right(); ++x)
            count += qGray(image.pixel(x, y)) < 150;
    }
    return count;
}

} // namespace

class TileServiceTest : public QObject {
    Q_OBJECT

private slots:
    void drawsARoadWithinAMeterOfTheModeledOne_data()
    {
        QTest::addColumn<osm::LatLon>("center");
        QTest::newRow("north") << OsmDocument::defaultCenter;
        QTest::newRow("south") << osm::LatLon{-33.9, 151.2};
        QTest::newRow("antimeridian") << osm::LatLon{-16.8, 179.9995};
    }

    void drawsARoadWithinAMeterOfTheModeledOne()
    {
        QFETCH(osm::LatLon, center);
        ServedTown served(smallTown(center), center);
        const osm::Road road =
            testing::buildCrop(
                testing::readClip({served.store->path(), served.projection.center()}), 750)
                .roads.at(0);
        const Vec2 from = road.points.front().xy();
        const Vec2 to = road.points.back().xy();
        for (const double fraction : {0.1, 0.5, 0.9}) {
            std::vector<double> offsetsM;
            for (int step = -200; step <= 200; ++step) {
                const Vec2 point =
                    mix(from, to, fraction) + leftOf(normalized(to - from)) * (step * 0.1);
                if (served.colorAt("natural", point, 19) == osm::paletteColor("asphalt"))
                    offsetsM.push_back(step * 0.1);
            }
            QVERIFY(!offsetsM.empty());
            COMPARE_NEAR(offsetsM.front(), -road.widthM / 2, 0.5);
            COMPARE_NEAR(offsetsM.back(), road.widthM / 2, 0.5);
        }
    }

    void naturalTilesHaveThePalettesColors()
    {
        ServedTown served(smallTown({48, 8}), {48, 8});
        for (const int zoom : {14, 17, 20}) {
            QCOMPARE(served.colorAt("natural", {-225, 175}, zoom), osm::paletteColor("water"));
            QCOMPARE(served.colorAt("natural", {-150, 250}, zoom), osm::paletteColor("grass"));
            QCOMPARE(served.colorAt("natural", {9000, 0}, zoom), osm::paletteColor("ground"));
            const QRgb roof = served.colorAt("natural", {115, -85}, zoom);
            QCOMPARE_GT(qRed(roof), qGreen(roof));
        }
    }

    void woodsShowTheSameCrownsAtEachZoom()
    {
        ServedTown served(smallTown({48, 8}), {48, 8});
        QSet<int> greens;
        for (int x = 210; x < 390; x += 3) {
            const int green = qGreen(served.colorAt("natural", {double(x), -300}, 20));
            COMPARE_NEAR(qGreen(served.colorAt("natural", {double(x), -300}, 19)), green, 8);
            greens.insert(green);
        }
        QCOMPARE_GT(greens.size(), 20);
    }

    void neverCutsAName()
    {
        OsmDocument town;
        for (int i = 0; i < 40; ++i) {
            const double y = -390 + 20 * i;
            town.line({{-700.0 + 13 * i, y}, {700, y}},
                      {{"highway", "residential"}, {"name", QString("Storgatan <&'[%1]>").arg(i)}});
        }
        ServedTown served(town, OsmDocument::defaultCenter);
        const Vec2 grid = osm::toTileGrid(OsmDocument::defaultCenter, 17);
        const osm::TileId corner{17, int(grid.x) / 3 * 3, int(grid.y) / 3 * 3};
        int onInnerEdges = 0;
        int onBlockEdges = 0;
        for (int i = 0; i < 9; ++i) {
            const osm::TileId id{17, corner.x + i % 3, corner.y + i / 3};
            const QImage tile = served.tile("map", id);
            (i % 3 == 0 ? onBlockEdges : onInnerEdges) += inkIn(tile, {0, 0, 1, 256});
            (i % 3 == 2 ? onBlockEdges : onInnerEdges) += inkIn(tile, {255, 0, 1, 256});
        }
        QCOMPARE_GT(onInnerEdges, 20);
        QCOMPARE(onBlockEdges, 0);
    }

    void joinsAStreetsWaysButNotAroundCorners()
    {
        const auto chains = app::joinLines(
            {{{1, 0}, {2, 0}}, {{1, 0}, {0, 0}}, {{2, 0}, {2, 5}}, {{3, 0}, {2, 0}}, {{9, 9}}});
        QCOMPARE(chains,
                 (std::vector<osm::Polyline>{{{0, 0}, {1, 0}, {2, 0}, {3, 0}}, {{2, 0}, {2, 5}}}));
    }

    void answersEachPathWithItsStatus()
    {
        const ServedTown served(smallTown({48, 8}), {48, 8});
        const QString origin = served.templates.first().section('/', 0, 2);
        const QMap<QString, int> statuses{{"/map/0/0/0.png", 200},
                                          {"/map/2/3/3.png?v=1", 200},
                                          {"/natural/20/1048575/0.png", 200},
                                          {"/map/21/0/0.png", 400},
                                          {"/map/999999999/0/0.png", 400},
                                          {"/map/3/8/0.png", 400},
                                          {"/map/3/0/8.png", 400},
                                          {"/map/3/-1/0.png", 404},
                                          {"/map/3/99999999999/0.png", 404},
                                          {"/map/3/a/0.png", 404},
                                          {"/map/3/0/0.jpg", 404},
                                          {"/other/3/0/0.png", 404},
                                          {"/map/../palette.json", 404},
                                          {"/", 404}};
        for (const auto &[path, status] : statuses.asKeyValueRange())
            QVERIFY2(testing::ask({origin + path})[0].status == status, qPrintable(path));
        QCOMPARE(testing::ask({origin + "/map/0/0/0.png"}, "DELETE")[0].status, 405);
    }

    void givesTheSameTilesOnSeveralThreads()
    {
        ServedTown together(testing::gridTown(6), OsmDocument::defaultCenter);
        ServedTown inTurn(testing::gridTown(6), OsmDocument::defaultCenter);
        const Vec2 grid = osm::toTileGrid(OsmDocument::defaultCenter, 18);
        const auto tileAt = [&](int i) {
            return osm::TileId{18, int(grid.x) - 2 + i % 5, int(grid.y) - 2 + i / 5};
        };
        QList<QUrl> urls;
        for (int i = 0; i < 25; ++i)
            urls.append(osm::tileUrl(together.templates.first(), tileAt(i)));
        const QList<testing::Answer> answers = testing::ask(urls);
        for (int i = 0; i < 25; ++i) {
            const QImage image = QImage::fromData(answers[i].body);
            QCOMPARE(image.size(), QSize(256, 256));
            QCOMPARE(image, inTurn.tile("map", tileAt(i)));
        }
    }

    void programExitsWithTheRightCode()
    {
        QTcpServer taken;
        QVERIFY(taken.listen(QHostAddress::LocalHost));
        const QMap<QString, int> exitCodes{
            {"--help", 0},         {"--version", 0},
            {"--nonsense", 2},     {"--port 65536", 2},
            {"--port 1.5", 2},     {"--radius 0", 2},
            {"--radius nan", 2},   {"--center 91,0", 2},
            {"--center 1,2,3", 2}, {"a.osm b.osm", 2},
            {"nowhere.osm", 1},    {QString("--radius 50 --port %1").arg(taken.serverPort()), 1}};
        for (const auto &[arguments, exitCode] : exitCodes.asKeyValueRange()) {
            QProcess program;
            program.start(testing::programPath("towntour-tiles"), arguments.split(' '));
            QVERIFY(program.waitForFinished());
            QVERIFY2(program.exitCode() == exitCode, qPrintable(arguments));
            QCOMPARE(program.readAllStandardOutput().isEmpty(), exitCode != 0);
            QCOMPARE(program.readAllStandardError().isEmpty(), exitCode == 0);
        }
    }

    /// Missing glyphs are all the same box, so two names of one length would look the same.
    void namesInAnyScriptHaveTheirGlyphs()
    {
        for (const QStringList &names :
             {QStringList{"東京駅", "大阪城"}, {"कमल", "नगर"}, {"ถนน", "คลอ"}, {"አዲስ", "ጎንደ"}}) {
            QList<QImage> pictures;
            for (const QString &name : names) {
                OsmDocument town = smallTown({48, 8});
                const Vec2 grid = osm::toTileGrid({48, 8}, 15);
                const osm::TileId tile{15, int(grid.x), int(grid.y)};
                town.node(osm::Projection({48, 8}).toLocal(
                              osm::fromTileGrid({tile.x + 0.5, tile.y + 0.5}, 15)),
                          {{"place", "village"}, {"name", name}});
                pictures += ServedTown(town, {48, 8}).tile("map", tile);
            }
            QVERIFY2(pictures[0] != pictures[1], qUtf8Printable(names[0]));
        }
    }
};

TOWNTOUR_TEST(TileServiceTest)
#include "tile_service_test.moc"
