#include "tests/osm/read/clip_checks.h"
#include "tests/support/files.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

class TownsFullTest : public QObject {
    Q_OBJECT

    static constexpr double radiusM = 750;

    static void addRealClips()
    {
        QTest::addColumn<QString>("path");
        const QStringList paths = testing::outsideClips() << testing::embeddedTownPath();
        for (const QString &path : paths)
            QTest::newRow(qPrintable(QFileInfo(path).fileName())) << path;
    }

    static osm::Box boundsOfGeoJson(const QJsonObject &feature, const osm::Projection &projection)
    {
        osm::Box bounds;
        for (const QJsonValue polygon : feature["geometry"]["coordinates"].toArray()) {
            for (const QJsonValue corner : polygon[0].toArray())
                bounds.add(projection.toLocal({corner[1].toDouble(), corner[0].toDouble()}));
        }
        return bounds;
    }

    /// The ids of the buildings that osmium finds, each with how far its middle is from the center.
    static QMap<QString, double> osmiumBuildings(const QString &path,
                                                 const osm::Projection &projection)
    {
        const QString sorted =
            testing::convert({"osmium", "sort", path, "-O", "-o", "output"}, "sorted.pbf");
        const QString json =
            testing::convert({"osmium", "export", sorted, "--geometry-types=polygon", "-a",
                              "type,id", "-O", "-o", "output"},
                             "exported.geojson");
        QMap<QString, double> buildings;
        const QJsonDocument document = QJsonDocument::fromJson(testing::readFile(json));
        for (const QJsonValue feature : document["features"].toArray()) {
            const QJsonValue tags = feature["properties"];
            if (tags["building"].toString("no") != "no") {
                buildings[tags["@type"].toString() + '/'
                          + QString::number(tags["@id"].toInteger())] =
                    osm::length(boundsOfGeoJson(feature.toObject(), projection).center());
            }
        }
        return buildings;
    }

private slots:
    void noStreetIsFlooded_data() { addRealClips(); }

    void noStreetIsFlooded()
    {
        QFETCH(QString, path);
        if (path.contains("lubbenau")) {
            QVERIFY(testing::refusalOf({path}).contains("marked as deleted"));
            return;
        }
        testing::CenteredClip clip = testing::readClip({path, {}, radiusM, 3000});
        QCOMPARE_GT(testing::buildingsOf(clip).size(), 30);
        // Where water is complete in the file, a street in it is the mapper's doing.
        const QString problems = testing::problemsOf(clip).join('\n');
        std::erase_if(clip.areas, [&](const osm::AreaFeature &feature) {
            return feature.tags["water"] != "sea"
                   && !problems.contains(feature.id.toString() + ' ');
        });
        const osm::Polygons water = testing::waterOf(clip);
        for (const auto &[id, tags, points, nodeIds] : clip.lines) {
            if (tags.isAnyOf("highway", {"residential", "tertiary", "secondary", "primary"})
                && !tags.has("bridge") && !tags.has("tunnel") && !tags.has("layer")) {
                QVERIFY2(!osm::contains(water, osm::mix(points[0], points[1], 0.5)),
                         qPrintable(id.toString()));
            }
        }
    }

    void monacosHarborHoldsWater()
    {
        const QString path = testing::outsideFile("monaco.osm.pbf");
        if (path.isEmpty())
            QSKIP("TOWNTOUR_TOWNS has no Monaco");
        const testing::CenteredClip clip = testing::readClip({path});
        QVERIFY(osm::contains(testing::waterOf(clip), clip.projection.toLocal({43.7355, 7.4255})));
    }

    void theBuildingsAreThoseOfOsmium_data() { addRealClips(); }

    void theBuildingsAreThoseOfOsmium()
    {
        QFETCH(QString, path);
        if (path.endsWith("json") || path.contains("lubbenau"))
            QSKIP("osmium reads no JSON and keeps what JOSM has deleted");
        const testing::CenteredClip clip = testing::readClip({path, {}, radiusM, radiusM});
        const QMap<QString, double> expected = osmiumBuildings(path, clip.projection);
        QSet<QString> read;
        for (const osm::AreaFeature &feature : clip.areas) {
            if (feature.tags.isSet("building"))
                read << feature.id.toString();
        }
        const QString problems = testing::problemsOf(clip).join('\n');
        int inCrop = 0;
        int differences = int((read - QSet(expected.keyBegin(), expected.keyEnd())).size());
        for (const auto &[id, distanceM] : expected.asKeyValueRange()) {
            if (distanceM > radiusM)
                continue;
            ++inCrop;
            differences += !read.contains(id);
            QVERIFY2(read.contains(id) || problems.contains(id + ' '), qPrintable(id));
        }
        qInfo("%d buildings, %d differences", inCrop, differences);
        QCOMPARE_GT(inCrop, 20);
        QCOMPARE_LE(differences, inCrop / 100);
    }

    void theEmbeddedTownIsTheSameInEachFormat_data()
    {
        QTest::addColumn<QString>("command");
        for (const char *name : {"town.osm", "town.osm.gz", "town.osm.bz2"})
            QTest::newRow(name) << "osmium cat input -o output";
        QTest::newRow("located.osm") << "osmium add-locations-to-ways input -o output";
        QTest::newRow("town.geojson") << "osmium export input -o output";
        QTest::newRow("town.gpkg") << "ogr2ogr -q output input";
        QTest::newRow("utm.gpkg") << "ogr2ogr -q -t_srs EPSG:25833 output input";
    }

    void theEmbeddedTownIsTheSameInEachFormat()
    {
        QFETCH(QString, command);
        const QString original = testing::embeddedTownPath();
        const testing::CenteredClip expected = testing::readClip({original, {}, radiusM, 3000});
        const QString path = testing::convert(
            command.split(' ').replaceInStrings("input", original), QTest::currentDataTag());
        const testing::CenteredClip clip =
            testing::readClip({path, expected.projection.center(), radiusM, 3000});
        QCOMPARE(testing::buildingsOf(clip, false), testing::buildingsOf(expected, false));
    }
};

TOWNTOUR_TEST(TownsFullTest)
#include "towns_full_test.moc"
