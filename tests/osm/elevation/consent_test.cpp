#include "tests/osm/elevation/made_up_land.h"
#include "tests/support/files.h"
#include "tests/support/http_server.h"
#include "tests/support/test.h"
#include "tests/support/towns.h"

class ConsentTest : public QObject {
    Q_OBJECT

    using Server = testing::HttpServer;
    const osm::Projection m_town{{46.5, 8.5}};

    static QByteArray vrtOf(const QByteArray &source)
    {
        return R"(<VRTDataset rasterXSize="200" rasterYSize="200"><SRS>EPSG:4326</SRS>
            <GeoTransform>8.47, 0.0003, 0, 46.52, 0, -0.0002</GeoTransform>
            <VRTRasterBand dataType="Float32" band="1"><SimpleSource><SourceFilename>)"
               + source + "</SourceFilename></SimpleSource></VRTRasterBand></VRTDataset>";
    }

private slots:
    void aFileCannotCallAServer_data()
    {
        QTest::addColumn<QByteArray>("content");
        for (const char *source :
             {"/vsicurl/ORIGIN/a.tif", "ORIGIN/a.tif", "/vsicurl_streaming/ORIGIN/a.tif",
              "/vsicurl?url=ORIGIN/a.tif", "/vsizip//vsicurl/ORIGIN/a.zip/a.tif",
              "NETCDF:\"ORIGIN/a.nc\":z", "vrt:///vsicurl/ORIGIN/a.tif", "WMTS:ORIGIN/a.xml",
              "WMS:ORIGIN/wms?"})
            QTest::newRow(source) << vrtOf(source);
        QTest::newRow("tile service") << QByteArray(R"(<GDAL_WMS><Service name="TMS">
            <ServerUrl>ORIGIN/${z}/${x}/${y}.tif</ServerUrl></Service><DataWindow><UpperLeftX>8</UpperLeftX>
            <UpperLeftY>47</UpperLeftY><LowerRightX>9</LowerRightX><LowerRightY>46</LowerRightY>
            <TileLevel>2</TileLevel></DataWindow><Projection>EPSG:4326</Projection>
            <BandsCount>1</BandsCount><DataType>Int16</DataType></GDAL_WMS>)");
        QTest::newRow("nested") << vrtOf("INNER");
    }

    void aFileCannotCallAServer()
    {
        QFETCH(QByteArray, content);
        const Server server([](const auto &) { return Server::Reply{404}; });
        const QByteArray origin = server.origin().toUtf8();
        const QString inner =
            testing::writeFile("inner.vrt", vrtOf("/vsicurl/" + origin + "/a.tif"));
        const QString path = testing::writeFile(
            "hills.tif", content.replace("ORIGIN", origin).replace("INNER", inner.toUtf8()));
        const QString message = testing::refusalOf(path, m_town);
        QVERIFY2(message.contains("from 127.0.0.1,") && message.contains("--allow-network"),
                 qPrintable(message));
        QCOMPARE(server.requests().size(), 0);
    }

    void withConsentItIsFetched()
    {
        const QByteArray tiff =
            testing::readFile(testing::Raster{}.save("served.tif", m_town, testing::slope));
        const Server server([&](const auto &) { return Server::Reply{200, tiff}; });
        const QString path =
            testing::writeFile("remote.vrt", vrtOf(server.origin().toUtf8() + "/a.tif"));
        QVERIFY_THROWS_EXCEPTION(
            osm::NeedsConsent,
            testing::loadElevation({{path}, {false, {"localhost"}}}, m_town, 750));
        for (const osm::Consent &consent : {osm::Consent{true}, {false, {"127.0.0.1"}}})
            COMPARE_NEAR(
                testing::loadElevation({{path}, consent}, m_town, 750).elevation->heightAt({}),
                3000, 0.1);
    }

    void withConsentRangesAreFetched()
    {
        const QByteArray tiff =
            testing::readFile(testing::Raster{}.save("served.tif", m_town, testing::slope));
        const Server server([&](const Server::Request &request) {
            const QByteArrayList range = request.headers["range"].mid(6).split('-');
            if (request.target != "/b.tif" || range.size() != 2)
                return request.target == "/b.tif" ? Server::Reply{200, tiff} : Server::Reply{404};
            const QByteArray part =
                tiff.mid(range[0].toInt(), range[1].toInt() - range[0].toInt() + 1);
            return Server::Reply{206,
                                 part,
                                 {{"Content-Range", "bytes " + range.join('-') + '/'
                                                        + QByteArray::number(tiff.size())}}};
        });
        const QString path = testing::writeFile(
            "ranged.vrt", vrtOf("/vsicurl/" + server.origin().toUtf8() + "/b.tif"));
        COMPARE_NEAR(testing::loadElevation({{path}, {true}}, m_town, 750).elevation->heightAt({}),
                     3000, 0.1);
    }
};

TOWNTOUR_TEST(ConsentTest)
#include "consent_test.moc"
