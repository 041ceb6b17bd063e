#include "scene/quick/light_model.h"

#include "scene/light/light_probe.h"
#include "scene/quick/camera_model.h"
#include "scene/quick/mesh_geometry.h"

#include <QDir>

namespace scene {

void LightMapTexture::setMap(const LightMap &map)
{
    setFormat(RGBA16F);
    setSize({map.sidePx, map.sidePx});
    setTextureData(map.texels);
    const Vec2 axis = map.awayFromSun / map.widthM;
    m_frame = QVector4D(axis.x, -axis.y, map.datumM, map.widthM / map.sidePx);
    m_center = QVector2D(float(map.center.x), float(-map.center.y));
    emit frameChanged();
}

void LightModel::aimFrom(Vec2 onDisc)
{
    // Wider than the sun is, as through a little haze.
    constexpr double radiusDeg = 0.7;
    const QQuaternion off =
        QQuaternion::fromEulerAngles(float(radiusDeg * onDisc.y), float(radiusDeg * onDisc.x), 0);
    if (std::exchange(m_keyRotation, m_towardKey * off) != m_keyRotation)
        emit aimed();
}

void LightModel::setDaylight(const Daylight &light, const QByteArray &skyMap, const Season &season)
{
    const auto vectorOf = [](Color color) { return QVector3D(color.red, color.green, color.blue); };

    m_towardKey = rotationToward(-light.keyDirection);
    aimFrom({});
    m_keyDirection = toRenderVector(light.keyDirection);
    m_sunDirection = toRenderVector(light.sunDirection);
    m_key = vectorOf(light.key);
    m_zenith = vectorOf(light.zenith);
    m_horizon = vectorOf(light.horizon);
    m_glow = vectorOf(light.glow);
    m_skyLight = vectorOf(light.skyLight);
    m_groundLight = vectorOf(light.groundLight);
    m_night = light.night;
    const Conditions &now = light.conditions;
    m_weather = QVector4D(float(now.cloudCover), float(now.cloudShade), float(now.wetness),
                          float(now.snow));
    m_air = QVector3D(float(now.hazePerM), float(now.fogPerM), float(now.grayness));
    m_season = QVector3D(float(season.leaves), float(season.autumn), float(season.freshness));
    m_mountainLinesM = QVector2D(float(season.treeLineM), float(season.snowLineM));
    m_skyMap.setFormat(QQuick3DTextureData::RGBA16F);
    m_skyMap.setSize(skyMapSize);
    m_skyMap.setTextureData(skyMap);
    std::ranges::rotate(m_probes, m_probes.begin() + 1);
    m_probes.back() = std::make_unique<MemoryResource>("sky.ktx", lightProbeKtx(light));
    m_probe = m_probes.back()->url();
    emit changed();
}

} // namespace scene
