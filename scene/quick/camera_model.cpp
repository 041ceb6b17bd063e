#include "scene/quick/camera_model.h"

#include "scene/quick/mesh_geometry.h"

namespace scene {

void CameraModel::setView(const View &view, double clearanceM, Vec2 sceneOrigin)
{
    m_position = toRenderVector(view.eye - atHeight(sceneOrigin, 0));
    m_rotation = rotationToward(view.target - view.eye);
    m_fovDeg = view.verticalFovDeg;
    m_nearM = std::clamp(0.05 * clearanceM, 0.4, 30.0) * view.horizonScale();
    m_farM = 80'000 * view.horizonScale();
    m_focalLengthPx = Frustum(view).focalLengthPx();
    emit changed();
}

QQuaternion rotationToward(const Vec3 &direction)
{
    const double pitchDeg = osm::degrees(std::atan2(direction.z, length(direction.xy())));
    return QQuaternion::fromEulerAngles(pitchDeg, -bearingDeg(direction.xy()), 0);
}

} // namespace scene
