#include "app/stage/guidance.h"

#include "app/stage/units.h"
#include "scene/mesh/guidance_meshes.h"
#include "scene/quick/camera_model.h"

namespace app {

void Guidance::setRoute(const tour::Route &route)
{
    m_ribbon.setMesh(scene::PackedMesh(scene::ribbonMesh(route.path)));
    m_lengthM = route.lengthM;
    m_hasRoute = route.path.size() > 1;
    emit routeChanged();
}

void Guidance::setMoment(const tour::Moment &moment)
{
    // It keeps a size that can be seen from the air, and is gone when the eye sits in it.
    const double awayM = distance(moment.pose.eye(), moment.vehicle);
    m_arrowScale = std::pow(std::max(awayM, 12.0) / 40, 0.62) * osm::smoothstep(3, 6, awayM);
    m_arrowPosition = scene::toRenderVector(moment.vehicle);
    m_arrowRotation = scene::rotationToward(moment.vehicleForward);
    m_isDriving = m_hasRoute && moment.phase == tour::Phase::Drive;
    m_progressM = moment.progressM;

    const tour::Turn turn = moment.nextTurn.value_or(tour::Turn{.atM = m_lengthM});
    m_turnKind = turn.kindName();
    m_turnStreet = turn.street;
    m_turnDistance = Units::roughDistance(turn.atM - moment.progressM);
    m_street = moment.street;
    m_speed = Units::speed(moment.speedMps * 3.6);
    m_distanceLeft = Units::roughDistance(m_lengthM - moment.progressM);
    emit moved();
}

} // namespace app
