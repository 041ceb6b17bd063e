#include "app/ride/photo_folder.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QImageReader>
#include <QTimeZone>
#include <exiv2/exiv2.hpp>

namespace app {
namespace {

/// Within what Qt will decode, and not a JPEG that was cut short.
bool canShow(const QString &path)
{
    constexpr qint64 mostPixels = 250'000'000;
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    const QSize size = reader.size();
    const qint64 pixels = qint64(size.width()) * size.height();
    if (size.isEmpty() || pixels > mostPixels)
        return false;
    if (reader.format() != "jpeg")
        return pixels < (qint64(QImageReader::allocationLimit()) << 20) / 4;
    QFile file(path);
    const uchar *bytes = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!bytes)
        return false;
    const QByteArrayView jpeg(bytes, file.size());
    const qsizetype lastScan = jpeg.lastIndexOf("\xff\xda");
    const bool isWhole =
        jpeg.endsWith("\xff\xd9") || (lastScan >= 0 && jpeg.indexOf("\xff\xd9", lastScan) > 0);
    // A phone may append a film, in which any bytes occur.
    return isWhole || jpeg.count("\xff\xd9") > 1;
}

QString exifText(const Exiv2::ExifData &exif, const std::string &key)
{
    const auto entry = exif.findKey(Exiv2::ExifKey("Exif." + key));
    return entry == exif.end() ? QString() : QString::fromStdString(entry->toString()).trimmed();
}

/// NaN if it is missing.
double exifDegrees(const Exiv2::ExifData &exif, const std::string &axis, const char *negative)
{
    const auto entry = exif.findKey(Exiv2::ExifKey("Exif.GPSInfo.GPS" + axis));
    if (entry == exif.end())
        return qQNaN();
    double degrees = 0;
    for (std::size_t part = 0; part < entry->count(); ++part) {
        const auto [numerator, denominator] = entry->toRational(part);
        degrees += numerator == 0 ? 0 : double(numerator) / denominator / std::pow(60, part);
    }
    return exifText(exif, "GPSInfo.GPS" + axis + "Ref").startsWith(negative, Qt::CaseInsensitive)
               ? -degrees
               : degrees;
}

PhotoFile describePhoto(const QString &path)
{
    PhotoFile photo{path};
    try {
        // Given a name, Exiv2 would take some for URLs.
        const auto image = Exiv2::ImageFactory::open(
            std::make_unique<Exiv2::FileIo>(QFile::encodeName(path).toStdString()));
        if (!image)
            return photo;
        image->readMetadata();
        const Exiv2::ExifData &exif = image->exifData();
        const osm::LatLon place{exifDegrees(exif, "Latitude", "S"),
                                exifDegrees(exif, "Longitude", "W")};
        if (std::abs(place.lat) <= 90 && std::abs(place.lon) <= 180 && place != osm::LatLon())
            photo.place = place;
        QString taken = exifText(exif, "Photo.DateTimeOriginal").left(19);
        taken = taken.left(10).replace(':', '-') + 'T' + taken.mid(11);
        if (const QDateTime clock = QDateTime::fromString(taken + 'Z', Qt::ISODate);
            clock.isValid())
            photo.clockS = double(clock.toSecsSinceEpoch());
        const QString zone = exifText(exif, "Photo.OffsetTimeOriginal").left(6);
        if (const QDateTime zoned = QDateTime::fromString(taken + zone, Qt::ISODate);
            zone.size() == 6 && zoned.isValid())
            photo.utcOffsetS = zoned.offsetFromUtc();
    } catch (const std::exception &) {
        return photo; // it is then named as one that cannot be placed
    }
    return photo;
}

} // namespace

PhotoFolder PhotoFolder::read(const QString &path, const osm::Job &job)
{
    if (!QFileInfo(path).isDir() || !QDir(path).isReadable())
        throw osm::Error(
            QCoreApplication::translate("app", "The folder of photos is missing: %1").arg(path));
    const QFileInfoList files =
        QDir(path).entryInfoList({"*.jpg", "*.jpeg", "*.png", "*.webp", "*.heic", "*.heif",
                                  "*.avif", "*.jxl", "*.tif", "*.tiff"},
                                 QDir::Files, QDir::Name);
    if (files.size() > mostPhotos)
        throw osm::Error(
            QCoreApplication::translate("app", "%1 has more than the limit of %L2 photos.")
                .arg(path)
                .arg(mostPhotos));

    // Only the start of each is read, since decoding hundreds would take a minute.
    Exiv2::LogMsg::setLevel(Exiv2::LogMsg::mute);
    PhotoFolder folder;
    for (const QFileInfo &file : files) {
        job.report(double(folder.photos.size()) / double(files.size()));
        if (canShow(file.filePath()))
            folder.photos.push_back(describePhoto(file.absoluteFilePath()));
        else
            folder.unreadable += file.fileName();
    }
    return folder;
}

} // namespace app
