#pragma once

#include "app/world/world.h"
#include "scene/quick/mesh_geometry.h"

#include <QQuaternion>
#include <QVector3D>

namespace app {

/// The navigator's part of the picture: ribbon, arrow and what the banner says.
class Guidance : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(scene::MeshGeometry *ribbon READ ribbon CONSTANT)
    Q_PROPERTY(bool hasRoute MEMBER m_hasRoute NOTIFY routeChanged)
    Q_PROPERTY(bool isTrail MEMBER m_isTrail NOTIFY moved)
    Q_PROPERTY(bool isDriving MEMBER m_isDriving NOTIFY moved)
    Q_PROPERTY(QVector3D arrowPosition MEMBER m_arrowPosition NOTIFY moved)
    Q_PROPERTY(QQuaternion arrowRotation MEMBER m_arrowRotation NOTIFY moved)
    Q_PROPERTY(double arrowScale MEMBER m_arrowScale NOTIFY moved)
    Q_PROPERTY(double progressM MEMBER m_progressM NOTIFY moved)
    Q_PROPERTY(QString turnKind MEMBER m_turnKind NOTIFY moved)
    Q_PROPERTY(QString turnStreet MEMBER m_turnStreet NOTIFY moved)
    Q_PROPERTY(int turnExit MEMBER m_turnExit NOTIFY moved)
    Q_PROPERTY(double turnAngleDeg MEMBER m_turnAngleDeg NOTIFY moved)
    Q_PROPERTY(bool keepsLeft MEMBER m_keepsLeft NOTIFY routeChanged)
    Q_PROPERTY(QString turnDistance MEMBER m_turnDistance NOTIFY moved)
    Q_PROPERTY(QString street MEMBER m_street NOTIFY moved)
    Q_PROPERTY(QString speed MEMBER m_speed NOTIFY moved)
    Q_PROPERTY(QString distanceLeft MEMBER m_distanceLeft NOTIFY moved)

public:
    scene::MeshGeometry *ribbon() { return &m_ribbon; }

    void setRoute(std::shared_ptr<const tour::Route> route);
    /// The arrow follows the `instant` within a frame, and the words its `moment`.
    void setMoment(const tour::Moment &moment, const tour::Moment &instant,
                   const PictureSettings &picture, bool isTrail, osm::Vec2 sceneOrigin);

signals:
    void routeChanged();
    void moved();

private:
    scene::MeshGeometry m_ribbon;
    std::shared_ptr<const tour::Route> m_route;
    bool m_keepsLeft = false;
    bool m_hasRoute = false;
    bool m_isTrail = false;
    bool m_isDriving = false;
    QVector3D m_arrowPosition;
    QQuaternion m_arrowRotation;
    double m_arrowScale = 1;
    double m_progressM = 0;
    QString m_turnKind;
    QString m_turnStreet;
    int m_turnExit = 0;
    double m_turnAngleDeg = 0;
    QString m_turnDistance;
    QString m_street;
    QString m_speed;
    QString m_distanceLeft;
};

} // namespace app
