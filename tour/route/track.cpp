#include "tour/route/track.h"

#include "osm/base/error.h"
#include "osm/geometry/polygon.h"
#include "tour/samples.h"

#include <QCoreApplication>
#include <QFile>
#include <QXmlStreamReader>

namespace tour {
namespace {

class GpxReader {
    Q_DECLARE_TR_FUNCTIONS(tour)

public:
    explicit GpxReader(const QString &path) : m_file(path) {}

    std::vector<osm::LatLon> read()
    {
        if (!m_file.open(QIODevice::ReadOnly))
            fail(m_file.errorString());
        if (m_file.atEnd())
            fail(tr("the file is empty"));
        m_xml.setDevice(&m_file);
        m_xml.setNamespaceProcessing(false); // devices often use prefixes that they never declare
        if (m_xml.readNextStartElement() && elementName() != u"gpx")
            fail(tr("it is not a GPX file"));

        std::vector<osm::LatLon> track;
        std::vector<osm::LatLon> route;
        while (!m_xml.atEnd() && !(m_xml.isEndElement() && elementName() == u"gpx")) {
            if (m_xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            // Garmin keeps the course between a route's points in rpt elements.
            if (elementName() == u"trkpt")
                track.push_back(readPoint());
            else if (elementName() == u"rtept" || elementName() == u"rpt")
                route.push_back(readPoint());
        }
        if (m_xml.error() == QXmlStreamReader::PrematureEndOfDocumentError)
            fail(tr("the file is cut short at line %1").arg(m_xml.lineNumber()));
        if (m_xml.hasError()) {
            fail(tr("it is not valid GPX at line %1: %2")
                     .arg(m_xml.lineNumber())
                     .arg(m_xml.errorString()));
        }
        if (track.size() < 2 && route.size() < 2)
            fail(tr("it has no track or route of two or more points"));
        return track.size() >= 2 ? track : route;
    }

private:
    [[noreturn]] void fail(const QString &cause) const
    {
        throw osm::Error(tr("Cannot read the track %1: %2").arg(m_file.fileName(), cause));
    }

    QStringView elementName() const
    {
        const QStringView name = m_xml.qualifiedName();
        return name.sliced(name.indexOf(':') + 1);
    }

    osm::LatLon readPoint() const { return {readDegrees("lat", 90), readDegrees("lon", 180)}; }

    double readDegrees(const QString &attribute, double limitDeg) const
    {
        const QString text = m_xml.attributes().value(attribute).toString();
        bool isNumber = false;
        const double valueDeg = text.toDouble(&isNumber);
        if (!isNumber || !std::isfinite(valueDeg) || std::abs(valueDeg) > limitDeg) {
            fail(tr("line %1 has %2=\"%3\", which is not a number of degrees from -%4 to %4")
                     .arg(QString::number(m_xml.lineNumber()), attribute, text.left(40),
                          QString::number(limitDeg)));
        }
        return valueDeg;
    }

    QFile m_file;
    QXmlStreamReader m_xml;
};

} // namespace

std::vector<osm::LatLon> readTrack(const QString &gpxPath)
{
    return GpxReader(gpxPath).read();
}

TrackFrame frameTrack(const std::vector<osm::LatLon> &track)
{
    constexpr double leastRadiusM = 100;
    constexpr double mostRadiusM = 3000;
    constexpr double marginM = 80;
    if (track.size() < 2)
        return {track.empty() ? osm::LatLon{} : track.front(), leastRadiusM};

    const osm::Projection projection(track[track.size() / 2]);
    std::vector<Vec3> line;
    osm::Box bounds;
    for (const osm::LatLon place : track) {
        line.push_back(atHeight(projection.toLocal(place), 0));
        bounds.add(line.back().xy());
    }
    double radiusM = 0;
    for (const Vec3 &point : line)
        radiusM = std::max(radiusM, distance(point.xy(), bounds.center()));
    if (radiusM < mostRadiusM) {
        return {projection.toLatLon(bounds.center()),
                std::clamp(std::ceil(radiusM + marginM), leastRadiusM, mostRadiusM)};
    }
    const std::vector<double> distancesM = distancesAlong(line);
    const double halfway = positionOf(distancesM, distancesM.back() / 2);
    return {track[std::size_t(std::lround(halfway))], mostRadiusM};
}

} // namespace tour
