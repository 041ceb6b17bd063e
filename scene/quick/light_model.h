#pragma once

#include "scene/light/daylight.h"
#include "scene/light/light_map.h"
#include "scene/quick/memory_resource.h"

#include <QQuaternion>
#include <QQuick3DTextureData>
#include <QUrl>
#include <QVector2D>
#include <QVector3D>
#include <QVector4D>
#include <QtQmlIntegration/qqmlintegration.h>

namespace scene {

class LightMapTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a LightModel")
    Q_PROPERTY(QVector4D frame MEMBER m_frame NOTIFY frameChanged)
    Q_PROPERTY(QVector2D center MEMBER m_center NOTIFY frameChanged)

public:
    void setMap(const LightMap &map);

signals:
    void frameChanged();

private:
    QVector2D m_center;
    QVector4D m_frame; ///< as `lightMapFrame` in light.glsl
};

/// The light, for QML. Colors are linear, and directions in the renderer's axes.
class LightModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(QQuaternion keyRotation MEMBER m_keyRotation NOTIFY aimed)
    Q_PROPERTY(QVector3D keyDirection MEMBER m_keyDirection NOTIFY changed)
    Q_PROPERTY(QVector3D sunDirection MEMBER m_sunDirection NOTIFY changed)
    Q_PROPERTY(QVector3D key MEMBER m_key NOTIFY changed)
    Q_PROPERTY(QVector3D zenith MEMBER m_zenith NOTIFY changed)
    Q_PROPERTY(QVector3D horizon MEMBER m_horizon NOTIFY changed)
    Q_PROPERTY(QVector3D glow MEMBER m_glow NOTIFY changed)
    Q_PROPERTY(QVector3D skyLight MEMBER m_skyLight NOTIFY changed)
    Q_PROPERTY(QVector3D groundLight MEMBER m_groundLight NOTIFY changed)
    Q_PROPERTY(double night MEMBER m_night NOTIFY changed)
    Q_PROPERTY(QVector4D weather MEMBER m_weather NOTIFY changed)
    Q_PROPERTY(QVector3D air MEMBER m_air NOTIFY changed)
    Q_PROPERTY(bool areTreesInLeaf READ areTreesInLeaf NOTIFY changed)
    Q_PROPERTY(QVector3D season MEMBER m_season NOTIFY changed)
    Q_PROPERTY(QVector2D mountainLinesM MEMBER m_mountainLinesM NOTIFY changed)
    Q_PROPERTY(QQuick3DTextureData *skyMap READ skyMap CONSTANT)
    Q_PROPERTY(scene::LightMapTexture *bounceMap READ bounceMap CONSTANT)
    Q_PROPERTY(QUrl probe MEMBER m_probe NOTIFY changed)
    Q_PROPERTY(scene::LightMapTexture *townMap READ townMap CONSTANT)
    Q_PROPERTY(scene::LightMapTexture *landMap READ landMap CONSTANT)

public:
    Vec3 towardKey() const
    {
        return fromRenderAxes({m_keyDirection.x(), m_keyDirection.y(), m_keyDirection.z()});
    }
    bool areTreesInLeaf() const { return m_season.x() == 1; }
    LightMapTexture *townMap() { return &m_townMap; }
    LightMapTexture *landMap() { return &m_landMap; }

    LightMapTexture *bounceMap() { return &m_bounceMap; }
    QQuick3DTextureData *skyMap() { return &m_skyMap; }
    void setDaylight(const Daylight &light, const QByteArray &skyMap, const Season &season);
    /// Casts the shadows from one point of the sun's disc, whose radius is 1.
    void aimFrom(Vec2 onDisc);

signals:
    void changed();
    void aimed();

private:
    QQuaternion m_towardKey;
    QQuaternion m_keyRotation;
    QVector3D m_keyDirection;
    QVector3D m_sunDirection;
    QVector3D m_key;
    QVector3D m_zenith;
    QVector3D m_horizon;
    QVector3D m_glow;
    QVector3D m_skyLight;
    QVector3D m_groundLight;
    double m_night = 0;
    QVector4D m_weather; ///< sky.glsl and weather.glsl say what these four hold
    QVector3D m_air;
    QVector3D m_season;
    QVector2D m_mountainLinesM;
    QUrl m_probe;
    /// Quick 3D takes a filtered probe from a file only, and may still be reading the last ones.
    std::array<std::unique_ptr<MemoryResource>, 3> m_probes;
    LightMapTexture m_townMap;
    LightMapTexture m_landMap;
    LightMapTexture m_bounceMap;
    QQuick3DTextureData m_skyMap;
};

} // namespace scene
