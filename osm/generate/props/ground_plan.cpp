#include "osm/generate/props/ground_plan.h"

#include "osm/geometry/painter_shapes.h"

#include <QPainter>

namespace osm {

namespace {

constexpr double planMarginM = 30;
constexpr int landBit = 1;
constexpr int builtBit = 2;

void fill(QPainter &painter, const Polygon &polygon, const QColor &color)
{
    QPainterPath path;
    addToPath(polygon, path);
    painter.fillPath(path, color);
}

} // namespace

GroundPlan::GroundPlan(const Cell &cell, const std::vector<const Polygon *> &houses)
    : m_origin(Vec2{std::floor(cell.square.min.x), std::floor(cell.square.min.y)}
               - Vec2{planMarginM, planMarginM})
{
    const Box bounds = cell.square.grown(planMarginM);
    const Vec2 sizePx = bounds.size() / stepM;
    m_image = QImage(int(sizePx.x), int(sizePx.y), QImage::Format_RGB32);
    m_image.fill(Qt::black);
    QPainter painter(&m_image);
    painter.scale(1 / stepM, 1 / stepM);
    painter.translate(-m_origin.x, -m_origin.y);
    painter.setPen(Qt::NoPen);

    for (int layer = 0; layer < int(Layer::Marking); ++layer) {
        for (const LandArea &land : cell.land) {
            if (int(land.layer) == layer)
                fill(painter, land.outline, QColor(int(land.cover), layer, landBit));
        }
        for (const Facet &facet : cell.facets) {
            if (int(facet.layer) != layer || facet.isRaised)
                continue;
            if (const QColor color(int(facet.cover), layer, landBit);
                painter.brush().color() != color)
                painter.setBrush(color);
            painter.drawConvexPolygon(toQPolygon(facet.corners));
        }
    }

    painter.setCompositionMode(QPainter::RasterOp_SourceOrDestination);
    for (const Polygon *house : houses) {
        if (const Box box = boundsOf(house->outer);
            box.intersects(bounds) && !box.intersects(cell.square))
            fill(painter, *house, QColor(0, 0, builtBit));
    }
    for (const Building &building : cell.buildings) {
        for (const Volume &volume : building.volumes) {
            if (volume.form != Volume::Form::Canopy && volume.minHeightM < 2.5)
                fill(painter, volume.footprint, QColor(0, 0, builtBit));
        }
    }
}

std::ptrdiff_t GroundPlan::pixelOf(Vec2 point) const
{
    const Vec2 at = (point - m_origin) / stepM;
    const bool isInside =
        at.x >= 0 && at.y >= 0 && at.x < m_image.width() && at.y < m_image.height();
    return isInside ? std::ptrdiff_t(at.y) * m_image.width() + std::ptrdiff_t(at.x) : -1;
}

GroundPlan::Spot GroundPlan::at(Vec2 point) const
{
    const std::ptrdiff_t pixel = pixelOf(point);
    if (pixel < 0)
        return {};
    const QRgb color = reinterpret_cast<const QRgb *>(m_image.constBits())[pixel];
    return {Cover(qRed(color)), Layer(qGreen(color)), (qBlue(color) & builtBit) != 0,
            (qBlue(color) & landBit) != 0};
}

} // namespace osm
