#pragma once

#include "app/world/world.h"

#include <QObject>
#include <QQmlEngine>
#include <QVector3D>
#include <QVector4D>

namespace app {

/// Where the scene, the crop and the file's data lie, for the shaders. All is in the renderer's
/// axes, and counts from the world's origin.
class Edges : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(QVector3D sceneOrigin READ sceneOriginVector NOTIFY originChanged)
    Q_PROPERTY(QVector3D cutOut MEMBER m_cutOut NOTIFY changed)
    Q_PROPERTY(QVector3D ring MEMBER m_ring NOTIFY changed)
    Q_PROPERTY(QVector4D dataBounds MEMBER m_dataBounds NOTIFY changed)
    Q_PROPERTY(bool hasEndlessTiles MEMBER m_hasEndlessTiles NOTIFY changed)
    Q_PROPERTY(bool hasHills MEMBER m_hasHills NOTIFY changed)
    Q_PROPERTY(double unmappedHaze MEMBER m_unmappedHaze NOTIFY changed)

public:
    /// A ring of 0 is none.
    void setWorld(const World &world, const PictureSettings &picture, double ringM);
    /// Keeps the scene's origin near the eye, where floats are fine enough.
    void setEye(osm::Vec2 eye);

    osm::Vec2 sceneOrigin() const { return m_sceneOrigin; }
    QVector3D sceneOriginVector() const;

signals:
    void changed();
    void originChanged();

private:
    osm::Vec2 m_sceneOrigin;
    QVector3D m_cutOut; ///< these two are discs: x, z and the radius
    QVector3D m_ring;
    QVector4D m_dataBounds;         ///< x and z of its middle, and of its reach from there
    bool m_hasEndlessTiles = false; ///< they are someone else's, or all bare
    bool m_hasHills = false;
    double m_unmappedHaze = 0; ///< how much of the land beyond the data it hides
};

} // namespace app
