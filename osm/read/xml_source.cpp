#include "osm/read/xml_source.h"

#include "osm/base/xml_file.h"

#include <QCoreApplication>

namespace osm::reading {
namespace {

class XmlParser {
public:
    XmlParser(QIODevice &device, const Sink &sink) : m_xml(device), m_sink(sink) {}

    void readDocument()
    {
        if (m_xml.nextElement()) {
            checkRoot();
            while (m_xml.nextElement())
                readObject();
        }
        while (!m_xml.atEnd())
            m_xml.nextToken();
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            throwCutShort();
        if (m_xml.hasError())
            fail(m_xml.errorString());
    }

private:
    [[noreturn]] void fail(const QString &cause) const
    {
        throw Error(QCoreApplication::translate("osm", "The XML is damaged in line %1: %2")
                        .arg(QString::number(m_xml.line()), cause));
    }

    [[noreturn]] static void refuseChanges()
    {
        throw Error(QCoreApplication::translate("osm", "The file lists changes, not a map."));
    }

    void checkRoot() const
    {
        if (m_xml.name() == u"osmChange")
            refuseChanges();
        if (m_xml.name() != u"osm") {
            throw Error(QCoreApplication::translate(
                            "osm", "The file is not OpenStreetMap data: it starts with <%1>.")
                            .arg(m_xml.name().left(40)));
        }
    }

    template <typename Number>
    Number number(QStringView name) const
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        bool isNumber = false;
        Number value;
        if constexpr (std::is_integral_v<Number>)
            value = attributes.value(name).toLongLong(&isNumber);
        else
            value = attributes.value(name).toDouble(&isNumber);
        if (!isNumber)
            fail(QCoreApplication::translate("osm", "“%1” is missing or is not a number.")
                     .arg(name));
        return value;
    }

    bool has(QStringView name) const { return m_xml.attributes().hasAttribute(name); }

    std::string text(QStringView name) const
    {
        return m_xml.attributes().value(name).toUtf8().toStdString();
    }

    Position position() const
    {
        const auto position = Position::of({number<double>(u"lat"), number<double>(u"lon")});
        if (!position)
            fail(QCoreApplication::translate("osm", "The position is not on Earth."));
        return *position;
    }

    Element element(OsmId::Type type) const
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        return {.id = {type, number<std::int64_t>(u"id")},
                .version = attributes.value(u"version").toInt(),
                .isDeleted = attributes.value(u"action") == u"delete"
                             || attributes.value(u"visible") == u"false"};
    }

    void readObject()
    {
        const QStringView name = m_xml.name();
        if (name == u"node")
            readNode();
        else if (name == u"way")
            readWay();
        else if (name == u"relation")
            readRelation();
        else if (name == u"bounds")
            readBounds();
        else if (name == u"remark" || name == u"error")
            readRemark();
        else if (name == u"action")
            refuseChanges();
        else
            m_xml.skipCurrentElement();
    }

    void readRemark()
    {
        const bool isError = m_xml.name() == u"error";
        const QString remark = m_xml.readElementText(QXmlStreamReader::IncludeChildElements);
        checkRemark(isError ? "runtime error: " + remark : remark);
    }

    void readBounds()
    {
        const QXmlStreamAttributes box = m_xml.attributes();
        if (m_sink.bounds) {
            m_sink.bounds({{box.value(u"minlat").toDouble(), box.value(u"minlon").toDouble()},
                           {box.value(u"maxlat").toDouble(), box.value(u"maxlon").toDouble()}});
        }
        m_xml.skipCurrentElement();
    }

    void readTagOrSkip(Tags &tags)
    {
        if (m_xml.name() == u"tag")
            tags.pairs.emplace_back(text(u"k"), text(u"v"));
        checkTagCount(tags);
        m_xml.skipCurrentElement();
    }

    void readNode()
    {
        OsmNode node{element(OsmId::Type::Node)};
        const bool isPlaced = has(u"lat") || has(u"lon");
        if (isPlaced)
            node.position = position();
        while (m_xml.nextElement())
            readTagOrSkip(node.tags);
        if (isPlaced || node.isDeleted)
            m_sink.add(node);
    }

    void readWayContent(OsmWay &way)
    {
        while (m_xml.nextElement()) {
            if (m_xml.name() == u"nd") {
                const std::int64_t id = has(u"ref") ? number<std::int64_t>(u"ref") : 0;
                way.nodeIds.push_back(has(u"lat") ? m_sink.addCorner(position(), id) : id);
            }
            readTagOrSkip(way.tags);
        }
    }

    void readWay()
    {
        OsmWay way{element(OsmId::Type::Way)};
        readWayContent(way);
        m_sink.add(way);
    }

    void readMember(OsmRelation &relation)
    {
        const auto type = typeNamed(m_xml.attributes().value(u"type"));
        OsmWay carried{{.id = {OsmId::Type::Way, number<std::int64_t>(u"ref")}}};
        if (type)
            relation.members.push_back({{*type, carried.id.number}, text(u"role")});
        readWayContent(carried);
        if (type == OsmId::Type::Way && !carried.nodeIds.empty())
            m_sink.add(carried);
    }

    void readRelation()
    {
        OsmRelation relation{element(OsmId::Type::Relation)};
        while (m_xml.nextElement()) {
            if (m_xml.name() == u"member")
                readMember(relation);
            else
                readTagOrSkip(relation.tags);
        }
        m_sink.add(relation);
    }

    XmlFile m_xml;
    const Sink &m_sink;
};

} // namespace

void readOsmXml(QIODevice &device, const Sink &sink)
{
    XmlParser(device, sink).readDocument();
}

} // namespace osm::reading
