#include "app/stage/film_map.h"

#include "osm/geometry/convex_cut.h"
#include "osm/geometry/painter_shapes.h"

#include <QPainter>
#include <QPainterPath>

namespace app {
namespace {

const QColor routeBlue(0x2f7df6);

void fillArea(QPainter &painter, const osm::Polygon &area, const osm::Box &seen, QRgb color)
{
    if (!seen.intersects(boundsOf(area.outer)))
        return;
    QPainterPath path;
    addToPath(area, path);
    painter.fillPath(path, QColor(color));
}

void drawPath(QPainter &painter, const std::vector<osm::Vec3> &points, QColor color, double widthM)
{
    painter.setPen(QPen(color, widthM, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(osm::toQPolygon(points));
}

void drawTown(QPainter &painter, const osm::Town &town, const osm::Crop &dial)
{
    const osm::Box seen = dial.bounds();
    std::vector<std::shared_ptr<const osm::Cell>> cells;
    for (const osm::CellId id : dial.cells())
        cells.push_back(town.atlas->cell(id));
    // As one path, or the borders of the cells would show in it.
    QPainterPath waters;
    for (const auto &cell : cells) {
        for (const osm::Water &water : cell->waters)
            addToPath(water.outline, waters);
    }
    painter.fillPath(waters, QColor(0xa9cfe3));
    for (const auto &cell : cells) {
        for (const osm::Road &road : cell->roads) {
            if (!road.isTunnel && road.roadClass <= osm::RoadClass::Pedestrian
                && seen.intersects(boundsOf(road.points)))
                drawPath(painter, road.points, Qt::white, road.widthM + 2);
        }
    }
    for (const auto &cell : cells) {
        for (const osm::Building &building : cell->buildings) {
            for (const osm::Polygon &outline : building.outline)
                fillArea(painter, outline, seen, 0xd0c5b8);
        }
    }
}

} // namespace

void FilmMap::setStage(Stage *stage)
{
    m_stage = stage;
    connect(stage, &Stage::moved, this, [this] { update(); });
    emit stageChanged();
}

void FilmMap::paint(QPainter *painter)
{
    if (!m_stage || !m_stage->world())
        return;
    const World &world = *m_stage->world();
    const tour::Pose &pose = m_stage->moment().pose;
    const double reachM = std::min(world.town->core.radiusM, 150 + 0.7 * pose.distanceM);
    const double radiusPx = width() / 2;
    const double unitPx = m_stage->unitPx();

    painter->setRenderHint(QPainter::Antialiasing);
    painter->translate(radiusPx, radiusPx);
    QPainterPath dial;
    dial.addEllipse({0, 0}, radiusPx - 2 * unitPx, radiusPx - 2 * unitPx);
    painter->fillPath(dial, QColor(0xece8df));

    painter->save();
    painter->setClipPath(dial);
    painter->rotate(180 - pose.azimuthDeg);
    painter->scale(radiusPx / reachM, -radiusPx / reachM);
    painter->translate(-pose.target.x, -pose.target.y);
    const double unitM = unitPx * reachM / radiusPx;
    const osm::Crop seen{pose.target.xy(), reachM};
    drawTown(*painter, *world.town, seen);
    for (const auto &stretch : stretchesInside(rectangle(seen.bounds()).outer, world.route->path))
        drawPath(*painter, stretch, routeBlue, 3.5 * unitM);
    painter->setPen(QPen(Qt::white, 3.6 * unitM, Qt::DotLine, Qt::FlatCap));
    for (const tour::Stretch gap : world.route->gaps)
        painter->drawPolyline(osm::toQPolygon(world.route->centerlineOf(gap)));
    if (!world.route->path.empty()) {
        const osm::Vec3 &vehicle = m_stage->moment().vehicle;
        painter->setPen(QPen(Qt::white, 2 * unitM));
        painter->setBrush(routeBlue);
        painter->drawEllipse(QPointF(vehicle.x, vehicle.y), 6 * unitM, 6 * unitM);
    }
    painter->restore();
    painter->strokePath(dial, QPen(QColor(0x1c232d), 3 * unitPx));
}

} // namespace app
