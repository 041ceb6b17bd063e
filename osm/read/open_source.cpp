#include "osm/read/open_source.h"

#include "osm/read/json_source.h"
#include "osm/read/pbf_source.h"
#include "osm/read/read_limits.h"
#include "osm/read/unpacked_file.h"
#include "osm/read/xml_source.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace osm::reading {
namespace {

constexpr qint64 headBytes = 4096;

void checkSize(qint64 bytes, qint64 limitBytes)
{
    if (bytes <= limitBytes)
        return;
    throw Error(QCoreApplication::translate(
                    "osm", "The file is larger than the limit of %L1 MB for its format. Cut the "
                           "town out first, for example with “osmium extract”.")
                    .arg(limitBytes / 1'000'000));
}

QByteArray readHead(const QFileInfo &info)
{
    if (!info.exists())
        throw Error(QCoreApplication::translate("osm", "The file does not exist."));
    if (!info.isFile())
        throw Error(QCoreApplication::translate("osm", "It is a folder or a pipe, not a file."));
    QFile file(info.filePath());
    if (!file.open(QIODevice::ReadOnly))
        throw Error(file.errorString());
    if (file.size() == 0)
        throw Error(QCoreApplication::translate("osm", "The file is empty."));
    checkSize(file.size(), limits::fileBytes);
    return file.read(headBytes);
}

Packing packingOf(const QByteArray &head)
{
    if (head.startsWith("\x1f\x8b"))
        return Packing::Gzip;
    return head.startsWith("BZh") ? Packing::Bzip2 : Packing::None;
}

QByteArray readJsonText(const QString &path, Packing packing, const Job &job)
{
    checkSize(QFileInfo(path).size(), limits::jsonBytes);
    const auto device = openUnpacked(path, packing, job);
    QByteArray text;
    for (QByteArray chunk; !(chunk = device->read(1 << 20)).isEmpty();) {
        text += chunk;
        checkSize(text.size(), limits::jsonBytes);
    }
    return text;
}

Source openText(const QString &path, Packing packing, const Job &job)
{
    const QString head = QString::fromUtf8(openUnpacked(path, packing)->read(headBytes));
    const QString start = QString(head).remove(QChar::ByteOrderMark).trimmed();
    if (start.startsWith('<')) {
        return [=](const Sink &sink, const Job &pass) {
            readOsmXml(*openUnpacked(path, packing, pass), sink);
        };
    }
    if (start.startsWith('{') && start.contains("\"elements\""))
        return overpassJsonSource(readJsonText(path, packing, job));
    throw Error(QCoreApplication::translate(
        "osm", "The file is not OpenStreetMap data. TownTour reads OSM XML, PBF, Overpass JSON, "
               "GeoJSON and GeoPackage."));
}

} // namespace

Source openSource(const QString &path, const Job &job)
{
    // The libraries would take some relative paths for web addresses.
    const QFileInfo info(path);
    const QString absolutePath = info.absoluteFilePath();
    const QByteArray head = readHead(info);
    if (head.mid(4).startsWith("\n\tOSMHeader"))
        return std::bind_front(readPbf, absolutePath);
    return openText(absolutePath, packingOf(head), job);
}

} // namespace osm::reading
