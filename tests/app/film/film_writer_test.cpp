#include "app/export/film/film_writer.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>

class FilmWriterTest : public QObject {
    Q_OBJECT

    static constexpr QSize size{64, 48};

    static QImage frameOf(QRgb color)
    {
        QImage frame(size, QImage::Format_RGB32);
        frame.fill(color);
        return frame;
    }

    static void film(const QString &output, const app::FilmFormat &format,
                     const QList<QRgb> &colors)
    {
        const auto writer = app::FilmWriter::open(output, format);
        for (const QRgb color : colors)
            writer->write(frameOf(color));
        writer->finish();
    }

    static QByteArray outputOf(const QString &program, const QString &options,
                               const QStringList &more)
    {
        QProcess process;
        process.start(program, options.split(' ') + more);
        process.waitForFinished();
        return process.readAllStandardOutput();
    }

    static QStringList entriesOf(const QString &folder)
    {
        return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private slots:
    void aVideoHasItsFramesRateAndColors_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("codec");
        QTest::addColumn<bool>("isDraft");
        QTest::newRow("MP4") << "-y file:%03d $(é).MP4" << "h264" << false;
        QTest::newRow("WebM draft") << "tour.webm" << "vp9" << true;
    }

    void aVideoHasItsFramesRateAndColors()
    {
        QFETCH(QString, name);
        QFETCH(QString, codec);
        QFETCH(bool, isDraft);
        const QString path = testing::writeFile(codec + '/' + name, "earlier");
        film(path, {size, 12.5, 0, isDraft}, QList<QRgb>(20, qRgb(255, 0, 0)));
        QCOMPARE(entriesOf(testing::scratchPath(codec)), QStringList{name});

        const auto probe = QJsonDocument::fromJson(
            outputOf("ffprobe", "-of json -count_frames -show_streams -show_format", {path}));
        const QJsonValue stream = probe["streams"][0];
        QCOMPARE(stream["codec_name"].toString(), codec);
        QCOMPARE(stream["nb_read_frames"].toString(), "20");
        QCOMPARE(QSize(stream["width"].toInt(), stream["height"].toInt()), size);
        QCOMPARE(stream["r_frame_rate"].toString(), "25/2");
        QCOMPARE(stream["pix_fmt"].toString(), "yuv420p");
        QCOMPARE(stream["color_range"].toString(), "tv");
        for (const char *tag : {"color_space", "color_transfer", "color_primaries"})
            QCOMPARE(stream[tag].toString(), "bt709");
        QVERIFY(probe.toJson().contains("© OpenStreetMap contributors"));

        // Pure red has a luma of 63 in BT.709, and of 81 in BT.601.
        const QByteArray planes = outputOf("ffmpeg", "-i", {path, "-f", "rawvideo", "-"});
        QVERIFY(!planes.isEmpty());
        COMPARE_NEAR(quint8(planes[0]), 63, 2);
    }

    void anMp4StartsFast()
    {
        film(testing::scratchPath("fast.mp4"), {size}, {0xff000000});
        const QByteArray bytes = testing::readFile(testing::scratchPath("fast.mp4"));
        QCOMPARE_GT(bytes.indexOf("moov"), 0);
        QCOMPARE_LT(bytes.indexOf("moov"), bytes.indexOf("mdat"));
    }

    void twoSpansShareAFolderOfPngs()
    {
        const QString folder = testing::scratchPath("spans/frames");
        const auto second = app::FilmWriter::open(folder + '/', {size, 30, 2});
        second->write(frameOf(0xff000003));
        film(folder, {size, 30, 0}, {0xff000001, 0xff000002});
        second->finish();
        const QStringList names{"frame-000000.png", "frame-000001.png", "frame-000002.png"};
        QCOMPARE(entriesOf(folder), names);
        for (int i = 0; i < 3; ++i)
            QCOMPARE(QImage(folder + '/' + names[i]), frameOf(0xff000001 + i));
    }

    void anAbandonedFilmLeavesNothing()
    {
        const QString video = testing::writeFile("abandoned/tour.mp4", "earlier");
        const QString frame = testing::writeFile("abandoned/frame-000000.png", "earlier");
        const QString folder = testing::scratchPath("abandoned");
        for (const QString &output : QStringList{video, folder, folder + "/new/frames/"}) {
            const auto writer = app::FilmWriter::open(output, {size});
            for (int i = 0; i < 20; ++i)
                writer->write(frameOf(0xff102030));
        }
        QCOMPARE(entriesOf(folder), (QStringList{"frame-000000.png", "tour.mp4"}));
        QCOMPARE(testing::readFile(video), "earlier");
        QCOMPARE(testing::readFile(frame), "earlier");
    }
};

TOWNTOUR_TEST(FilmWriterTest)
#include "film_writer_test.moc"
