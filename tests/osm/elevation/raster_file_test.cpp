#include "tests/osm/elevation/made_up_land.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

#include <QDataStream>
#include <QImage>
#include <cpl_vsi.h>

class RasterFileTest : public QObject {
    Q_OBJECT

    const osm::Projection m_town{{46.5, 8.5}};

    /// Rises by a meter for each of its 1,200 steps east.
    static QByteArray srtmSquare(int westM = 0)
    {
        QByteArray row;
        QDataStream stream(&row, QIODevice::WriteOnly);
        for (int x = 0; x <= 1200; ++x)
            stream << qint16(westM + x);
        return row.repeated(1201);
    }

    static QString zip(const QString &name, const QMap<QString, QByteArray> &files)
    {
        const QString archive = testing::scratchPath("archive.zip");
        for (const auto &[entry, content] : files.asKeyValueRange()) {
            VSILFILE *file = VSIFOpenL(qUtf8Printable("/vsizip/" + archive + '/' + entry), "wb");
            VSIFWriteL(content.data(), 1, content.size(), file);
            VSIFCloseL(file);
        }
        QFile::rename(archive, testing::scratchPath(name));
        return testing::scratchPath(name);
    }

private slots:
    void srtmOpensHoweverItIsPacked_data()
    {
        QTest::addColumn<QString>("path");
        const QByteArray square = srtmSquare();
        QTest::newRow("plain") << testing::writeFile("N46E008.hgt", square);
        QTest::newRow("upper case") << testing::writeFile("Höhen/N46E008.HGT", square);
        QTest::newRow("zipped") << zip("N46E008.hgt.zip", {{"N46E008.hgt", square}});
        QTest::newRow("second download") << zip("N46E008.hgt (1).zip", {{"N46E008.hgt", square}});
        QTest::newRow("any name") << zip("höjd", {{"a/N46E008.hgt", square},
                                                  {"README.txt", "Hello"},
                                                  {"__MACOSX/a/._N46E008.hgt", "x"}});
        QTest::newRow("many squares")
            << zip("L32.zip", {{"N46E007.hgt", srtmSquare(-1200)}, {"N46E008.hgt", square}});
    }

    void srtmOpensHoweverItIsPacked()
    {
        QFETCH(QString, path);
        const auto land = testing::loadLand(path, m_town, 750).elevation;
        COMPARE_NEAR(land->heightAt({}), 600, 0.01);
        COMPARE_NEAR(land->heightAt(m_town.toLocal({46.5, 8.6})), 720, 0.05);
    }

    void srtmIsCredited()
    {
        QCOMPARE(
            testing::loadLand(testing::writeFile("N46E008.hgt", srtmSquare()), m_town, 750).credit,
            "Terrain: NASA SRTM");
    }

    void aVrtOpens()
    {
        testing::writeFile("N46E008.hgt", srtmSquare());
        const QString path = testing::writeFile("all.vrt", R"(
            <VRTDataset rasterXSize="1201" rasterYSize="1201"><SRS>EPSG:4326</SRS>
              <GeoTransform>8.3999, 0.0002, 0, 46.6001, 0, -0.0002</GeoTransform>
              <VRTRasterBand dataType="Int16" band="1"><SimpleSource>
                <SourceFilename relativeToVRT="1">N46E008.hgt</SourceFilename>
              </SimpleSource></VRTRasterBand></VRTDataset>)");
        COMPARE_NEAR(testing::loadLand(path, m_town, 750).elevation->heightAt({}), 500, 0.01);
    }

    void otherFilesAreRefusedWithTheCause_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QString>("cause");
        const QByteArray tiff =
            testing::readFile(testing::Raster{}.save("whole.tif", m_town, testing::slope));
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::green);
        picture.save(testing::scratchPath("picture.png"));
        QTest::newRow("missing") << testing::scratchPath("missing.tif") << "does not exist";
        QTest::newRow("text") << testing::writeFile("notes.tif", "Hello") << "Cannot read";
        QTest::newRow("cut short")
            << testing::writeFile("half.tif", tiff.left(tiff.size() / 2)) << "Cannot read";
        QTest::newRow("renamed SRTM")
            << testing::writeFile("alps.hgt", srtmSquare()) << "keep its name";
        QTest::newRow("picture") << testing::scratchPath("picture.png") << "colors";
        QTest::newRow("two in a zip")
            << zip("two.zip", {{"dem.tif", tiff}, {"quality.tif", tiff}}) << "several rasters";
        QTest::newRow("no template") << "http://127.0.0.1/dem.tif" << "{z}";
    }

    void otherFilesAreRefusedWithTheCause()
    {
        QFETCH(QString, path);
        QFETCH(QString, cause);
        const QString message = testing::refusalOf(path, m_town);
        QVERIFY2(message.contains(cause) && message.contains(path), qPrintable(message));
    }
};

TOWNTOUR_TEST(RasterFileTest)
#include "raster_file_test.moc"
