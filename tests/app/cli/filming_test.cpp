#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QProcess>

using testing::Outcome;
using testing::scratchPath;

class FilmingTest : public QObject {
    Q_OBJECT

    QStringList m_town;

    Outcome shoot(const QString &command, const QString &output, const QStringList &more,
                  const QMap<QString, QString> &environment = {})
    {
        return testing::towntour(QStringList{command, "-o", scratchPath(output)} + m_town + more,
                                 environment);
    }

    static QImage frame(const QString &folder, int number)
    {
        return QImage(scratchPath(folder + QString::asprintf("/frame-%06d.png", number)))
            .convertToFormat(QImage::Format_RGB32);
    }

private slots:
    void initTestCase()
    {
        testing::OsmDocument town = testing::gridTown(3);
        town.box({{100, -200}, {400, 200}}, {{"natural", "water"}});
        town.box({{-160, -100}, {-100, 100}}, {{"natural", "wood"}});
        m_town = {town.save("lakeside.osm"), "--radius", "200", "--size", "320x180"};
    }

    void aFrameIsTheSameHoweverItIsReached()
    {
        const QStringList film{"--duration", "8",
                               "--fps",      "1",
                               "--overlay",  "all",
                               "--title",    "<b>Lake</b>",
                               "--time",     "2026-06-21T17:00",
                               "--time-end", "2026-06-21T23:00"};
        const Outcome whole = shoot("video", "whole/", film);
        QVERIFY2(whole.exitCode == 0, qPrintable(whole.errors));
        QCOMPARE(shoot("video", "halves/", film + QStringList{"--end", "3.5"}).exitCode, 0);
        QCOMPARE(shoot("video", "halves/", film + QStringList{"--start", "3.5"}).exitCode, 0);
        QCOMPARE(QDir(scratchPath("halves")).entryList(QDir::Files).size(), 8);
        for (int number = 0; number < 8; ++number) {
            QCOMPARE(frame("whole", number).size(), QSize(320, 180));
            QCOMPARE(frame("halves", number), frame("whole", number));
        }
        QVERIFY(frame("whole", 1) != frame("whole", 2));

        const Outcome still = shoot("snapshot", "still.png", film + QStringList{"--at", "1"});
        QCOMPARE(still.errors, "");
        QCOMPARE(QImage(scratchPath("still.png")).convertToFormat(QImage::Format_RGB32),
                 frame("whole", 1));
        const QJsonValue tiles = still.json()["tiles"];
        QCOMPARE_GT(tiles["visible"].toInt(), 0);
        QCOMPARE_GE(tiles["loaded"].toInt(), tiles["visible"].toInt());
        QCOMPARE(tiles["failed"], 0);
    }

    void aFilmHasTheFramesAskedFor()
    {
        const Outcome outcome = shoot("video", "film.mp4",
                                      {"--start", "descend:0", "--end", "descend:0.25", "--fps",
                                       "6", "--quality", "low", "--tiles", "none", "--progress"});
        QCOMPARE(outcome.exitCode, 0);
        const int frames = outcome.jsonLines().last()["frames"].toInt();
        COMPARE_NEAR(frames, 12, 1);
        const QJsonValue stream = testing::runProgram("ffprobe", {"-of", "json", "-show_streams",
                                                                  scratchPath("film.mp4")})
                                      .json()["streams"]
                                      .toArray()
                                      .first();
        QCOMPARE(stream["nb_frames"], QString::number(frames));
        QCOMPARE(stream["width"], 320);
        QCOMPARE(stream["r_frame_rate"], "6/1");
        QCOMPARE(stream["color_primaries"], "bt709");
    }

    void stoppingAFilmLeavesTheOldFile()
    {
        const QString path = testing::writeFile("kept/old.mp4", "old");
        QProcess film;
        film.start(testing::programPath("towntour"),
                   QStringList{"video", "--draft", "--progress", "-o", path} + m_town);
        QVERIFY(film.waitForReadyRead(120000));
        film.terminate();
        QVERIFY(film.waitForFinished(60000));
        QCOMPARE(film.exitCode(), 1);
        QCOMPARE(testing::readFile(path), "old");
        QCOMPARE(QDir(scratchPath("kept")).entryList(QDir::Files | QDir::Hidden),
                 QStringList{"old.mp4"});
    }

    void failuresExitWithOneAndWriteNothing()
    {
        const testing::HttpServer refusing(
            [](const auto &) { return testing::HttpServer::Reply{403}; });
        const std::pair<Outcome, QString> failures[]{
            {shoot("snapshot", "none.png", {"--tiles", refusing.origin() + "/{z}/{x}/{y}.png"}),
             "403"},
            {shoot("snapshot", "none.png", {"--tile-server-command", "false"}), "tile server"},
            {shoot("snapshot", "none.png", {}, {{"VK_DRIVER_FILES", "none"}}), "graphics driver"},
            {shoot("snapshot", "absent/none.png", {}), "absent"},
        };
        for (const auto &[outcome, cause] : failures) {
            QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
            QCOMPARE(outcome.exitCode, 1);
        }
        QVERIFY(!QFileInfo::exists(scratchPath("none.png")));
    }
};

TOWNTOUR_TEST(FilmingTest)
#include "filming_test.moc"
