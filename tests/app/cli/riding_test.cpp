#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/program.h"
#include "tests/support/rides.h"
#include "tests/support/test.h"
#include <QDir>
#include <QImage>
#include <QJsonArray>

class RidingTest : public QObject {
    Q_OBJECT

    using Ride = testing::RideDocument;

    static Ride ride()
    {
        return Ride()
            .ride({{-120, -120}, {120, -120}, {120, 120}, {-120, 120}, {-120, 0}, {60, 0}}, 5)
            .shape([](tour::Fix &fix, osm::Vec2 point) { fix.elevationM = 80 + point.y / 10; });
    }

    static QImage picture(const QStringList &arguments)
    {
        const QString path = testing::scratchPath("ride.png");
        const testing::Outcome outcome =
            testing::towntour(QStringList{"snapshot"} + arguments
                              + QStringList{"--camera", "follow", "--size", "480x270", "--quality",
                                            "low", "--tiles", "none", "--life", "0", "-o", path});
        return outcome.exitCode == 0 && !outcome.errors.contains("qml") ? QImage(path) : QImage();
    }

    /// Those that are about this color.
    static QList<QPoint> pixelsOf(const QImage &image, QRgb color)
    {
        QList<QPoint> pixels;
        for (int i = 0; i < image.width() * image.height(); ++i) {
            const QPoint pixel(i % image.width(), i / image.width());
            const QRgb own = image.pixel(pixel);
            if (std::abs(qRed(own) - qRed(color)) + std::abs(qGreen(own) - qGreen(color))
                    + std::abs(qBlue(own) - qBlue(color))
                < 50)
                pixels += pixel;
        }
        return pixels;
    }

private slots:
    void aTrackAloneIsBareUntilItsMapIsKept()
    {
        const QString track = ride().save("ride.gpx");
        const testing::Outcome bare = testing::towntour({"inspect", track});
        QVERIFY(bare.errors.contains("bare ground")
                && bare.json()["buildings"].toArray().isEmpty());
        COMPARE_NEAR(bare.json().value("route")["distance_m"].toDouble(), 1020, 10);
        COMPARE_NEAR(bare.json().value("route")["climb_m"].toDouble(), 24, 1);

        const testing::HttpServer server([](const auto &) {
            return testing::HttpServer::Reply{200, testing::gridTown(6).toXml()};
        });
        const QString kept = qEnvironmentVariable("XDG_DATA_HOME")
                             + "/towntour/towntour/towns/ansby_59.6000_17.7000_750m.osm";
        QCOMPARE(testing::towntour({"download", track, "--overpass", server.origin(), "-o", track})
                     .exitCode,
                 2);
        QCOMPARE(testing::towntour({"download", track, "--overpass", server.origin(), "-o", kept})
                     .json()["file"],
                 kept);
        QCOMPARE(server.requests().size(), 1);
        const testing::Outcome mapped = testing::towntour({"inspect", track});
        QVERIFY(mapped.errors.contains(kept)
                && !mapped.json().value("route")["ways"].toArray().isEmpty());
        QVERIFY(QFile::remove(kept));
    }

    void theTrailGrowsAndTheFiguresFollowTheirOptions()
    {
        constexpr QRgb trail = 0xff5a14;
        const QString track = ride().save("ride.gpx");
        const qsizetype before = pixelsOf(picture({track, "--at", "0"}), trail).size();
        QCOMPARE_GT(pixelsOf(picture({track, "--at", "circle:0.9"}), trail).size(), before + 150);
        const QStringList midway{track, "--at", "drive:0.5", "--overlay", "ride"};
        const QImage metric = picture(midway + QStringList{"--units", "metric"});
        const QImage imperial = picture(midway + QStringList{"--units", "imperial"});
        QCOMPARE(metric.size(), QSize(480, 270));
        QCOMPARE(metric.copy(0, 0, 480, 150), imperial.copy(0, 0, 480, 150));
        QCOMPARE_NE(metric, imperial);
        QCOMPARE_GT(
            pixelsOf(picture({track, "--at", "circle:0.9", "--trail", "gradient"}), 0x2b6cff)
                .size(),
            30);
    }

    void aPhotoIsShownUprightAsTheRiderPasses()
    {
        constexpr int turnedRight = 6;
        const QString photo = testing::writePhoto(
            "photos/a #1%.jpg", {.place = ride().placeOf({-115, 120}), .orientation = turnedRight});
        const QStringList film{ride().save("ride.gpx"), "--photos", QFileInfo(photo).path(),
                               "--camera", "follow"};
        const double atM = testing::towntour(QStringList("inspect") + film)
                               .json()["photos"][0]["route_progress_m"]
                               .toDouble();
        const QList<QJsonObject> states =
            testing::towntour(QStringList{"state", "--every", "0.5"} + film).jsonLines();
        const auto passing = std::ranges::find_if(states, [&](const QJsonObject &state) {
            return state["route_progress_m"].toDouble() >= atM;
        });
        QVERIFY(passing != states.end());
        const QImage image =
            picture(film.first(3) << "--at" << QString::number((*passing)["time_s"].toDouble()));
        const QList<QPoint> left = pixelsOf(image, 0xff00ff);
        QCOMPARE_GT(left.size(), 3000);
        QCOMPARE_LE(left.last().y(), pixelsOf(image, 0x00ffff).value(0).y());
        QVERIFY(pixelsOf(picture(film.first(3) << "--at" << "drive:0"), 0xff00ff).isEmpty());
    }

    void badValuesAreUsageErrors()
    {
        for (const QStringList &bad : {QStringList{"--trim", "900,100"},
                                       {"--photo-shift", "2"},
                                       {"--units", "nautical"},
                                       {"--route", "scenic", "--route", "a.gpx"}})
            QCOMPARE(testing::towntour(QStringList("state") + bad).exitCode, 2);
    }
};

TOWNTOUR_TEST(RidingTest)
#include "riding_test.moc"
