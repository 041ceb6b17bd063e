#include "app/stage/guidance.h"

#include "app/stage/units.h"
#include "scene/quick/camera_model.h"

namespace app {

void Guidance::setRoute(std::shared_ptr<const tour::Route> route)
{
    m_route = std::move(route);

    m_hasRoute = m_route->path.size() > 1;
    m_keepsLeft = m_route->side == osm::Side::Left;
    emit routeChanged();
}

void Guidance::setMoment(const tour::Moment &moment, const tour::Moment &instant,
                         const PictureSettings &picture, bool isTrail, osm::Vec2 sceneOrigin)
{
    m_isTrail = isTrail;
    // It keeps a size that can be seen from the air, and is gone when the eye sits in it.
    const double awayM = distance(moment.pose.eye(), moment.vehicle);
    m_arrowScale = std::pow(std::max(awayM, 12.0) / 40, 0.62) * osm::smoothstep(3, 6, awayM);
    // From afar it also hovers over a real vehicle, to show where that is on the ribbon.
    const bool marks = picture.vehicle == Vehicle::Auto && picture.showsRoute;
    m_arrowScale *=
        marks ? osm::smoothstep(160, 260, awayM) * !isTrail : picture.vehicle == Vehicle::Arrow;
    m_arrowPosition =
        scene::toRenderVector(instant.vehicle - atHeight(sceneOrigin, marks ? -2 : 0));
    m_arrowRotation = scene::rotationToward(instant.vehicleForward);
    m_isDriving = m_hasRoute && moment.phase == tour::Phase::Drive;
    m_progressM = moment.progressM;

    const tour::Turn turn = moment.nextTurn.value_or(tour::Turn{.atM = m_route->lengthM});
    m_turnKind = turn.kindName();
    m_turnStreet = turn.street;
    m_turnExit = turn.exit;
    m_turnAngleDeg = turn.angleDeg;
    const Measures measures(picture.units);
    m_turnDistance = measures.roughDistance(turn.atM - moment.progressM).text();
    m_street = m_route->isInGap(moment.progressM) ? tr("Not recorded") : moment.street;
    m_speed = measures.speed(moment.speedMps).text();
    m_distanceLeft = measures.roughDistance(m_route->lengthM - moment.progressM).text();
    emit moved();
}

} // namespace app
