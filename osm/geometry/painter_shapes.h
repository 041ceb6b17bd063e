#pragma once

#include "osm/geometry/polygon.h"

#include <QPainterPath>
#include <QPolygonF>

/// Our shapes as QPainter takes them.
namespace osm {

template <typename Points>
QPolygonF toQPolygon(const Points &points)
{
    QPolygonF polygon;
    for (const auto &point : points)
        polygon.append({point.x, point.y});
    return polygon;
}

inline void addToPath(const Polygon &polygon, QPainterPath &path)
{
    path.addPolygon(toQPolygon(polygon.outer));
    for (const Ring &hole : polygon.holes)
        path.addPolygon(toQPolygon(hole));
}

} // namespace osm
