#include "scene/quick/light_model.h"

#include "scene/light/light_probe.h"
#include "scene/quick/camera_model.h"
#include "scene/quick/mesh_geometry.h"

#include <QDir>

namespace scene {

Lighting::Lighting(const osm::Town &town, const TownMesh &mesh, Sun sun)
    : daylight(daylightOf(sun)),
      townMap(bakeTownLight(town, mesh, daylight.keyDirection)),
      landMap(bakeLandLight(town.terrain, daylight.keyDirection)),
      probeKtx(lightProbeKtx(daylight))
{
}

void LightMapTexture::setMap(const LightMap &map)
{
    setFormat(RGBA16F);
    setSize({map.sidePx, map.sidePx});
    setTextureData(map.texels);
    const Vec2 axis = map.awayFromSun / map.widthM;
    m_frame = QVector4D(axis.x, -axis.y, map.datumM, map.widthM / map.sidePx);
    emit frameChanged();
}

void LightModel::setLighting(const Lighting &lighting)
{
    const auto vectorOf = [](Color color) { return QVector3D(color.red, color.green, color.blue); };
    const Daylight &light = lighting.daylight;
    m_keyRotation = rotationToward(-light.keyDirection);
    m_keyDirection = toRenderVector(light.keyDirection);
    m_sunDirection = toRenderVector(light.sunDirection);
    m_key = vectorOf(light.key);
    m_zenith = vectorOf(light.zenith);
    m_horizon = vectorOf(light.horizon);
    m_glow = vectorOf(light.glow);
    m_skyLight = vectorOf(light.skyLight);
    m_groundLight = vectorOf(light.groundLight);
    m_night = light.night;
    m_townMap.setMap(lighting.townMap);
    m_landMap.setMap(lighting.landMap);
    setProbe(lighting.probeKtx);
    emit changed();
}

void LightModel::setProbe(const QByteArray &ktx)
{
    auto file = std::make_unique<QTemporaryFile>(m_scratch.folder().filePath("sky-XXXXXX.ktx"));
    const bool isWritten = file->open() && file->write(ktx) == ktx.size() && file->flush();
    m_probe = isWritten ? QUrl::fromLocalFile(file->fileName()) : QUrl();
    std::ranges::rotate(m_probeFiles, m_probeFiles.begin() + 1);
    m_probeFiles.back() = std::move(file);
}

} // namespace scene
