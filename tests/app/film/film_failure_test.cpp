#include "app/export/film/film_writer.h"
#include "app/export/film/interrupt.h"
#include "osm/base/error.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QDir>
#include <csignal>

#include <sys/resource.h>
#include <unistd.h>

class FilmFailureTest : public QObject {
    Q_OBJECT

    const QByteArray m_path = qgetenv("PATH");
    const QString m_output = testing::scratchPath("out/tour.mp4");
    static constexpr QSize size{320, 240};

    void fakeFfmpeg(const QByteArray &script, const QByteArray &encoders = "libx264") const
    {
        QFile::setPermissions(
            testing::writeFile("bin/ffmpeg", "#!/bin/sh\n[ \"$2\" != -encoders ] || exec echo ' "
                                                 + encoders + " '\n" + script),
            QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        qputenv("PATH", testing::scratchPath("bin").toUtf8() + ':' + m_path);
    }

    static QImage frame()
    {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        return image;
    }

    static QString failureOf(const QString &output, const app::FilmFormat &format = {size},
                             int frames = 10)
    {
        return testing::errorOf([&] {
            const auto writer = app::FilmWriter::open(output, format);
            for (int i = 0; i < frames; ++i)
                writer->write(frame());
            writer->finish();
        });
    }

private slots:
    void init()
    {
        testing::writeFile("out/tour.mp4", "earlier");
        app::catchInterrupts();
    }

    void cleanup()
    {
        qputenv("PATH", m_path);
        QCOMPARE(testing::readFile(m_output), "earlier");
        QCOMPARE(QFileInfo(m_output).dir().entryList(QDir::AllEntries | QDir::Hidden
                                                     | QDir::NoDotAndDotDot),
                 QStringList{"tour.mp4"});
    }

    void badRequestsAreRefused()
    {
        QVERIFY(failureOf(m_output, {QSize(321, 240)}).contains("321x240"));
        QVERIFY(failureOf(m_output, {QSize(64, 64)}).contains("size"));
        QVERIFY(failureOf(m_output, {size, 0}).contains("frame rate"));
        QVERIFY(failureOf(m_output, {size}, 0).contains("no frames"));
        QVERIFY(failureOf(m_output + ".avi").contains(".webm"));
        QVERIFY(failureOf(m_output + "/inside.mp4").contains("Cannot write"));
    }

    void aMissingFfmpegIsNamed()
    {
        qputenv("PATH", testing::scratchPath("empty").toUtf8());
        QVERIFY(failureOf(m_output).contains("needs ffmpeg"));
    }

    void withoutX264AnotherEncoderIsUsed()
    {
        fakeFfmpeg(
            R"(case "$*" in *libopenh264*) exit 1;; *lavfi*) exit 0;; esac; cat >/dev/null; echo "$*" >film.mp4)",
            "libopenh264 h264_nvenc");
        const QString output = testing::scratchPath("other.mp4");
        QCOMPARE(failureOf(output), "");
        QVERIFY(testing::readFile(output).contains("-c:v h264_nvenc -b:v"));
    }

    void aCardsEncoderComesFirstIfTheCardDrawsAndItWorks()
    {
        const QString output = testing::scratchPath("card.mp4");
        const auto argumentsWith = [&](const char *probeStatus, bool isDrawnByCard) {
            fakeFfmpeg(QByteArray(R"(case "$*" in *lavfi*) exit )") + probeStatus
                           + R"(;; esac; cat >/dev/null; echo "$*" >film.mp4)",
                       "libx264 h264_nvenc");
            const QString failure =
                failureOf(output, {.size = size, .isDrawnByCard = isDrawnByCard});
            return failure.isEmpty() ? QString(testing::readFile(output)) : failure;
        };
        QVERIFY(argumentsWith("0", true).contains("-c:v h264_nvenc"));
        QVERIFY(argumentsWith("1", true).contains("-c:v libx264"));
        QVERIFY(argumentsWith("0", false).contains("-c:v libx264"));
    }

    void withoutH264TheUserLearnsInTimeThatWebmWorks()
    {
        fakeFfmpeg("exit 1", "libvpx-vp9");
        QVERIFY(testing::errorOf([&] {
                    app::FilmWriter::open(m_output, {size});
                }).contains("WebM works"));
    }

    void aFailingFfmpegIsNamed_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        QTest::newRow("at once") << "echo 'Unknown encoder' >&2; exit 8" << "Unknown encoder";
        QTest::newRow("killed") << "head -c 400000 >film.mp4; kill -9 $$" << "killed";
        QTest::newRow("content too soon") << "head -c 400000 >film.mp4" << "ended early";
        QTest::newRow("at the end")
            << "cat >film.mp4; echo 'No space left' >&2; exit 1" << "No space left";
        QTest::newRow("writes nothing") << "cat >/dev/null" << "ended early";
    }

    void aFailingFfmpegIsNamed()
    {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        fakeFfmpeg(script.toUtf8());
        const QString message = failureOf(m_output);
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void aFileThatCannotGrowIsNamed()
    {
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{100, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &tiny);
        const QStringList messages{failureOf(m_output),
                                   failureOf(testing::scratchPath("out/frames/"))};
        setrlimit(RLIMIT_FSIZE, &usual);
        for (const QString &message : messages)
            QVERIFY2(message.contains("File too large"), qPrintable(message));
    }

    void anInterruptCancelsEvenIfFfmpegHangs_data()
    {
        QTest::addColumn<int>("number");
        QTest::newRow("Ctrl-C") << SIGINT;
        QTest::newRow("terminate") << SIGTERM;
        QTest::newRow("closed terminal") << SIGHUP;
    }

    void anInterruptCancelsEvenIfFfmpegHangs()
    {
        QFETCH(int, number);
        const QString idFile = testing::writeFile("ffmpeg.pid", "");
        fakeFfmpeg("echo $$ >'" + idFile.toUtf8() + "'; exec sleep 60");
        const auto writer = app::FilmWriter::open(m_output, {size});
        writer->write(frame());
        writer->write(frame());
        QTRY_VERIFY(testing::readFile(idFile).endsWith('\n'));
        const pid_t ffmpeg = testing::readFile(idFile).toInt();
        QCOMPARE(getpgid(ffmpeg), ffmpeg); // so that the terminal's Ctrl-C does not reach it

        QVERIFY(!app::wasInterrupted());
        std::raise(number);
        QVERIFY(app::wasInterrupted());
        QVERIFY_THROWS_EXCEPTION(osm::Canceled, writer->finish());
        QCOMPARE(getpgid(ffmpeg), -1);
    }
};

TOWNTOUR_TEST(FilmFailureTest)
#include "film_failure_test.moc"
