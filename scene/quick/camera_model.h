#pragma once

#include "scene/mesh/view.h"

#include <QObject>
#include <QQuaternion>
#include <QVector3D>
#include <QtQmlIntegration/qqmlintegration.h>

namespace scene {

/// A view as Quick 3D's camera wants it.
class CameraModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(QVector3D position MEMBER m_position NOTIFY changed)
    Q_PROPERTY(QQuaternion rotation MEMBER m_rotation NOTIFY changed)
    Q_PROPERTY(double fovDeg MEMBER m_fovDeg NOTIFY changed)
    Q_PROPERTY(double nearM MEMBER m_nearM NOTIFY changed)
    Q_PROPERTY(double farM MEMBER m_farM NOTIFY changed)
    Q_PROPERTY(double focalLengthPx MEMBER m_focalLengthPx NOTIFY changed)

public:
    /// `clearanceM` is how far the eye is from the ground: depth is most precise with a far near
    /// plane.
    void setView(const View &view, double clearanceM, Vec2 sceneOrigin);

signals:
    void changed();

private:
    QVector3D m_position;
    QQuaternion m_rotation;
    double m_fovDeg = 50;
    double m_nearM = 1;
    double m_farM = 2;
    double m_focalLengthPx = 1;
};

/// The level rotation that turns the renderer's forward axis into a direction of the town.
QQuaternion rotationToward(const Vec3 &direction);

} // namespace scene
