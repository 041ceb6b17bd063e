#include "osm/download/overpass_reply.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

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
    if (objects == 0)
        throw Error(QCoreApplication::translate("osm",
                                                "The server has no map data there. Check that the "
                                                "latitude comes before the longitude."));
    return town;
}

} // namespace osm
