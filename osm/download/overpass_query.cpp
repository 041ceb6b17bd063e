#include "osm/download/overpass_query.h"

#include <QStringList>

namespace osm {

DegreeBox DegreeBox::around(LatLon center, double radiusM)
{
    const Projection projection(center);
    return {projection.toLatLon({0, -radiusM}).lat, projection.toLatLon({-radiusM, 0}).lon,
            projection.toLatLon({0, radiusM}).lat, projection.toLatLon({radiusM, 0}).lon};
}

QString degreesText(double degrees)
{
    return QString::number(degrees, 'f', 7);
}

QString overpassQuery(const DegreeBox &box)
{
    using Span = std::pair<double, double>;
    const QList<Span> spans = box.west <= box.east ? QList<Span>{{box.west, box.east}}
                                                   : QList<Span>{{box.west, 180}, {-180, box.east}};
    QString base;
    QString relations;
    for (const auto &[west, east] : spans) {
        const QString filter = QString("(%1,%2,%3,%4)")
                                   .arg(degreesText(box.south), degreesText(west),
                                        degreesText(box.north), degreesText(east));
        base += "node" + filter + ";way" + filter + ';';
        relations += "rel" + filter + R"([type~"^(multipolygon|building|restriction)$"];)";
    }
    // One union and one "out" give nodes, ways and relations, each in the order of their ids.
    return QString("[out:xml][timeout:%1];\n"
                   "(%2)->.base;\n"
                   "(%3)->.rels;\n"
                   "(.base; .base >; .rels; .rels >;);\n"
                   "out body;\n")
        .arg(QString::number(overpassTimeoutS), base, relations);
}

} // namespace osm
