#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include "tests/support/tile_replies.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QProcess>
#include <csignal>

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

    static QStringList entriesOf(const QString &folder)
    {
        return QDir(scratchPath(folder))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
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
        const QJsonValue stream = testing::streamOf(scratchPath("film.mp4"), "video");
        QCOMPARE(stream["nb_frames"], QString::number(frames));
        QCOMPARE(stream["width"], 320);
        QCOMPARE(stream["r_frame_rate"], "6/1");
        QCOMPARE(stream["color_primaries"], "bt709");
    }

    void stoppingAFilmLeavesTheOldFile_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("closed terminal") << SIGHUP;
    }

    /// Through scripts/env, as ./run starts it, and to the whole group, as a terminal sends it.
    void stoppingAFilmLeavesTheOldFile()
    {
        QFETCH(int, number);
        const QString path = testing::writeFile("kept/old.mp4", "old");
        QProcess film;
        film.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession
                                      | QProcess::UnixProcessFlag::ResetSignalHandlers);
        // bash stands in for bubblewrap: it starts the command as its child, and dies of any
        // signal.
        const QString sandbox = "\"$@\" & printf '\\42child-pid\\42: %s,' $! >&8; wait $!";
        film.start("bash",
                   QStringList{"-c", ". \"$0\"; supervise \"$@\"",
                               testing::fixturePath("../../scripts/supervise.sh"), "bash", "-c",
                               sandbox, "sandbox", "--", testing::programPath("towntour"), "video",
                               "--draft", "--progress", "-o", path}
                       + m_town);
        QVERIFY(film.waitForReadyRead(120000));
        kill(-pid_t(film.processId()), number);
        QVERIFY(film.waitForFinished(60000));
        QCOMPARE(film.exitCode(), 1);
        QVERIFY(film.readAllStandardError().contains("Canceled"));
        QCOMPARE(testing::readFile(path), "old");
        QCOMPARE(entriesOf("kept"), QStringList{"old.mp4"});
    }

    void theNextRunClearsWhatAKilledOneLeft()
    {
        const QStringList quick{"--draft", "--tiles", "none"};
        QProcess film;
        film.start(testing::programPath("towntour"),
                   QStringList{"video", "--progress", "-o", scratchPath("killed/")} + quick
                       + m_town);
        QVERIFY(film.waitForReadyRead(120000));
        QCOMPARE(shoot("video", "killed/a.mp4", quick + QStringList{"--end", "0.1"}).exitCode, 0);
        QCOMPARE(entriesOf("killed").size(), 2); // the living run keeps its folder
        film.kill();
        QVERIFY(film.waitForFinished());
        QCOMPARE(shoot("video", "killed/a.mp4", quick + QStringList{"--end", "0.1"}).exitCode, 0);
        QCOMPARE(entriesOf("killed"), QStringList{"a.mp4"});
    }

    void anotherFilmsFramesDoNotStay()
    {
        const auto framesAfter = [&](const QStringList &options) {
            shoot("video", "reused/",
                  QStringList{"--draft", "--tiles", "none", "--fps", "1"} + options);
            return entriesOf("reused").filter("frame-0").size();
        };
        testing::writeFile("reused/frame-notes.png", "mine");
        QCOMPARE(framesAfter({"--duration", "5"}), 5);
        QCOMPARE(framesAfter({"--duration", "3"}), 3);
        QCOMPARE(framesAfter({"--duration", "9", "--end", "1"}), 1);
        QCOMPARE(framesAfter({"--duration", "9", "--start", "7"}), 3);
        QCOMPARE(testing::readFile(scratchPath("reused/frame-notes.png")), "mine");
    }

    void aMonitorChangesNothing()
    {
        const QStringList still{"--quality", "low", "--tiles", "none",
                                "--overlay", "all", "--at",    "drive:0.5"};
        QCOMPARE(shoot("snapshot", "plain.png", still).exitCode, 0);
        const Outcome desktop =
            shoot("snapshot", "desktop.png", still, {{"QT_VULKAN_LIB", DESKTOP_VULKAN}});
        QCOMPARE(desktop.exitCode, 0);
        QCOMPARE(QImage(scratchPath("desktop.png")), QImage(scratchPath("plain.png")));
        QCOMPARE(shoot("video", "desktop.mp4", {"--draft", "--end", "0.2"},
                       {{"QT_VULKAN_LIB", DESKTOP_VULKAN}})
                     .exitCode,
                 0);
    }

    void aChosenCardIsNamed()
    {
        QVERIFY(shoot("snapshot", "card.png", {"--draft", "--tiles", "none", "--gpu", "1"})
                    .errors.contains("Drawing with"));
    }

    void aServersLastZoomIsNotWaitedOut()
    {
        const testing::HttpServer server([](const testing::HttpServer::Request &request) {
            return testing::tileOf(request).zoom > 16 ? testing::HttpServer::Reply{404}
                                                      : testing::tileReply(request);
        });
        const QStringList street{"--ground",  "map", "--tiles", testing::tileTemplateOf(server),
                                 "--quality", "low", "--tour",  "drive",
                                 "--fps",     "0.5"};
        QCOMPARE(shoot("video", "shallow/", street + QStringList{"--end", "20"}).exitCode, 0);
        QMap<QByteArray, int> asked;
        for (const auto &request : server.requests())
            ++asked[request.target];
        QCOMPARE_LE(std::ranges::max(asked), 3);
        QCOMPARE(shoot("snapshot", "shallow.png", street + QStringList{"--at", "18"}).exitCode, 0);
        QCOMPARE(QImage(scratchPath("shallow.png")).convertToFormat(QImage::Format_RGB32),
                 frame("shallow", 9));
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
            {shoot("snapshot", "none.png", {"--gpu", "Voodoo"}), "\n  1. "},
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
#include "tests/support/media.h"
