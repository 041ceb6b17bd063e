#pragma once

#include "osm/geometry/polygon.h"
#include "osm/geometry/projection.h"

#include <QMap>
#include <QString>
#include <map>

namespace testing {

/// Writes made-up towns as OSM XML, from local meters. Ways that share a point share its node.
class OsmDocument {
public:
    using TagList = QMap<QString, QString>;
    struct Member {
        QString type;
        qint64 id = 0;
        QString role;
    };

    static constexpr osm::LatLon defaultCenter{59.6, 17.7};

    explicit OsmDocument(osm::LatLon center = defaultCenter) : m_projection(center) {}

    /// Each gives the object's id; ids count from 1 for each type.
    qint64 node(osm::Vec2 position, const TagList &tags = {});
    qint64 line(const osm::Polyline &points, const TagList &tags = {});
    qint64 ring(osm::Ring points, const TagList &tags = {});
    qint64 box(const osm::Box &bounds, const TagList &tags = {});
    qint64 relation(const QList<Member> &members, const TagList &tags);

    QByteArray toXml() const;

    /// Writes a scratch file and gives its path.
    QString save(const QString &name) const;

private:
    struct Node {
        osm::Vec2 position;
        TagList tags;
    };

    osm::Projection m_projection;
    std::map<std::pair<double, double>, qint64> m_nodeIds;
    QList<Node> m_nodes;
    QStringList m_ways;
    QStringList m_relations;
};

/// `blocks` × `blocks` city blocks of 60 m, each of eight houses, between named two-way streets.
OsmDocument gridTown(int blocks = 12);

/// Four by four such blocks, with a cathedral 60 m high east of them at `cathedralPlace`, and a
/// park and a tram stop to the south.
OsmDocument cathedralTown();
constexpr osm::Vec2 cathedralPlace{165, 30};

/// Linden Road runs east, with Mill Lane crossing at x = -100. North of it stand numbers 2 to 12 as
/// way/1 to way/6, every 30 m from x = -60. Number 12 is the one at `homePlace`, the only one with
/// a postcode and a town; Mill Lane 1 is a point in way/7.
OsmDocument village();
constexpr osm::Vec2 homePlace{90, 18};

} // namespace testing
