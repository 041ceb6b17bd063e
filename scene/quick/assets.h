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

/// Tileable cells, as of crowns or rubble. Red is the height of a dome on each, green and blue are
/// its slope, and alpha differs from cell to cell.
class CellTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    CellTexture();
};

class FacadeTexture : public QQuick3DTextureData {
    Q_OBJECT
    QML_ELEMENT

public:
    FacadeTexture();
};

/// A square for each drop or flake. Its position is a place in a unit cube, and its uv the corner.
class PrecipitationGeometry : public MeshGeometry {
    Q_OBJECT
    QML_ELEMENT

public:
    PrecipitationGeometry();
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
