#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonArray>

using testing::towntour;

/// Props, actors and the vehicle, as a user meets them.
class LivingTest : public QObject {
    Q_OBJECT

    QString m_town;

    QImage pictureWith(const QStringList &options) const
    {
        const QString path = testing::scratchPath("living.png");
        QFile::remove(path);
        towntour(QStringList{"snapshot", m_town, "--at", "drive:0.5", "--size", "480x270",
                             "--quality", "low", "--tiles", "none", "-o", path}
                 + options);
        return QImage(path);
    }

    static int vehiclePixels(const QImage &image)
    {
        int count = 0;
        for (int y = image.height() / 2 - 15; y < image.height() / 2 + 15; ++y) {
            for (int x = image.width() / 2 - 15; x < image.width() / 2 + 15; ++x)
                count += image.pixelColor(x, y).red() > 1.8 * image.pixelColor(x, y).blue();
        }
        return count;
    }

private slots:
    void initTestCase()
    {
        testing::OsmDocument town = testing::gridTown(5);
        town.node({10, 4}, {{"amenity", "bench"}});
        m_town = town.save("living.osm");
    }

    void inspectCountsEveryKindOfProp()
    {
        const QJsonObject props = towntour({"inspect"}).json()["props"].toObject();
        QCOMPARE_GE(props.size(), 30);
        for (const char *kind : {"bench", "bus_stop", "traffic_signal", "bicycle_parking",
                                 "waste_basket", "shop_sign", "driveway"})
            QVERIFY2(props[kind]["mapped"].toInt() > 5, kind);
        for (const char *kind : {"parked_car", "street_sign"})
            QVERIFY2(props[kind]["inferred"].toInt() > 50, kind);
        QCOMPARE(props["wind_turbine"].toObject(), (QJsonObject{{"mapped", 0}, {"inferred", 0}}));
    }

    void stateListsActorsOnlyWhenAskedAndWithLife()
    {
        const QStringList state{"state", m_town, "--at", "drive:0.5"};
        QVERIFY(!towntour(state).json().contains("actors"));
        const QJsonArray actors =
            towntour(state + QStringList{"--actors"}).json()["actors"].toArray();
        QCOMPARE_GT(actors.size(), 3);
        QCOMPARE(actors[0].toObject().keys(),
                 (QStringList{"heading_deg", "height_m", "id", "kind", "lat", "lon", "speed_mps"}));
        QCOMPARE(towntour(state + QStringList{"--actors", "--life", "0"}).json().value("actors"),
                 QJsonValue(QJsonArray()));
        QCOMPARE(towntour(state + QStringList{"--life", "2"}).exitCode, 2);
    }

    void theVehicleIsACarAnArrowOrNothing()
    {
        const QImage none = pictureWith({"--life", "0", "--vehicle", "none"});
        const QImage arrow = pictureWith({"--life", "0", "--vehicle", "arrow"});
        QCOMPARE_GT(vehiclePixels(pictureWith({"--life", "0"})), 40);
        QCOMPARE_LT(vehiclePixels(none) + vehiclePixels(arrow), 5);
        QVERIFY(arrow != none);
        QVERIFY(pictureWith({"--life", "1", "--vehicle", "none"}) != none);
    }
};

TOWNTOUR_TEST(LivingTest)
#include "living_test.moc"
