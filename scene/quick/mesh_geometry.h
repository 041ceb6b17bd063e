#pragma once

#include "scene/mesh/mesh.h"

#include <QQuick3DGeometry>
#include <QVector3D>
#include <QtQmlIntegration/qqmlintegration.h>

namespace scene {

inline QVector3D toRenderVector(const Vec3 &v)
{
    const auto [x, y, z] = toRenderAxes(v);
    return {x, y, z};
}

/// A mesh as the bytes that the renderer takes. Make it on a worker: it copies.
struct PackedMesh {
    explicit PackedMesh(const Mesh &mesh = {});

    QByteArray vertices;
    QByteArray indices;
    Bounds bounds;
};

class MeshGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit MeshGeometry(QObject *parent = nullptr);

    void setMesh(const PackedMesh &mesh);
};

} // namespace scene
