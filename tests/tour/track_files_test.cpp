#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/program.h"
#include "tests/support/test.h"
#include "tour/track/track.h"

#include <QDataStream>
#include <QStringEncoder>
#include <boost/crc.hpp>

class TrackFilesTest : public QObject {
    Q_OBJECT

    /// A header, a definition of the record message, two records and a checksum.
    static QByteArray madeUpFit()
    {
        constexpr qint64 fitEpochS = 631'065'600;
        constexpr double semicirclesPerDeg = (1U << 31) / 180.0;
        QByteArray fit = QByteArray::fromHex("0c 10 6400 43000000") + ".FIT"
                         + QByteArray::fromHex(
                             "40 00 00 1400 07 fd0486 000485 010485 020284 030102 040102 070284");
        QDataStream stream(&fit, QIODevice::Append);
        stream.setByteOrder(QDataStream::LittleEndian);
        for (const int i : {0, 1}) {
            stream << quint8(0) << quint32(1782032400 - fitEpochS + 2 * i)
                   << qint32((1 + i * 1e-4) * semicirclesPerDeg) << qint32(2 * semicirclesPerDeg)
                   << quint16((30 + 500) * 5) << quint8(140) << quint8(90) << quint16(250);
        }
        fit[4] = char(fit.size() - 12);
        stream << quint16(boost::crc<16, 0x8005, 0, 0, true, true>(fit.data(), fit.size()));
        return fit;
    }

private slots:
    void filesAreReadAsPeopleSaveThem_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray plain =
            "<gpx version='1.1' xmlns='http://www.topografix.com/GPX/1/1'>"
            "<wpt lat='9' lon='9'/><trk><trkseg><trkpt lat='1.5' lon='-2'><ele>3</ele></trkpt>"
            "<trkpt lat='1.75' lon='-2.5'/></trkseg></trk></gpx>";
        QTest::newRow("1.1") << plain;
        QTest::newRow("byte order mark") << "\xEF\xBB\xBF" + plain;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(
            QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(QString::fromUtf8(plain)));
        QTest::newRow("Latin-1") << "<?xml version='1.0' encoding='ISO-8859-1'?><!--\xE5-->"
                                        + plain;
        QTest::newRow("padded") << plain + QByteArray(9, '\0');
        QTest::newRow("1.0 route") << QByteArray(
            "<gpx version='1.0'><rte>"
            "<rtept lon='-2' lat=' 1.5 '/><rtept lat='+1.75' lon='-25e-1'/></rte></gpx>");
        QTest::newRow("segments and a route") << QByteArray(
            "<g:gpx xmlns:g='g'><g:rte>"
            "<g:rtept lat='7' lon='7'/><g:rtept lat='8' lon='8'/></g:rte><g:trk><g:trkseg>"
            "<g:trkpt lat='1.5' lon='-2'><undeclared:hr>90</undeclared:hr></g:trkpt></g:trkseg>"
            "<g:trkseg/><g:trkseg><g:trkpt lat='1.75' lon='-2.5'/></g:trkseg></g:trk></g:gpx>");
    }

    void filesAreReadAsPeopleSaveThem()
    {
        QFETCH(QByteArray, content);
        const tour::Fixes fixes = tour::readTrack(testing::writeFile("track.gpx", content)).fixes;
        QCOMPARE(fixes.size(), 2U);
        QCOMPARE(fixes[0].place, (osm::LatLon{1.5, -2}));
        QCOMPARE(fixes[1].place, (osm::LatLon{1.75, -2.5}));
    }

    void badFilesAreRefused_data()
    {
        QTest::addColumn<QByteArray>("content");
        const auto row = [](const char *cause, const QByteArray &content) {
            QTest::newRow(cause) << content;
        };
        row("empty", "");
        row("starts with <osm>", "<osm/>");
        row("not GPX, FIT", "lat,lon");
        row("not pairs of longitude",
            R"({"type": "LineString", "coordinates": [[650000, 1], [2, 2]]})");
        row("limit of 16 MB", "<gpx a='" + QByteArray(17'000'000, 'a'));
        row("000 points", "<gpx>" + QByteArray("<trkpt/>").repeated(1'000'001));
        row("not valid XML", "<gpx><trk></gpx>");
        row("cut short", "<gpx><trkpt lat='1' lon='2'/><trkpt lat='1' lon='3'/>");
        row("no track or route", "<gpx><wpt lat='1' lon='2'/><wpt lat='1' lon='3'/></gpx>");
        row("lat=\"1,5\"", "<gpx><trkpt lat='1,5' lon='2'/></gpx>");
        row("lat=\"91\"", "<gpx><trkpt lat='91' lon='2'/></gpx>");
        row("lon=\"nan\"", "<gpx><trkpt lat='1' lon='nan'/></gpx>");
    }

    void badFilesAreRefused()
    {
        QFETCH(QByteArray, content);
        const QString message =
            testing::errorOf([&] { tour::readTrack(testing::writeFile("bad.gpx", content)); });
        QVERIFY(message.contains("bad.gpx"));
        QVERIFY2(message.contains(QTest::currentDataTag()), qPrintable(message));
    }

    void timesAndSensorValuesAreKept_data()
    {
        QTest::addColumn<QByteArray>("content");
        const QByteArray gpx =
            R"(<gpx version="1.1" xmlns:x="x"><trk><trkseg><trkpt lat="1" lon="2"><ele>30</ele><time>2026-06-21T11:00:00+02:00</time>
            <extensions><power>250</power><x:TrackPointExtension><x:hr>140</x:hr><x:cad>90</x:cad></x:TrackPointExtension></extensions></trkpt>
            <trkpt lat="1.0001" lon="2"><time>2026-06-21T09:00:02Z</time></trkpt></trkseg></trk></gpx>)";
        QTest::newRow("GPX") << gpx;
        QTest::newRow("TCX") << QByteArray(
            R"(   <?xml version="1.0"?><TrainingCenterDatabase><Track><Trackpoint><Time>2026-06-21T09:00:00Z</Time>
            <Position><LatitudeDegrees>1</LatitudeDegrees><LongitudeDegrees>2</LongitudeDegrees></Position><AltitudeMeters>30</AltitudeMeters>
            <HeartRateBpm> <Value>140</Value> </HeartRateBpm><Cadence>90</Cadence><Extensions><TPX><Watts>250</Watts></TPX></Extensions></Trackpoint>
            <Trackpoint><Time>2026-06-21T09:00:02Z</Time><Position><LatitudeDegrees>1.0001</LatitudeDegrees>
            <LongitudeDegrees>2</LongitudeDegrees></Position></Trackpoint></Track></TrainingCenterDatabase>)");
        QTest::newRow("KML") << QByteArray(
            R"(<kml><gx:Track><when>2026-06-21T09:00:00</when><when>2026-06-21T09:00:02</when>
            <gx:coord>2 1 30</gx:coord><gx:coord>2 1.0001 30</gx:coord>
            <gx:SimpleArrayData name="heartrate"><gx:value>140</gx:value></gx:SimpleArrayData>
            <gx:SimpleArrayData name="cadence"><gx:value>90</gx:value></gx:SimpleArrayData>
            <gx:SimpleArrayData name="power"><gx:value>250</gx:value></gx:SimpleArrayData></gx:Track></kml>)");
        QTest::newRow("GeoJSON") << QByteArray(
            R"({"type": "Feature", "geometry": {"type": "LineString", "coordinates": [[2, 1, "30"], ["2", "1.0001"]]},
            "properties": {"coordinateProperties": {"times": ["2026-06-21T09:00:00Z", 1782032402000], "heart": [140], "cads": [90], "powers": [250]}}})");
        QTest::newRow("FIT") << madeUpFit();
    }

    void timesAndSensorValuesAreKept()
    {
        QFETCH(QByteArray, content);
        const QString plain = testing::writeFile("ride", content);
        const QString packed =
            testing::writeFile("ride.gz", testing::runProgram("gzip", {"-c", plain}).output);
        for (const QString &path : {plain, packed}) {
            const tour::Track track = tour::readTrack(path);
            const tour::Fix &first = track.fixes.front();
            QVERIFY(track.isRecorded);
            COMPARE_NEAR(first.place.lat, 1, 1e-6);
            QCOMPARE(track.warnings, QStringList());
            QCOMPARE(first.timeS, 1782032400);
            QCOMPARE(track.fixes.back().timeS, 1782032402);
            QCOMPARE(QList({first.elevationM, first.heartRateBpm, first.cadenceRpm, first.powerW}),
                     QList<std::optional<double>>({30, 140, 90, 250}));
        }
    }

    void aCutFitFileGivesWhatItHas()
    {
        const QByteArray whole = testing::readFile(testing::fixturePath("cases/tracks/clean.fit"));
        const tour::Track track = tour::readTrack(testing::writeFile("cut.fit", whole.left(1500)));
        COMPARE_NEAR(track.fixes.size(), 60, 10);
        QVERIFY(track.warnings.value(0).contains("cut short"));
    }
};

TOWNTOUR_TEST(TrackFilesTest)
#include "track_files_test.moc"
