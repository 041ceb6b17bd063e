#include "osm/elevation/map_cover.h"

#include "osm/geometry/painter_shapes.h"
#include "osm/rules/land_rules.h"

#include <QPainter>
#include <QPainterPath>

namespace osm {
namespace {

/// Map projections are linear to a meter or two across a town.
QTransform toPixelsOf(const HeightPatch &patch)
{
    constexpr double stepM = 500;
    const Vec2 origin = patch.locate({}) + Vec2{0.5, 0.5};
    const Vec2 east = (patch.locate({stepM, 0}) - patch.locate({-stepM, 0})) / (2 * stepM);
    const Vec2 north = (patch.locate({0, stepM}) - patch.locate({0, -stepM})) / (2 * stepM);
    return QTransform(east.x, east.y, north.x, north.y, origin.x, origin.y)
        .translate(-patch.center.x, -patch.center.y);
}

bool isOfClass(const Tags &area, MapClass kind)
{
    if (kind == MapClass::Sea)
        return area["water"] == "sea";
    return kind == MapClass::Water ? isWater(area) : area.isSet("building");
}

} // namespace

Grid coverOf(const HeightPatch &patch, const Clip &map, MapClass kind)
{
    Grid cover(patch.grid.width(), patch.grid.height());
    QImage picture(cover.width(), cover.height(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(0);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setCompositionMode(QPainter::CompositionMode_Plus);
    painter.setTransform(toPixelsOf(patch));
    for (const AreaFeature &area : map.areas) {
        if (!isOfClass(area.tags, kind))
            continue;
        QPainterPath path;
        for (const Polygon &polygon : area.polygons)
            addToPath(polygon, path);
        painter.fillPath(path, Qt::black);
    }
    painter.setPen(QPen(Qt::black, 0));
    for (const LineFeature &line : map.lines) {
        if (kind == MapClass::DryLand && line.tags.has("highway") && !line.tags.isSet("bridge")
            && !line.tags.isSet("tunnel"))
            painter.drawPolyline(toQPolygon(line.points));
    }
    painter.end();
    const auto *pixels = reinterpret_cast<const QRgb *>(picture.constBits());
    for (int cell = 0; cell < std::ssize(cover.cells()); ++cell)
        cover[cell] = float(qAlpha(pixels[cell])) / 255;
    return cover;
}

} // namespace osm
