#include "app/stage/stage.h"
#include "scene/quick/copy_choice.h"
#include "tests/support/test.h"

namespace {

/// The batches that draw two trees on the y axis, for an eye at the origin that looks north.
struct TwoTrees {
    TwoTrees(double firstM, double secondM, const osm::Vec3 &towardSun, bool areInLeaf = true)
    {
        std::vector<osm::Tree> trees(2);
        trees[0].foot = {0, firstM, 0};
        trees[1].foot = {0, secondM, 0};
        for (osm::Tree &tree : trees) {
            tree.heightM = 15;
            tree.crownRadiusM = 2;
        }
        scene::PackedCell cell;
        addCopies(scene::placementsOf(trees), 1000, cell);
        const scene::View view{{0, 0, 2}, {0, 1, 2}};
        const scene::Culling culling{scene::Frustum(view),
                                     {},
                                     scene::Look::high(),
                                     view.eye,
                                     {{400, 900, 2200, 12000}},
                                     scene::Skyline(view.eye),
                                     towardSun,
                                     areInLeaf};
        std::array<scene::Batch::Choice, 6> choices;
        for (const scene::Copies &group : cell.copies)
            chooseCopies(group, scene::Detail::Roofscape, culling, choices);
        for (const scene::Batch::Choice &choice : choices)
            counts += QString::number(choice.runs.size()) + (choice.castsShadows ? "s " : " ");
    }

    /// For each mesh, with an "s" if it casts shadows; the last is the finest again.
    QString counts;
};

} // namespace

class LoadTest : public QObject {
    Q_OBJECT

    std::shared_ptr<const app::World> m_berlin;

private slots:
    void initTestCase() { m_berlin = app::buildWorld({}); }

    void eachNearTreeGetsOnlyTheMeshesThatItNeeds()
    {
        const osm::Vec3 south{0, -0.87, 0.5};
        const osm::Vec3 north{0, 0.87, 0.5};
        QCOMPARE(TwoTrees(20, 150, south).counts, "1s 1s 0 0 0 0 ");
        QCOMPARE(TwoTrees(20, 60, south).counts, "1s 1s 0 0 0 1 ");
        QCOMPARE(TwoTrees(20, 90, south, false).counts, "2s 0 0 0 0 0 ");
        QCOMPARE(TwoTrees(-20, -60, south).counts, "1s 0 0 0 0 0 ");
        QCOMPARE(TwoTrees(-20, -60, north).counts, "0 0 0 0 0 0 ");
    }

    void theTourStaysWithinItsBudget_data()
    {
        QTest::addColumn<scene::Look>("look");
        QTest::addColumn<tour::Phase>("phase");
        QTest::addColumn<int>("drawCalls");
        QTest::addColumn<int>("triangles");
        QTest::addColumn<int>("castingTriangles");
        using enum tour::Phase;
        QTest::newRow("low, circle") << scene::Look::low() << Circle << 230 << 230'000 << 0;
        QTest::newRow("low, drive") << scene::Look::low() << Drive << 110 << 130'000 << 0;
        QTest::newRow("high, circle") << scene::Look::high() << Circle << 130 << 430'000 << 0;
        QTest::newRow("high, drive") << scene::Look::high() << Drive << 120 << 560'000 << 260'000;
    }

    void theTourStaysWithinItsBudget()
    {
        QFETCH(scene::Look, look);
        QFETCH(tour::Phase, phase);
        QFETCH(int, drawCalls);
        QFETCH(int, triangles);
        QFETCH(int, castingTriangles);
        app::Stage stage(app::Stage::Use::Offscreen);
        stage.setLook(look);
        stage.setPicture({.tiles = {"none"}});
        stage.setWorld(m_berlin);
        const std::vector<tour::PhaseSpan> spans = m_berlin->phases();
        const tour::PhaseSpan span = *std::ranges::find(spans, phase, &tour::PhaseSpan::phase);
        for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9}) {
            stage.show(m_berlin->at(span.startS + share * span.durationS));
            QTRY_VERIFY_WITH_TIMEOUT(stage.isFinished(), 300'000);
            const scene::TownModel::Load load = stage.town()->load();
            QCOMPARE_LE(load.drawCalls, drawCalls);
            QCOMPARE_GT(load.triangles, 20'000U);
            QCOMPARE_LE(load.triangles, std::size_t(triangles));
            QCOMPARE_LE(load.castingTriangles, std::size_t(castingTriangles));
            QCOMPARE_LE(stage.heldCellCount(), 90U);
        }
    }
};

TOWNTOUR_TEST(LoadTest)
#include "load_test.moc"
