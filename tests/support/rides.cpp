#include "tests/support/rides.h"

#include "tests/support/files.h"
#include <QBuffer>
#include <QDateTime>
#include <QFileInfo>
#include <QImage>
#include <QTimeZone>
#include <exiv2/exiv2.hpp>

namespace testing {
namespace {

QString attributesOf(osm::LatLon place)
{
    return QString::asprintf(R"(lat="%.7f" lon="%.7f")", place.lat, place.lon);
}

QByteArray jpegOf(QSize size)
{
    static QHash<QSize, QByteArray> encoded;
    if (!encoded.contains(size)) {
        QImage halves(2, 1, QImage::Format_RGB32);
        halves.setPixelColor(0, 0, Qt::magenta);
        halves.setPixelColor(1, 0, Qt::cyan);
        QBuffer file(&encoded[size]);
        halves.scaled(size).save(&file, "jpeg", 95);
    }
    return encoded[size];
}

} // namespace

RideDocument::RideDocument(const QString &startUtc, osm::LatLon center)
    : m_projection(center),
      m_clockS(double(QDateTime::fromString(startUtc, Qt::ISODate).toSecsSinceEpoch()))
{
}

void RideDocument::add(osm::Vec2 point)
{
    m_points.push_back(point);
    m_fixes.push_back({placeOf(point), m_clockS++});
}

RideDocument &RideDocument::ride(const osm::Polyline &line, double speedMps)
{
    if (m_points.empty() || distance(m_points.back(), line.front()) > 0.01)
        add(line.front());
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto steps = int(std::lround(distance(line[i - 1], line[i]) / speedMps));
        for (int step = 1; step <= steps; ++step)
            add(mix(line[i - 1], line[i], double(step) / steps));
    }
    return *this;
}

RideDocument &RideDocument::rest(int seconds)
{
    for (int second = 0; second < seconds; ++second)
        add(m_points.back());
    return *this;
}

RideDocument &RideDocument::pause(double seconds)
{
    m_clockS += seconds;
    return *this;
}

RideDocument &RideDocument::waypoint(osm::Vec2 point, const QString &name)
{
    m_waypoints +=
        "<wpt " + attributesOf(placeOf(point)) + "><name>" + name.toHtmlEscaped() + "</name></wpt>";
    return *this;
}

RideDocument &RideDocument::shape(const std::function<void(tour::Fix &, osm::Vec2)> &change)
{
    for (std::size_t i = 0; i < m_fixes.size(); ++i)
        change(m_fixes[i], m_points[i]);
    return *this;
}

QString RideDocument::save(const QString &name, const QString &sport) const
{
    const auto element = [](const char *tag, std::optional<double> value) {
        return value ? QString::asprintf("<%s>%.2f</%s>", tag, *value, tag) : QString();
    };
    QString gpx = "<gpx>" + m_waypoints + "<trk><type>" + sport + "</type><trkseg>\n";
    for (const tour::Fix &fix : m_fixes) {
        gpx += "<trkpt " + attributesOf(fix.place) + '>' + element("ele", fix.elevationM);
        if (fix.timeS)
            gpx += "<time>"
                   + QDateTime::fromMSecsSinceEpoch(std::llround(1000 * *fix.timeS), QTimeZone::UTC)
                         .toString(Qt::ISODateWithMs)
                   + "</time>";
        gpx += "<extensions>" + element("hr", fix.heartRateBpm) + element("power", fix.powerW)
               + "</extensions></trkpt>\n";
    }
    return writeFile(name, (gpx + "</trkseg></trk></gpx>").toUtf8());
}

QString writePhoto(const QString &name, const Picture &picture)
{
    QString path = writeFile(name, jpegOf(picture.size));
    const auto image = Exiv2::ImageFactory::open(path.toStdString());
    Exiv2::ExifData &exif = image->exifData();
    const auto setDegrees = [&](const std::string &key, double degrees, const char *signs) {
        const double size = std::abs(degrees);
        exif[key] = QString("%1/1 %2/1 %3/1000")
                        .arg(int(size))
                        .arg(int(size * 60) % 60)
                        .arg(std::lround(std::fmod(size * 3600, 60) * 1000))
                        .toStdString();
        exif[key + "Ref"] = std::string(1, signs[degrees < 0]);
    };
    if (picture.place) {
        setDegrees("Exif.GPSInfo.GPSLatitude", picture.place->lat, "NS");
        setDegrees("Exif.GPSInfo.GPSLongitude", picture.place->lon, "EW");
    }
    if (!picture.taken.isEmpty())
        exif["Exif.Photo.DateTimeOriginal"] = picture.taken.toStdString();
    if (!picture.zone.isEmpty())
        exif["Exif.Photo.OffsetTimeOriginal"] = picture.zone.toStdString();
    exif["Exif.Image.Orientation"] = std::uint16_t(picture.orientation);
    image->writeMetadata();
    return path;
}

std::pair<QString, QString> writeLongRide(QSize photoSize)
{
    constexpr int photos = 200;
    constexpr double stepM = 100;
    osm::Polyline line{{}};
    for (int step = 0; step < 2000; ++step)
        line.push_back(
            line.back()
            + osm::directionOf(70 + 60 * std::sin(step / 170.0) + 45 * std::sin(step / 11.0))
                  * stepM);
    RideDocument document("2026-06-21T03:00:00Z");
    document.ride(line, 2).shape([](tour::Fix &fix, osm::Vec2 point) {
        // Four fixes a second.
        constexpr double startS = 1'782'025'200;
        fix.timeS = startS + (fix.timeS.value_or(0) - 1'782'010'800) / 4;
        fix.elevationM = 300 + 200 * std::sin(point.x / 7000);
        fix.heartRateBpm = 140 + 20 * std::cos(point.x / 7000);
        fix.powerW = 190 + 80 * std::cos(point.x / 7000);
    });
    QString photo;
    for (int i = 0; i < photos; ++i)
        photo = writePhoto(QString("long ride/%1.jpg").arg(i),
                           {.place = document.placeOf(line[10 * i + 5]), .size = photoSize});
    return {document.save("long ride.gpx"), QFileInfo(photo).path()};
}

} // namespace testing
