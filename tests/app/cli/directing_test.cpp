#include "tests/support/files.h"
#include "tests/support/media.h"
#include "tests/support/osm_document.h"
#include "tests/support/program.h"
#include "tests/support/test.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTcpServer>

class DirectingTest : public QObject {
    Q_OBJECT

    static QString tourOf(const QString &keys)
    {
        return testing::writeFile(
            "film.tour.json",
            (R"({"format": 2, "town": "ansby.osm", "radius": 250, "life": 0, "labels": false, )"
             + keys + '}')
                .toUtf8());
    }

    static testing::Outcome run(const QStringList &arguments)
    {
        return testing::towntour(
            arguments + QStringList{"--size", "320x180", "--quality", "low", "--tiles", "none"});
    }

    static QImage picture(const QString &tour, const QString &time)
    {
        const QString path = testing::scratchPath("frame.png");
        return run({"snapshot", tour, "--at", time, "-o", path}).exitCode == 0 ? QImage(path)
                                                                               : QImage();
    }

private slots:
    void initTestCase() { testing::cathedralTown().save("ansby.osm"); }

    void shotsAreReported()
    {
        const QString tour = tourOf(
            R"("shots": [{"kind": "card", "seconds": 2}, {"kind": "flight", "seconds": 3}, {"kind": "drive", "seconds": 4}])");
        const QJsonArray shots = testing::towntour({"inspect", tour}).json()["shots"].toArray();
        QCOMPARE(shots.size(), 3);
        QVERIFY(shots[1]["kind"] == "flight" && shots[1]["start_s"] == 2
                && shots[1]["duration_s"] == 3);

        QStringList seen;
        for (const QJsonObject &state :
             testing::towntour({"state", tour, "--every", "3"}).jsonLines())
            seen += state["tour_phase"].toString() + QString::number(state["shot"].toInt());
        QCOMPARE(seen, QStringList({"circle0", "descend1", "drive2"}));

        QCOMPARE(testing::towntour({"state", tour, "--tour", "orbit"}).json()["duration_s"], 90);
        QCOMPARE(testing::towntour({"state", tour, "--fit", "30"}).json()["duration_s"], 30);
        QCOMPARE(testing::towntour({"state", tour, "--fit", "30", "--duration", "9"}).exitCode, 2);
    }

    void wordsAndALogoAreDrawnWhereTheyBelong()
    {
        const QString shot = R"("shots": [{"kind": "orbit", "caption": "%1"}])";
        const QImage plain = picture(tourOf(shot.arg("")), "1");
        const auto whiteIn = [](const QImage &image, QRect part) {
            int count = 0;
            for (int i = 0; i < part.width() * part.height(); ++i)
                count +=
                    qGray(image.pixel(part.x() + i % part.width(), part.y() + i / part.width()))
                    > 248;
            return count;
        };
        const QRect lowLeft(0, 140, 160, 30);
        const QRect lowRight(160, 140, 160, 30);

        testing::writeLogo("logo #1.svg");
        const QImage latin = picture(
            tourOf(shot.arg("<i>HHHHHH") + QString(R"(, "logo": "%1")").arg("logo #1.svg")), "1");
        QCOMPARE_GT(whiteIn(latin, lowLeft), whiteIn(plain, lowLeft) + 30);
        QCOMPARE(latin.pixelColor(290, 18), QColor(Qt::red));
        QCOMPARE(latin.pixel(100, 40), plain.pixel(100, 40));

        const QImage hebrew = picture(tourOf(shot.arg("ברוכים הבאים")), "1");
        QCOMPARE_GT(whiteIn(hebrew, lowRight), whiteIn(hebrew, lowLeft) + 10);
    }

    void aDissolveMixesTwoMovingShotsInAnySpan()
    {
        const QString shots =
            R"("shots": [{"kind": "orbit", "seconds": %1, "from_deg": 0}, {"kind": "drive", "seconds": 4, "transition": "%2"}])";
        const QImage outgoing = picture(tourOf(shots.arg("4", "cut")), "2.4");
        const QImage incoming = picture(tourOf(shots.arg("2", "cut")), "2.4");
        const QString tour = tourOf(shots.arg("2", "dissolve"));
        const QImage mixed = picture(tour, "2.4");
        for (const QPoint pixel : {QPoint(30, 10), QPoint(160, 90), QPoint(250, 150)})
            COMPARE_NEAR(qGray(mixed.pixel(pixel)),
                         (qGray(outgoing.pixel(pixel)) + qGray(incoming.pixel(pixel))) / 2.0, 3);

        QCOMPARE(run({"video", tour, "--fps", "5", "--start", "1.8", "--end", "3", "-o",
                      testing::scratchPath("mix/")})
                     .exitCode,
                 0);
        const QImage filmed(testing::scratchPath("mix/frame-000012.png"));
        QCOMPARE(filmed.size(), mixed.size());
        int differing = 0;
        for (int i = 0; i < mixed.width() * mixed.height(); ++i) {
            const QPoint pixel(i % mixed.width(), i / mixed.width());
            differing += std::abs(qGray(filmed.pixel(pixel)) - qGray(mixed.pixel(pixel))) > 1;
        }
        QCOMPARE_LT(differing, 100); // an edge may round the other way
    }

    void musicIsRepeatedFadedAndJoinedAgain()
    {
        testing::writeTone("-i a;b's [1]:%d.mp3", 3);
        const QString tour = tourOf("\"music\": \"-i a;b's [1]:%d.mp3\", "
                                    R"("fps": 2, "shots": [{"kind": "orbit", "seconds": 12}])");
        const auto render = [&](const QString &name, const QStringList &span = {}) {
            QString path = testing::scratchPath(name);
            const testing::Outcome outcome = run(QStringList{"video", tour, "-o", path} + span);
            return outcome.exitCode == 0 ? path : outcome.errors;
        };
        const auto checkSound = [](const QString &film) {
            COMPARE_NEAR(testing::secondsOf(film), 12, 0.03);
            QCOMPARE(testing::streamOf(film, "audio")["channels"], 2);
            const double full = testing::loudnessAt(film, 1);
            QCOMPARE_GT(full, 0.3);
            COMPARE_NEAR(testing::loudnessAt(film, 7.5), full, 0.03);
            COMPARE_NEAR(testing::loudnessAt(film, 10.5), full / 2, 0.03);
            QCOMPARE_LT(testing::loudnessAt(film, 11.85), 0.03);
        };
        checkSound(render("whole.webm"));

        const QString first = render("piece-0.mp4", {"--end", "6"});
        COMPARE_NEAR(testing::loudnessAt(first, 5.8), testing::loudnessAt(first, 1), 0.03);
        render("piece-6.mp4", {"--start", "6"});
        const QString joined = testing::scratchPath("joined.mp4");
        testing::runProgram(
            "ffmpeg",
            {"-f", "concat", "-i",
             testing::writeFile("pieces.txt", "file piece-0.mp4\nfile piece-6.mp4\n"), "-i",
             render("music.m4a"), "-map", "0:v", "-map", "1:a", "-c", "copy", joined});
        checkSound(joined);
        QCOMPARE(testing::streamOf(joined, "video")["nb_frames"], "24");
    }

    void whatIsMissingIsNamedBeforeRendering_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("cause");
        testing::writeFile("text.png", "no picture");
        testing::writeFile("text.mp3", "no sound");
        QTest::newRow("no logo") << R"("logo": "gone.png")" << "gone.png";
        QTest::newRow("bad logo") << R"("logo": "text.png")" << "text.png";
        QTest::newRow("no music") << R"("music": "gone.mp3")" << "gone.mp3";
        QTest::newRow("bad music") << R"("music": "text.mp3")" << "text.mp3";
        QTest::newRow("no sight") << R"("shots": [{"kind": "orbit", "around": "way/4711"}])"
                                  << "way/4711";
    }

    void whatIsMissingIsNamedBeforeRendering()
    {
        QFETCH(QString, keys);
        QFETCH(QString, cause);
        const testing::Outcome outcome =
            run({"video", tourOf(keys), "--progress", "-o", testing::scratchPath("never.mp4")});
        QCOMPARE(outcome.exitCode, 1);
        QVERIFY2(outcome.errors.contains(cause), qPrintable(outcome.errors));
        QVERIFY(outcome.output.isEmpty() && !QFileInfo::exists(testing::scratchPath("never.mp4")));
    }

    void musicFollowsNoLinkAndIsNeverWrittenOver()
    {
        QTcpServer server;
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const QString list =
            testing::writeFile("list.m3u8", QString("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXTINF:1,"
                                                    "\nhttp://127.0.0.1:%1/a.mp3\n#EXT-X-ENDLIST\n")
                                                .arg(server.serverPort())
                                                .toUtf8());
        QCOMPARE(run({"video", tourOf(R"("fps": 1)"), "--music", list, "-o",
                      testing::scratchPath("never.mp4")})
                     .exitCode,
                 1);
        QVERIFY(!server.waitForNewConnection(0));

        const QString song = testing::writeTone("song.wav", 1);
        QCOMPARE(run({"video", tourOf(R"("music": "song.wav")"), "-o", song}).exitCode, 2);
    }
};

TOWNTOUR_TEST(DirectingTest)
#include "directing_test.moc"
