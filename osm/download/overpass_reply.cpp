#include "osm/download/overpass_reply.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <list>

namespace osm {
namespace {

QString overpassRefusal(int status)
{
    static constexpr std::pair<int, const char *> refusals[] = {
        {200, QT_TRANSLATE_NOOP("osm", "The server sent a web page or other text instead of map "
                                       "data (HTTP status %1). Check its address, or try later.")},
        {400, QT_TRANSLATE_NOOP("osm", "The Overpass server rejected the query (HTTP status %1).")},
        {406, QT_TRANSLATE_NOOP("osm", "The Overpass server does not accept requests from this "
                                       "program (HTTP status %1). Use another server.")},
        {429,
         QT_TRANSLATE_NOOP("osm", "The Overpass server has had too many requests from this address "
                                  "(HTTP status %1). Wait at least 30 seconds, then try again.")},
        {504, QT_TRANSLATE_NOOP("osm", "The Overpass server is too busy (HTTP status %1). Try "
                                       "again in a few minutes, or use another server.")},
    };
    for (const auto &[known, message] : refusals)
        if (known == status)
            return QCoreApplication::translate("osm", message).arg(status);
    return QCoreApplication::translate("osm", "The Overpass server answered with HTTP status %1.")
        .arg(status);
}

/// Overpass words its faults as "<strong>Error</strong>: the cause" in a web page.
Error overpassFailure(const HttpReply &reply)
{
    static const QRegularExpression errorLine("Error</strong>: *([^<]{1,300})");
    const QString cause =
        errorLine.match(QString::fromUtf8(reply.body.left(20'000))).captured(1).simplified();
    if (cause.isEmpty())
        return Error(overpassRefusal(reply.status));
    return Error(QCoreApplication::translate("osm", "%1 It says: %2")
                     .arg(overpassRefusal(reply.status), cause));
}

void checkOverpassRemark(const QString &remark)
{
    if (remark.contains("error", Qt::CaseInsensitive))
        throw Error(QCoreApplication::translate(
                        "osm",
                        "The Overpass server timed out or ran out of memory, so the download is "
                        "incomplete. Try later, or with a smaller radius. It says: %1")
                        .arg(remark.simplified().left(300)));
}

void writeBounds(QXmlStreamWriter &xml, const DegreeBox &box)
{
    xml.writeCharacters("\n  ");
    xml.writeEmptyElement("bounds");
    xml.writeAttribute("minlat", degreesText(box.south));
    xml.writeAttribute("minlon", degreesText(box.west));
    xml.writeAttribute("maxlat", degreesText(box.north));
    xml.writeAttribute("maxlon", degreesText(box.east));
}

/// Overpass gives nodes, ways and relations, each in the order of their ids.
struct SortedObjects {
    using Key = std::pair<qsizetype, qint64>;

    explicit SortedObjects(const QString &path) : file(path), xml(&file)
    {
        if (!file.open(QIODevice::ReadOnly) || !xml.readNextStartElement())
            throw Error(path + ": " + file.errorString());
    }

    void skipToNext()
    {
        static const QStringList kinds{"node", "way", "relation"};
        key.reset();
        while (!key && xml.readNextStartElement()) {
            if (const qsizetype kind = kinds.indexOf(xml.name()); kind >= 0)
                key = {kind, xml.attributes().value("id").toLongLong()};
            else
                xml.skipCurrentElement();
        }
        if (xml.hasError())
            throw Error(file.fileName() + ": " + xml.errorString());
    }

    void copyTo(QXmlStreamWriter &writer)
    {
        writer.writeCharacters("\n  ");
        writer.writeCurrentToken(xml);
        for (int depth = 1; depth > 0 && xml.readNext() != QXmlStreamReader::Invalid;) {
            depth += int(xml.isStartElement()) - int(xml.isEndElement());
            writer.writeCurrentToken(xml);
        }
    }

    QFile file;
    QXmlStreamReader xml;
    std::optional<Key> key; ///< of the object that it stands at
};

} // namespace

QByteArray townXmlOf(const HttpReply &reply, const DegreeBox &box, const Job &job)
{
    QBuffer body;
    body.setData(reply.body);
    body.open(QIODevice::ReadOnly);
    QXmlStreamReader reader(&body);
    if (reply.status != 200 || !reader.readNextStartElement() || reader.name() != u"osm")
        throw overpassFailure(reply);

    QByteArray town;
    QXmlStreamWriter writer(&town);
    writer.writeStartDocument();
    writer.writeCharacters("\n");
    writer.writeCurrentToken(reader);
    writeBounds(writer, box);
    qint64 objects = 0;
    while (reader.readNext() != QXmlStreamReader::Invalid) {
        const QStringView element = reader.isStartElement() ? reader.name() : QStringView();
        if (element == u"remark") {
            checkOverpassRemark(reader.readElementText(QXmlStreamReader::IncludeChildElements));
        } else if (element == u"bounds") {
            reader.skipCurrentElement();
        } else {
            if ((element == u"node" || element == u"way") && objects++ % 10'000 == 0)
                job.report(double(body.pos()) / double(body.size()));
            writer.writeCurrentToken(reader);
            if (reader.isEndDocument())
                break;
        }
    }
    if (reader.hasError())
        throw Error(QCoreApplication::translate("osm", "The download is incomplete or damaged: %1")
                        .arg(reader.errorString()));
    return objects == 0 ? QByteArray() : town;
}

void joinTownXml(const QStringList &paths, const DegreeBox &box, QIODevice &joined, const Job &job)
{
    std::list<SortedObjects> pieces;
    for (const QString &path : paths)
        pieces.emplace_back(path).skipToNext();
    QXmlStreamWriter writer(&joined);
    writer.writeStartDocument();
    writer.writeStartElement("osm");
    writer.writeAttribute("version", "0.6");
    writer.writeAttribute("generator", "TownTour");
    writeBounds(writer, box);
    std::optional<SortedObjects::Key> written;
    while (pieces.remove_if([](const SortedObjects &piece) { return !piece.key; }),
           !pieces.empty()) {
        job.throwIfCanceled();
        SortedObjects &first = *std::ranges::min_element(pieces, {}, &SortedObjects::key);
        if (std::exchange(written, first.key) == first.key)
            first.xml.skipCurrentElement();
        else
            first.copyTo(writer);
        first.skipToNext();
    }
    writer.writeCharacters("\n");
    writer.writeEndDocument();
}

Error noMapDataThere()
{
    return Error(QCoreApplication::translate("osm",
                                             "The server has no map data there. Check that the "
                                             "latitude comes before the longitude."));
}

} // namespace osm
