#include "osm/base/random.h"
#include "osm/generate/atlas/store_atlas.h"
#include "scene/stream/skyline.h"
#include "scene/stream/stream.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

using namespace scene;

class StreamTest : public QObject {
    Q_OBJECT

    static constexpr int patienceMs = 60'000;
    std::shared_ptr<const osm::Town> m_town;

private slots:
    void initTestCase()
    {
        m_town = testing::openTown(testing::gridTown(4).save("grid.osm"),
                                   testing::OsmDocument::defaultCenter, 100);
    }

    void allGroundInViewIsAskedForTheNearestFirst()
    {
        osm::Random random(2);
        const Extent extent{{}, osm::Box::around({}, 1e5)};
        for (int i = 0; i < 40; ++i) {
            const Vec3 eye{random.between(-900, 900), random.between(-900, 900),
                           std::exp2(random.between(1, 11))};
            const View view{
                eye,
                eye + atHeight(osm::directionOf(random.between(0, 360)), random.between(-1, 0))};
            const Reach reach = reachAt(eye.z, 150, 12'000);
            const std::vector<CellKey> keys = cellsInView(view, reach, extent);
            QVERIFY(keys.front().detail <= Detail::Roofscape
                    || reach[Detail::Roofscape] < eye.z * 3);
            for (int j = 0; j < 200; ++j) {
                const double awayM = std::pow(11'000, random.between(0, 1));
                const Vec2 point = eye.xy() + osm::directionOf(random.between(0, 360)) * awayM;
                const auto shows = [&](CellKey key) {
                    return key.detail != Detail::Street && key.id.square().contains(point)
                           && awayM >= reach.startM(key.detail) && awayM <= reach[key.detail];
                };
                QVERIFY(!Frustum(view).contains(atHeight(point, 0))
                        || std::ranges::any_of(keys, shows));
            }
        }
    }

    void aCoarserDetailStandsInUntilTheCellIsThere()
    {
        Stream stream;
        stream.setSource({m_town->atlas});
        const Reach reach = reachAt(10, 150, 12'000);
        stream.demand({{Detail::Roofscape, {osm::cellSizeM, 1, 0}}});
        QCOMPARE(stream.readyPartOf(reach, {})[Detail::Roofscape], 500);
        QVERIFY(QTest::qWaitFor([&] { return stream.isComplete(); }, patienceMs));
        QCOMPARE(stream.readyPartOf(reach, {}).meters, reach.meters);
    }

    void aLongJourneyHoldsNoMoreCellsThanAShortOne()
    {
        Stream stream;
        stream.setSource({m_town->atlas});
        for (int column = 0; column < 40; ++column) {
            std::vector<CellKey> keys(4);
            for (int row = 0; CellKey & key : keys)
                key.id = {osm::cellSizeM, column, row++};
            stream.demand(keys);
            QVERIFY(QTest::qWaitFor([&] { return stream.isComplete(); }, patienceMs));
            QCOMPARE(stream.ready().size(), keys.size());
            QCOMPARE_LE(stream.heldCount(), Stream::spareCells + keys.size());
        }
        QCOMPARE_LE(m_town->atlas->liveCellCount(), Stream::spareCells + 12);
    }

    void aCorrectionRenewsItsCellWhileTheOldOneShows()
    {
        const auto &mapped = dynamic_cast<const osm::StoreAtlas &>(*m_town->atlas);
        const osm::OsmId house =
            std::ranges::max(mapped.cell({})->buildings, {}, [](const osm::Building &building) {
                return building.middle().x + building.middle().y;
            }).id;
        Stream stream;
        stream.setSource({m_town->atlas});
        stream.demand({{Detail::Roofscape, {osm::cellSizeM, -1, -1}}, {Detail::Roofscape, {}}});
        QVERIFY(QTest::qWaitFor([&] { return stream.isComplete(); }, patienceMs));
        const PackedCells before = stream.ready();

        stream.setSource({std::make_shared<osm::StoreAtlas>(
            mapped.withCorrections({{house, {.hides = true}}}))});
        QVERIFY(!stream.isComplete() && stream.ready() == before);
        QVERIFY(QTest::qWaitFor([&] { return stream.isComplete(); }, patienceMs));
        QCOMPARE(stream.ready()[0], before[0]);
        QCOMPARE(stream.ready()[1]->cell->buildings.size(), before[1]->cell->buildings.size() - 1);
    }

    void housesHideOnlyWhatIsBehindAndBelowThem()
    {
        testing::OsmDocument street;
        street.box({{100, 120}, {160, 130}},
                   {{"building", "yes"}, {"height", "20"}, {"roof:shape", "flat"}});
        const auto town =
            testing::openTown(street.save("wall.osm"), testing::OsmDocument::defaultCenter);
        Skyline skyline({130, 100, 2});
        skyline.add(*town->atlas->cell({}));
        QVERIFY(skyline.hides({{100, 600, 0}, {160, 650, 30}}));
        QVERIFY(!skyline.hides({{100, 600, 0}, {160, 650, 600}}));
        QVERIFY(!skyline.hides({{100, 600, 0}, {1600, 650, 30}}));
        QVERIFY(!skyline.hides({{125, 108, 0}, {135, 112, 3}}));
    }
};

TOWNTOUR_TEST(StreamTest)
#include "stream_test.moc"
