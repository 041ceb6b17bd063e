#pragma once

#include "scene/quick/mesh_geometry.h"

#include <QColor>
#include <QQuick3DTextureData>

namespace scene {

/// Tileable noise for the shaders. From red to alpha: broad, middling, fine and white.
class NoiseTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    NoiseTexture();
};

class SkyGeometry : public MeshGeometry {
    Q_OBJECT
    QML_ELEMENT

public:
    SkyGeometry();
};

class ArrowGeometry : public MeshGeometry {
    Q_OBJECT
    QML_ELEMENT

public:
    ArrowGeometry();
};

/// Values that the QML shares with the C++.
class SceneConstants : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    Q_PROPERTY(QColor ground READ ground CONSTANT)
    Q_PROPERTY(QColor water READ water CONSTANT)
    Q_PROPERTY(double cascadeReachM READ cascadeReachM CONSTANT)
    Q_PROPERTY(double tilesFromShare READ tilesFromShare CONSTANT)
    Q_PROPERTY(int groundLayers READ groundLayers CONSTANT)

public:
    static QColor ground();
    static QColor water();
    static double cascadeReachM();
    static double tilesFromShare();
    static int groundLayers();
};

} // namespace scene
