#include "osm/download/overpass_query.h"

#include "osm/rules/land_rules.h"

#include <QStringList>

namespace osm {
namespace {

/// One statement for each key, which picks the areas that are drawn out of a set.
QString drawnAreasOf(const QString &set)
{
    QString statements;
    for (const auto &[key, values] : drawnAreaTags()) {
        QStringList names;
        for (const std::string_view value : values)
            names += QString::fromUtf8(value);
        statements += set + "[\"" + QString::fromUtf8(key) + '"'
                      + (names.isEmpty() ? QString() : "~\"^(" + names.join('|') + ")$\"") + "];\n";
    }
    return statements;
}

} // namespace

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

QString OverpassQuery::text() const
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
        relations += "rel" + filter + R"([type~"^(multipolygon|building|restriction(:.*)?)$"];)";
    }
    QString here;
    if (asksForEnclosing) {
        here =
            QString("is_in(%1,%2)->.here;\n").arg(degreesText(center.lat), degreesText(center.lon));
        relations += "rel(pivot.here)[type=multipolygon];way(pivot.here);";
    }
    // One union and one "out" give nodes, ways and relations, each in the order of their ids.
    return QString("[out:xml][timeout:%1];\n"
                   "(%2)->.base%3;\n"
                   "%4"
                   "(%5)->.near;\n"
                   "(rel.near[type!=multipolygon];\n%6)->.kept;\n"
                   "(.base%3; .base%3 >; .kept; .kept >;);\n"
                   "out body;\n")
        .arg(QString::number(overpassTimeoutS), base,
             variant > 0 ? QString::number(variant) : QString(), here, relations,
             drawnAreasOf("wr.near"));
}

} // namespace osm
