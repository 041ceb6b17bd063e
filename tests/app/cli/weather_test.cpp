#include "tests/support/files.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QImage>

using testing::towntour;

class WeatherTest : public QObject {
    Q_OBJECT

    QString m_town;

    static QStringList common()
    {
        return {"--tour", "drive", "--size", "160x90", "--tiles", "none"};
    }

    QImage pictureWith(const QStringList &options) const
    {
        const QString path = testing::scratchPath("weather.png");
        QFile::remove(path);
        towntour(QStringList{"snapshot", m_town, "--at", "5", "-o", path} + common() + options);
        return QImage(path);
    }

private slots:
    void initTestCase() { m_town = testing::gridTown(3).save("weather.osm"); }

    void clockTimeFollowsTheLongitudeAndTheSeason()
    {
        const auto sunAt = [](const QString &time) {
            return towntour({"state", "--time", time}).json()["sun"].toObject();
        };
        // In Berlin the sun culminates at 13:08 on the longest day, and at 11:50 in early November.
        COMPARE_NEAR(sunAt("2026-06-21T13:08+02:00")["azimuth_deg"].toDouble(), 180, 0.4);
        COMPARE_NEAR(sunAt("2026-11-03T10:50Z")["azimuth_deg"].toDouble(), 180, 0.3);
        const QJsonObject solar = sunAt("2026-06-21T12:00");
        COMPARE_NEAR(solar["azimuth_deg"].toDouble(), 180, 1e-6);
        COMPARE_NEAR(solar["elevation_deg"].toDouble(), 60.9, 0.1);
        for (const char *bad :
             {"2026-06-21T12:00+25:00", "2026-06-21+02:00", "2026-06-21T12:00 CEST"})
            QCOMPARE(towntour({"state", "--time", bad}).exitCode, 2);
    }

    void eachWeatherHasItsOwnPicture()
    {
        QList<QImage> pictures;
        for (const char *weather : {"clear", "cloudy", "overcast", "fog", "rain", "snow"}) {
            const QImage picture = pictureWith({"--quality", "low", "--weather", weather});
            QVERIFY2(!picture.isNull() && !pictures.contains(picture), weather);
            pictures += picture;
        }
        QCOMPARE(towntour({"state", "--weather", "hail"}).exitCode, 2);
    }

    void aFilmsFrameIsTheSnapshotOfItsTime()
    {
        const QString folder = testing::scratchPath("sampled") + '/';
        QCOMPARE(towntour(QStringList{"video", m_town, "--quality", "film", "--fps", "10",
                                      "--start", "4.9", "--end", "5.1", "-o", folder}
                          + common())
                     .exitCode,
                 0);
        const QStringList frames = QDir(folder).entryList({"*.png"});
        QCOMPARE(frames.size(), 2);
        const QImage snapshot = pictureWith({"--quality", "film", "--fps", "10"});
        QCOMPARE(QImage(folder + frames[1]), snapshot);
        QVERIFY(pictureWith({"--quality", "film", "--fps", "240"}) != snapshot);
    }
};

TOWNTOUR_TEST(WeatherTest)
#include "weather_test.moc"
#include <QDir>
