#include "app/models/scene_picker.h"

#include "app/shots/edits.h"
#include "app/stage/stage.h"
#include "app/stage/units.h"

namespace app {
namespace {

ListEntry describeBuilding(const osm::Building &building)
{
    const double heightM = std::ranges::max(building.volumes, {}, &osm::Volume::heightM).heightM;
    return {building.name.isEmpty() ? ScenePicker::tr("Building") : building.name,
            ScenePicker::tr("%1 high · %2").arg(Units::length(heightM), building.id.toString()),
            building.id.url()};
}

} // namespace

ScenePicker::ScenePicker(Document &document, Stage &stage, TourController &tour, RouteModel &route,
                         FilmEditor &editor)
    : m_stage(stage), m_tour(tour), m_route(route), m_editor(editor)
{
    connect(&document, &Document::placeChanged, this, &ScenePicker::clear);
    connect(&stage, &Stage::moved, this, &ScenePicker::placeStops);
    connect(&route, &RouteModel::edited, this, &ScenePicker::placeStops);
}

void ScenePicker::click(QPointF pixel)
{
    const auto hit = hitAt(pixel);
    if (!m_route.isPicking())
        select(hit ? hit->building.get() : nullptr);
    else if (hit)
        m_route.addStop(hit->point.xy(), hit->building ? hit->building->name : QString());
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

void ScenePicker::select(const osm::Building *building)
{
    m_building = building ? describeBuilding(*building) : ListEntry();
    if (building) {
        m_around = aroundOf(*building, *m_stage.world()->town);
        m_name = building->name;
    }
    emit buildingChanged();
}

void ScenePicker::orbit()
{
    m_editor.addOrbitOf(m_around, m_name);
    clear();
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
