#include "osm/base/xml_file.h"
#include "tour/track/track_formats.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

namespace tour {
namespace {

using Reading = std::optional<double> Fix::*;

/// By the names that GPX's extensions, TCX and KML give them, in lower case.
Reading readingNamed(QStringView name)
{
    static const QHash<QString, Reading> readings{{"ele", &Fix::elevationM},
                                                  {"altitudemeters", &Fix::elevationM},
                                                  {"hr", &Fix::heartRateBpm},
                                                  {"heartrate", &Fix::heartRateBpm},
                                                  {"heartratebpm", &Fix::heartRateBpm},
                                                  {"cad", &Fix::cadenceRpm},
                                                  {"cadence", &Fix::cadenceRpm},
                                                  {"runcadence", &Fix::cadenceRpm},
                                                  {"power", &Fix::powerW},
                                                  {"powerinwatts", &Fix::powerW},
                                                  {"watts", &Fix::powerW},
                                                  {"atemp", &Fix::temperatureC},
                                                  {"temp", &Fix::temperatureC},
                                                  {"temperature", &Fix::temperatureC}};
    return readings.value(name.toString().toLower());
}

/// GDAL and gpsbabel each lose some of the times, sensor values and pauses of these formats.
class XmlTrackReader {
    Q_DECLARE_TR_FUNCTIONS(tour)

public:
    explicit XmlTrackReader(QIODevice &content) : m_xml(content) {}

    Track read()
    {
        m_xml.nextElement();
        m_format = name().toString();
        if (!m_xml.hasError()
            && !QStringList{"gpx", "TrainingCenterDatabase", "kml"}.contains(m_format))
            throw osm::Error(tr("it is not a track: it starts with <%1>").arg(m_format.left(40)));
        forEachDescendant([this] { readElement(); });
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            throw osm::Error(tr("the file is cut short at line %1").arg(m_xml.line()));
        if (m_xml.hasError())
            throw osm::Error(tr("it is not valid XML at line %1: %2")
                                 .arg(QString::number(m_xml.line()), m_xml.errorString()));
        return {.fixes = std::move(m_track.size() >= 2 ? m_track : m_route),
                .waypoints = m_waypoints,
                .sport = m_sport};
    }

private:
    QStringView name() const
    {
        const QStringView whole = m_xml.qualifiedName();
        return whole.sliced(whole.indexOf(':') + 1);
    }

    QString text() { return m_xml.readElementText(QXmlStreamReader::IncludeChildElements); }

    void readElement()
    {
        const QStringView element = name();
        if (element == u"trkpt" || element == u"Trackpoint")
            readPoint();
        else if (element == u"rtept" || element == u"rpt") // Garmin's course between two points
            add(m_route, {placeInAttributes()});
        else if (element == u"ele" && !m_route.empty() && m_track.empty())
            m_route.back().elevationM = readingOf(text());
        else if (element == u"wpt" || element == u"CoursePoint")
            readWaypoint({{}, placeInAttributes()});
        else if (element == u"name" && m_format == "kml")
            m_placemark = text();
        else if (element == u"Placemark")
            m_placemark.clear();
        else if (element == u"Point")
            readWaypoint({m_placemark, {}});
        else if (element == u"type" && m_route.empty() && m_track.empty())
            m_sport = text();
        else if (element == u"Activity")
            m_sport = m_xml.attributes().value("Sport").toString();
        else if (element == u"LineString")
            readKmlLine();
        else if (element == u"Track" && m_format == "kml")
            readKmlTrack();
        else if (element == u"trkseg" || element == u"Track" || element == u"rte")
            m_startsSegment = true;
    }

    void add(Fixes &fixes, Fix fix)
    {
        fix.startsSegment = std::exchange(m_startsSegment, false);
        addFix(fixes, fix);
    }

    /// Calls `visit()` at the start of each element within this one. It may read that to its end.
    template <typename Visit>
    void forEachDescendant(Visit visit)
    {
        const QString outer = name().toString();
        while (!m_xml.atEnd() && !(m_xml.isEndElement() && name() == outer)) {
            if (m_xml.nextToken() == QXmlStreamReader::StartElement)
                visit();
        }
    }

    void readPoint()
    {
        Fix fix{placeInAttributes()};
        forEachDescendant([&] {
            if (name().compare(u"time", Qt::CaseInsensitive) == 0)
                fix.timeS = timeOf(text());
            else if (name() == u"LatitudeDegrees")
                fix.place.lat = degreesOf("lat", text(), 90);
            else if (name() == u"LongitudeDegrees")
                fix.place.lon = degreesOf("lon", text(), 180);
            else if (const Reading reading = readingNamed(name()))
                fix.*reading = readingOf(text());
        });
        add(m_track, fix);
    }

    /// The directions that a planner leaves at each turn are no places.
    void readWaypoint(Waypoint waypoint)
    {
        static const QRegularExpression direction("left|right|straight|u.?turn",
                                                  QRegularExpression::CaseInsensitiveOption);
        bool isDirection = false;
        forEachDescendant([&] {
            if (name().compare(u"name", Qt::CaseInsensitive) == 0)
                waypoint.name = text();
            else if (name() == u"LatitudeDegrees")
                waypoint.place.lat = degreesOf("lat", text(), 90);
            else if (name() == u"LongitudeDegrees")
                waypoint.place.lon = degreesOf("lon", text(), 180);
            else if (name() == u"coordinates")
                waypoint.place = fixOfKml(text().split(',')).place;
            else if (name() == u"PointType" || name() == u"type" || name() == u"sym")
                isDirection |= text().contains(direction);
        });
        if (!isDirection)
            m_waypoints.push_back(waypoint);
    }

    /// A line has no times, so it counts as a route, and a track beside it wins.
    void readKmlLine()
    {
        static const QRegularExpression spaceAtComma(R"(\s*,\s*)");
        m_startsSegment = true;
        forEachDescendant([&] {
            if (name() != u"coordinates")
                return;
            for (const QString &tuple :
                 text().replace(spaceAtComma, ",").simplified().split(' ', Qt::SkipEmptyParts))
                add(m_route, fixOfKml(tuple.split(',')));
        });
    }

    /// Its times, places and sensor values are lists of one length.
    void readKmlTrack()
    {
        m_startsSegment = true;
        const std::size_t first = m_track.size();
        std::vector<std::optional<double>> timesS;
        Reading reading = nullptr;
        std::size_t next = first;
        forEachDescendant([&] {
            if (name() == u"when") {
                timesS.push_back(timeOf(text()));
            } else if (name() == u"coord") {
                add(m_track, fixOfKml(text().simplified().split(' ')));
            } else if (name() == u"SimpleArrayData") {
                reading = readingNamed(m_xml.attributes().value("name").toString().remove('_'));
                next = first;
            } else if (name() == u"value" && reading && next < m_track.size()) {
                m_track[next++].*reading = readingOf(text());
            }
        });
        for (std::size_t i = 0; i < timesS.size() && first + i < m_track.size(); ++i)
            m_track[first + i].timeS = timesS[i];
    }

    Fix fixOfKml(const QStringList &numbers) const
    {
        return {.place = placeOf(numbers.value(1), numbers.value(0)),
                .elevationM = readingOf(numbers.value(2))};
    }

    osm::LatLon placeInAttributes() const
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        return placeOf(attributes.value("lat").toString(), attributes.value("lon").toString());
    }

    osm::LatLon placeOf(const QString &lat, const QString &lon) const
    {
        if (lat.trimmed().isEmpty() || lon.trimmed().isEmpty())
            return {};
        return {degreesOf("lat", lat, 90), degreesOf("lon", lon, 180)};
    }

    double degreesOf(const QString &axis, const QString &number, double limitDeg) const
    {
        const std::optional<double> valueDeg = number.trimmed().isEmpty() ? 0 : readingOf(number);
        if (!valueDeg || std::abs(*valueDeg) > limitDeg) {
            throw osm::Error(
                tr("line %1 has %2=\"%3\", which is not a number of degrees from -%4 to %4")
                    .arg(QString::number(m_xml.line()), axis, number.left(40),
                         QString::number(limitDeg)));
        }
        return *valueDeg;
    }

    osm::XmlFile m_xml;
    QString m_format;
    Fixes m_track;
    Fixes m_route;
    std::vector<Waypoint> m_waypoints;
    QString m_placemark; ///< its name
    QString m_sport;
    bool m_startsSegment = true;
};

} // namespace

Track readXmlTrack(QIODevice &content)
{
    return XmlTrackReader(content).read();
}

} // namespace tour
