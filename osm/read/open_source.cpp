#include "osm/read/open_source.h"

#include "osm/read/gis_source.h"
#include "osm/read/json_source.h"
#include "osm/read/pbf_source.h"
#include "osm/read/read_limits.h"
#include "osm/read/unpacked_file.h"
#include "osm/read/xml_source.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace osm::reading {
namespace {

constexpr qint64 headBytes = 4096;

void checkSize(qint64 bytes, qint64 limitBytes)
{
    if (bytes <= limitBytes)
        return;
    throw Error(QCoreApplication::translate(
                    "osm", "The file is larger than the limit of %L1 MB for its format. Cut the "
                           "town out first, for example with “osmium extract” or “ogr2ogr”.")
                    .arg(limitBytes / 1'000'000));
}

void checkFile(const QFileInfo &file)
{
    if (!file.exists())
        throw Error(QCoreApplication::translate("osm", "The file does not exist."));
    if (!file.isFile())
        throw Error(QCoreApplication::translate("osm", "It is a folder or a pipe, not a file."));
    checkSize(file.size(), limits::fileBytes);
}

/// In UTF-8.
QByteArray readJsonText(const QString &path, const Job &job)
{
    checkSize(QFileInfo(path).size(), limits::jsonBytes);
    const auto device = openUnpacked(path, job);
    QByteArray text;
    for (QByteArray chunk; !(chunk = device->read(1 << 20)).isEmpty();) {
        text += chunk;
        checkSize(text.size(), limits::jsonBytes);
    }
    return QTextStream(text).readAll().trimmed().toUtf8();
}

Source openText(const QString &path, const QString &start, const Job &job)
{
    static const QRegularExpression overpassJson(R"("elements"\s*:\s*\[)");
    static const QRegularExpression webPage("<!doctype html|<html",
                                            QRegularExpression::CaseInsensitiveOption);
    if (start.isEmpty())
        throw Error(QCoreApplication::translate("osm", "The file is empty."));
    if (start.contains(webPage) && start.startsWith('<') && !start.contains("<osm")) {
        throw Error(QCoreApplication::translate(
            "osm", "The file is a web page, not OpenStreetMap data. Perhaps its download failed."));
    }
    if (start.startsWith('<')) {
        return [path](const Sink &sink, const Job &pass) {
            readOsmXml(*openUnpacked(path, pass), sink);
        };
    }
    if (start.startsWith('{') && start.contains(overpassJson))
        return overpassJsonSource(readJsonText(path, job));
    if (start.contains(QRegularExpression(R"(^\x1e?\{)")) && start.contains("\"Feature"))
        return std::bind_front(readGeoJson, readJsonText(path, job));
    throw Error(QCoreApplication::translate(
        "osm", "The file is not OpenStreetMap data. TownTour reads OSM XML, PBF, Overpass JSON, "
               "GeoJSON and GeoPackage."));
}

} // namespace

Source openSource(const QString &givenPath, const Job &job)
{
    const QFileInfo file(givenPath);
    checkFile(file);
    // The libraries would take some relative paths for web addresses.
    const QString path = file.absoluteFilePath();
    const auto content = openUnpacked(path);
    const QByteArray head = content->read(headBytes);
    const bool isPbf = head.mid(4).startsWith("\n\tOSMHeader");
    const bool isGeoPackage = head.startsWith("SQLite format 3");
    if (head.startsWith("PK\3\4") || (content->isSequential() && (isPbf || isGeoPackage)))
        throw Error(QCoreApplication::translate("osm", "The file is an archive. Unpack it first."));
    if (isPbf)
        return std::bind_front(readPbf, path);
    if (isGeoPackage)
        return std::bind_front(readGeoPackage, path);
    return openText(path, QTextStream(head).readAll().trimmed(), job);
}

} // namespace osm::reading
