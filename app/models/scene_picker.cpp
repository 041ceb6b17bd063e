#include "app/models/scene_picker.h"

#include "app/stage/stage.h"

namespace app {
namespace {

/// The part of a building that a ray has hit.
osm::Place placeAt(const osm::Building &building, const osm::Vec3 &point)
{
    const osm::Volume &hit =
        *std::ranges::min_element(building.volumes, {}, [&](const osm::Volume &volume) {
            const double levelM = contains(volume.footprint, point.xy())
                                      ? 0
                                      : distanceToOutline(volume.footprint, point.xy());
            return std::pair(
                std::round(
                    10 * std::max({levelM, point.z - volume.topM(), volume.bottomM() - point.z})),
                area(volume.footprint));
        });
    return {.id = hit.id, .position = building.middle(), .bounds = boundsOf(building.outline)};
}

} // namespace

ScenePicker::ScenePicker(Stage &stage, TourController &tour, RouteModel &route,
                         Selection &selection)
    : m_stage(stage), m_tour(tour), m_route(route), m_selection(selection)
{

    connect(&stage, &Stage::moved, this, &ScenePicker::placeStops);
    connect(&route, &RouteModel::edited, this, &ScenePicker::placeStops);
}

void ScenePicker::click(QPointF pixel)
{
    const auto hit = hitAt(pixel);
    if (m_route.isPicking()) {
        if (hit)
            m_route.addStop(hit->point.xy(), hit->building ? hit->building->name : QString());
    } else if (hit && hit->building) {
        m_selection.select(placeAt(*hit->building, hit->point));
    } else {
        m_selection.clear();
    }
}

void ScenePicker::doubleClick(QPointF pixel)
{
    if (const auto hit = hitAt(pixel); hit && !m_route.isPicking())
        m_tour.flyTo(hit->point.xy());
}

std::optional<tour::Obstacles::Hit> ScenePicker::hitAt(QPointF pixel) const
{
    if (!m_stage.world())
        return {};
    const scene::View view = m_stage.view();
    return m_stage.obstacles().pick(view.eye,
                                    scene::Frustum(view).rayThrough({pixel.x(), pixel.y()}));
}

void ScenePicker::placeStops()
{
    QList<QPointF> pixels;
    if (m_stage.world() && m_route.isPicking()) {
        constexpr osm::Vec2 offScreen{-1000, -1000};
        const osm::Town &town = *m_stage.world()->town;
        const scene::Frustum frustum(m_stage.view());
        for (const QGeoCoordinate &stop : m_route.stops()) {
            const osm::Vec2 point = town.projection().toLocal({stop.latitude(), stop.longitude()});
            const osm::Vec2 pixel =
                frustum.project(atHeight(point, m_stage.obstacles().groundM(point)))
                    .value_or(offScreen);
            pixels.emplace_back(pixel.x, pixel.y);
        }
    }
    if (std::exchange(m_stopPixels, pixels) != pixels)
        emit stopsMoved();
}

} // namespace app
