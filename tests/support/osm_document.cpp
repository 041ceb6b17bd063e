#include "tests/support/osm_document.h"

#include "tests/support/files.h"

namespace testing {
namespace {

QString tagsXml(const OsmDocument::TagList &tags)
{
    QString xml;
    for (const auto &[key, value] : tags.asKeyValueRange())
        xml += QString("<tag k=\"%1\" v=\"%2\"/>").arg(key, value.toHtmlEscaped());
    return xml;
}

} // namespace

qint64 OsmDocument::node(osm::Vec2 position, const TagList &tags)
{
    const auto [entry, isNew] = m_nodeIds.try_emplace({position.x, position.y}, m_nodes.size() + 1);
    if (isNew)
        m_nodes.append({position, {}});
    m_nodes[entry->second - 1].tags.insert(tags);
    return entry->second;
}

qint64 OsmDocument::line(const osm::Polyline &points, const TagList &tags)
{
    QString xml = QString("<way id=\"%1\">").arg(m_ways.size() + 1);
    for (const osm::Vec2 point : points)
        xml += QString("<nd ref=\"%1\"/>").arg(node(point));
    m_ways.append(xml + tagsXml(tags) + "</way>\n");
    return m_ways.size();
}

qint64 OsmDocument::ring(osm::Ring points, const TagList &tags)
{
    points.push_back(points.front());
    return line(points, tags);
}

qint64 OsmDocument::box(const osm::Box &bounds, const TagList &tags)
{
    return ring(osm::rectangle(bounds).outer, tags);
}

qint64 OsmDocument::relation(const QList<Member> &members, const TagList &tags)
{
    QString xml = QString("<relation id=\"%1\">").arg(m_relations.size() + 1);
    for (const auto &[type, id, role] : members)
        xml += QString("<member type=\"%1\" ref=\"%2\" role=\"%3\"/>").arg(type).arg(id).arg(role);
    m_relations.append(xml + tagsXml(tags) + "</relation>\n");
    return m_relations.size();
}

QByteArray OsmDocument::toXml() const
{
    QString xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\">\n";
    for (qsizetype i = 0; i < m_nodes.size(); ++i) {
        const osm::LatLon place = m_projection.toLatLon(m_nodes[i].position);
        xml += QString::asprintf("<node id=\"%lld\" lat=\"%.7f\" lon=\"%.7f\">", i + 1, place.lat,
                                 place.lon)
               + tagsXml(m_nodes[i].tags) + "</node>\n";
    }
    return (xml + m_ways.join("") + m_relations.join("") + "</osm>\n").toUtf8();
}

QString OsmDocument::save(const QString &name) const
{
    return writeFile(name, toXml());
}

OsmDocument gridTown(int blocks)
{
    constexpr double blockM = 60;
    const auto at = [&](int street) { return (street - blocks / 2.0) * blockM; };
    OsmDocument town;
    for (int street = 0; street <= blocks; ++street) {
        osm::Polyline eastward;
        osm::Polyline northward;
        for (int crossing = 0; crossing <= blocks; ++crossing) {
            eastward.push_back({at(crossing), at(street)});
            northward.push_back({at(street), at(crossing)});
        }
        town.line(eastward,
                  {{"highway", "residential"}, {"name", QString("Street %1").arg(street)}});
        town.line(northward,
                  {{"highway", "residential"}, {"name", QString("Avenue %1").arg(street)}});
    }
    for (int block = 0; block < blocks * blocks; ++block) {
        const osm::Vec2 middle{at(block % blocks) + blockM / 2, at(block / blocks) + blockM / 2};
        for (const int lot : {0, 1, 2, 3, 5, 6, 7, 8}) {
            const auto [row, column] = std::div(lot, 3);
            town.box(
                osm::Box::around(middle + osm::Vec2{column - 1.0, row - 1.0} * 16, 6.5),
                {{"building", "yes"}, {"building:levels", QString::number(2 + (block + lot) % 4)}});
        }
    }
    return town;
}

OsmDocument cathedralTown()
{
    OsmDocument town = gridTown(4);
    town.box({cathedralPlace - osm::Vec2{22, 12}, cathedralPlace + osm::Vec2{22, 12}},
             {{"building", "cathedral"},
              {"name", "St. Ansgar"},
              {"height", "60"},
              {"addr:street", "Ansgar Close"},
              {"addr:housenumber", "1"}});
    town.node(cathedralPlace, {{"amenity", "place_of_worship"}, {"name", "St. Ansgar"}});
    town.box({{-100, -180}, {40, -135}}, {{"leisure", "park"}});
    for (const double x : {-60, 70})
        town.node({x, -125}, {{"railway", "tram_stop"}, {"name", "South Gate"}});
    town.node({-10, 10}, {{"place", "town"}, {"name", "Ansby"}});
    return town;
}

OsmDocument village()
{
    OsmDocument town;
    for (int i = 0; i < 6; ++i) {
        const osm::Vec2 middle{-60.0 + 30 * i, homePlace.y};
        OsmDocument::TagList tags{{"building", "yes"},
                                  {"addr:street", "Linden Road"},
                                  {"addr:housenumber", QString::number(2 + 2 * i)}};
        if (middle == homePlace)
            tags.insert({{"addr:postcode", "19330"}, {"addr:city", "Oakby"}});
        town.box({middle - osm::Vec2{6, 4}, middle + osm::Vec2{6, 4}}, tags);
    }
    town.box({{-122, 40}, {-112, 52}}, {{"building", "house"}, {"height", "6"}});
    town.node({-117, 45}, {{"addr:street", "Mill Lane"}, {"addr:housenumber", "1"}});
    town.line({{-200, 0}, {-100, 0}, {160, 0}},
              {{"highway", "residential"}, {"name", "Linden Road"}});
    town.line({{-100, -100}, {-100, 0}, {-100, 100}},
              {{"highway", "residential"}, {"name", "Mill Lane"}});
    town.node({0, -30}, {{"place", "village"}, {"name", "Oakby"}});
    return town;
}

} // namespace testing
