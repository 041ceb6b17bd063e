#include "tests/osm/read/clip_checks.h"
#include "tests/support/osm_document.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

class RegionTest : public QObject {
    Q_OBJECT

    using Document = testing::OsmDocument;

    static void addVillage(Document &region, osm::Vec2 middle, int side, double spacingM)
    {
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const osm::Vec2 offset{column - (side - 1) / 2.0, row - (side - 1) / 2.0};
                region.box(osm::Box::around(middle + offset * spacingM, 4), {{"building", "yes"}});
            }
        }
    }

    /// A dense hamlet, a sprawl with the most houses, and between them the town.
    static QString regionFile()
    {
        Document region;
        addVillage(region, {-9000, 0}, 6, 10);
        addVillage(region, {9000, 9000}, 14, 400);
        addVillage(region, {3000, -2000}, 10, 90);
        region.node({-9000, 0}, {{"place", "hamlet"}, {"name", "Lund"}});
        region.node({9000, 9000}, {{"place", "town"}, {"name", "Ekby"}, {"population", "900"}});
        region.node({3000, -2000}, {{"place", "town"}, {"name", "Torp"}, {"population", "4000"}});
        region.line({{3000, -1990}, {90'000, -1990}}, {{"highway", "primary"}});
        const qint64 shore = region.line({{2000, -2600}, {3000, -2600}, {8000, -2600}});
        const qint64 farShore = region.line({{8000, -2600}, {8000, -9000}, {2000, -9000}});
        const qint64 westShore = region.line({{2000, -9000}, {2000, -2600}});
        region.relation(
            {{"way", shore, "outer"}, {"way", farShore, "outer"}, {"way", westShore, "outer"}},
            {{"type", "multipolygon"}, {"natural", "water"}});
        return region.save("region.osm");
    }

    static double missM(const testing::CenteredClip &clip, osm::Vec2 expected)
    {
        return osm::distance(
            osm::Projection(Document::defaultCenter).toLocal(clip.projection.center()), expected);
    }

private slots:
    void theCoreIsTheFullestDisc()
    {
        const testing::CenteredClip clip = testing::readClip({regionFile()});
        COMPARE_NEAR(missM(clip, {3000, -2000}), 0, 1);
        QCOMPARE(testing::buildingsOf(clip).size(), 100);
        COMPARE_NEAR(missM(testing::readClip({regionFile(), {}, 100}), {3000, -2000}), 0, 600);
    }

    void theCoreCanLieBetweenTwoVillages()
    {
        Document region;
        addVillage(region, {-600, 0}, 4, 20);
        addVillage(region, {600, 0}, 4, 20);
        addVillage(region, {0, 5000}, 5, 20);
        COMPARE_NEAR(missM(testing::readClip({region.save("twins.osm")}), {}), 0, 1);
    }

    void theCoreDoesNotDependOnTheCover()
    {
        QCOMPARE(testing::readClip({regionFile(), {}, 750, 10'000}).projection.center(),
                 testing::readClip({regionFile()}).projection.center());
    }

    void withoutBuildingsTheCoreIsOnTheRoads()
    {
        Document region;
        region.box({{-9000, 0}, {-8900, 100}}, {{"landuse", "forest"}});
        region.line({{100, 0}, {300, 0}}, {{"highway", "track"}});
        COMPARE_NEAR(missM(testing::readClip({region.save("roads.osm")}), {200, 0}), 0, 1);
    }

    void settlementsComeByImportance()
    {
        QStringList names;
        for (const osm::Settlement &settlement : testing::readClip({regionFile()}).settlements)
            names << settlement.name;
        QCOMPARE(names, (QStringList{"Torp", "Ekby", "Lund"}));
    }

    void strayWaysDoNotWidenTheDataBounds()
    {
        Document town;
        addVillage(town, {}, 10, 50);
        town.line({{0, 20}, {16'000, 20}}, {{"highway", "primary"}});
        town.box(osm::Box::around({0, -30'000}, 5), {{"building", "yes"}});
        const osm::Vec2 size = testing::readClip({town.save("stray.osm")}).dataBounds.size();
        COMPARE_NEAR(size.x, 450, 15);
        COMPARE_NEAR(size.y, 450, 15);
    }

    void readingInPassesGivesTheSameClip()
    {
        const QString pbf =
            testing::convert({"osmium", "cat", regionFile(), "-o", "output"}, "region.pbf");
        for (const QString &path : {regionFile(), pbf}) {
            const testing::CenteredClip inPasses =
                testing::readClip({.path = path, .maxObjects = 10});
            const testing::CenteredClip whole =
                testing::readClip({path, inPasses.projection.center()});
            COMPARE_NEAR(missM(inPasses, {3000, -2000}), 0, 10);
            QCOMPARE(testing::contentOf(inPasses), testing::contentOf(whole));
            QCOMPARE(inPasses.settlements.size(), 3U);
            COMPARE_NEAR(osm::area(testing::waterOf(inPasses)), 6000.0 * 6400, 1000);
        }
    }

    void progressRisesAndCancelStops()
    {
        const testing::ClipRequest request{.path = regionFile(), .maxObjects = 10};
        std::vector<double> steps;
        testing::readClip(request, {.onProgress = [&](double step) { steps.push_back(step); }});
        QVERIFY(std::ranges::is_sorted(steps));
        QCOMPARE_GT(steps.size(), 8U);
        QCOMPARE(steps.back(), 1.0);

        double reached = 0;
        const osm::Job job{[&] { return reached > 0.3; }, [&](double step) { reached = step; }};
        QVERIFY_THROWS_EXCEPTION(osm::Canceled, testing::readClip(request, job));
        QCOMPARE_LT(reached, 0.5);
    }
};

TOWNTOUR_TEST(RegionTest)
#include "region_test.moc"
