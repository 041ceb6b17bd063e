#include "osm/read/open_source.h"

#include "osm/base/scratch_folder.h"
#include "osm/read/geojson_source.h"
#include "osm/read/gis_source.h"
#include "osm/read/json_source.h"
#include "osm/read/pbf_source.h"
#include "osm/read/read_limits.h"
#include "osm/read/xml_source.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>
#include <QTextStream>

namespace osm::reading {
namespace {

constexpr qint64 headBytes = 4096;

/// In UTF-8.
QByteArray readJsonText(const QString &path, const Job &job)
{
    return QTextStream(UnpackedFile(path, limits::jsonBytes, job).readAll())
        .readAll()
        .trimmed()
        .toUtf8();
}

bool isPbf(const QByteArray &head)
{
    return head.mid(4).startsWith("\n\tOSMHeader");
}

/// Null unless the text starts as one of the formats that are read as a stream.
Source openText(const QString &path, const QString &start, const Job &job)
{
    static const QRegularExpression overpassJson(R"("elements"\s*:\s*\[)");
    static const QRegularExpression geoJson(
        R"(^\x1e?\{.*"[Ff]eature(Collection)?"|^\{.*"features".*"coordinates")",
        QRegularExpression::DotMatchesEverythingOption);
    static const QRegularExpression gisXml(
        R"(<(\w+:)?(kml|\w*FeatureCollection|OGRVRTDataSource)\b)");
    static const QRegularExpression webPage("<!doctype html|<html",
                                            QRegularExpression::CaseInsensitiveOption);
    if (start.isEmpty())
        throw Error(QCoreApplication::translate("osm", "The file is empty."));
    if (start.startsWith('<') && !start.contains("<osm")) {
        if (start.contains(gisXml))
            return {};
        if (start.contains(webPage))
            throw Error(QCoreApplication::translate(
                "osm",
                "The file is a web page, not OpenStreetMap data. Perhaps its download failed."));
    }
    if (start.startsWith('<')) {
        return [path](const Sink &sink, const Job &pass) {
            UnpackedFile xml(path, limits::fileBytes, pass);
            readOsmXml(xml, sink);
        };
    }
    if (start.startsWith('{') && start.contains(overpassJson))
        return overpassJsonSource(readJsonText(path, job));
    if (start.contains(geoJson))
        return geoJsonSource(readJsonText(path, job));
    return {};
}

/// Its readers jump about in a file, or need several, so it is unpacked for as long as it is read.
Source openFromScratch(const UnpackedFile &packed, bool holdsPbf)
{
    const auto scratch = std::make_shared<const ScratchFolder>();
    const QString name = packed.members().first().contains(".gdb/") ? "town.gdb" : "town";
    scratch->folder().mkdir(name);
    const QDir folder = scratch->folder().filePath(name);
    const QString first = packed.unpackInto(folder);
    Source source;
    if (packed.members().size() > 1)
        source = gisFolderSource(folder.path());
    else
        source = holdsPbf ? Source(std::bind_front(readPbf, first)) : gisFileSource(first);
    if (!source)
        throw Error(QCoreApplication::translate(
            "osm", "The archive holds several files. Unpack the one with the town."));
    return [scratch, source](const Sink &sink, const Job &job) { source(sink, job); };
}

} // namespace

Source openSource(const QString &givenPath, const Job &job)
{
    const QFileInfo file(givenPath);
    if (!file.exists())
        throw Error(QCoreApplication::translate("osm", "The file does not exist."));
    // The libraries would take some relative paths for web addresses.
    const QString path = file.absoluteFilePath();
    if (!file.isFile()) {
        if (Source source = file.isDir() ? gisFolderSource(path) : Source())
            return source;
        throw Error(QCoreApplication::translate("osm", "It is a folder or a pipe, not a file."));
    }
    UnpackedFile content(path, limits::fileBytes, job);
    const QByteArray head = content.read(headBytes);
    if (content.members().size() <= 1 && !isPbf(head)) {
        if (Source source = openText(path, QTextStream(head).readAll().trimmed(), job))
            return source;
    }
    if (content.isPacked())
        return openFromScratch(content, isPbf(head));
    return isPbf(head) ? Source(std::bind_front(readPbf, path)) : gisFileSource(path);
}

} // namespace osm::reading
