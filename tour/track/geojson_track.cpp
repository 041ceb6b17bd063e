#include "tour/track/track_formats.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tour {
namespace {

std::optional<double> jsonNumber(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(value.toDouble()) : readingOf(value.toString());
}

std::optional<double> jsonTimeS(const QJsonValue &value)
{
    constexpr double latestS = 1e11; // a larger number counts milliseconds
    if (!value.isDouble())
        return timeOf(value.toString());
    return value.toDouble() > latestS ? value.toDouble() / 1000 : value.toDouble();
}

Fix fixOfPosition(const QJsonValue &position)
{
    const std::optional<double> lat = jsonNumber(position[1]);
    const std::optional<double> lon = jsonNumber(position[0]);
    const osm::LatLon place = lat && lon ? osm::LatLon{*lat, *lon} : osm::LatLon();
    if (!position.isArray() || std::abs(place.lat) > 90 || std::abs(place.lon) > 180)
        throw osm::Error(QCoreApplication::translate(
            "tour", "its coordinates are not pairs of longitude and latitude in degrees"));
    return {.place = place, .elevationM = jsonNumber(position[2])};
}

/// GeoJSON has no times. Converters put them, and sensor values, in lists beside the line.
class GeoJsonTrack {
public:
    void addObject(const QJsonValue &object, const QJsonValue &properties = {})
    {
        const QString type = object["type"].toString();
        for (const char *key : {"features", "geometries"}) {
            for (const QJsonValue member : object[key].toArray())
                addObject(member, properties);
        }
        if (object["geometry"].isObject())
            addObject(object["geometry"], object["properties"]);
        const QJsonArray coordinates = object["coordinates"].toArray();
        if (type == "LineString")
            addLine(coordinates, properties, -1);
        for (int part = 0; type == "MultiLineString" && part < coordinates.size(); ++part)
            addLine(coordinates[part].toArray(), properties, part);
        if (type == "Point")
            addPoint(coordinates, properties);
    }

    Track track() const
    {
        if (m_lines.empty())
            return {m_timedPoints};
        return {.fixes = m_lines, .waypoints = m_waypoints, .sport = m_sport};
    }

private:
    static QJsonArray listOf(const QJsonValue &properties, std::initializer_list<const char *> keys,
                             int part)
    {
        for (const char *key : keys) {
            for (const QJsonValue &list :
                 {properties["coordinateProperties"][key], properties[key]}) {
                if (list.isArray())
                    return part < 0 ? list.toArray() : list[part].toArray();
            }
        }
        return {};
    }

    void addLine(const QJsonArray &positions, const QJsonValue &properties, int part)
    {
        m_sport = properties["sport"].toString(properties["type"].toString(m_sport));
        const QJsonArray times =
            listOf(properties, {"times", "coordTimes", "timestamps", "time"}, part);
        const QJsonArray pulses = listOf(properties, {"heart", "heartRates"}, part);
        const QJsonArray cadences = listOf(properties, {"cads", "cadences"}, part);
        const QJsonArray powers = listOf(properties, {"powers", "watts"}, part);
        for (qsizetype i = 0; i < positions.size(); ++i) {
            Fix fix = fixOfPosition(positions[i]);
            fix.timeS = jsonTimeS(times.at(i));
            fix.heartRateBpm = jsonNumber(pulses.at(i));
            fix.cadenceRpm = jsonNumber(cadences.at(i));
            fix.powerW = jsonNumber(powers.at(i));
            fix.startsSegment = i == 0;
            addFix(m_lines, fix);
        }
    }

    void addPoint(const QJsonValue &position, const QJsonValue &properties)
    {
        Fix fix = fixOfPosition(position);
        fix.timeS = jsonTimeS(properties[properties["time"].isUndefined() ? "timestamp" : "time"]);
        if (!fix.elevationM)
            fix.elevationM = jsonNumber(properties["ele"]);
        if (fix.timeS)
            addFix(m_timedPoints, fix);
        m_waypoints.push_back({properties["name"].toString(), fix.place});
    }

    Fixes m_lines;
    Fixes m_timedPoints;
    std::vector<Waypoint> m_waypoints;
    QString m_sport;
};

} // namespace

Track readGeoJsonTrack(const QByteArray &json)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(json, &error);
    if (document.isNull())
        throw osm::Error(QCoreApplication::translate("tour", "it is not valid JSON: %1 at byte %2")
                             .arg(error.errorString(), QString::number(error.offset)));
    GeoJsonTrack track;
    track.addObject(document.object());
    return track.track();
}

} // namespace tour
