#pragma once

#include "scene/stream/packed_cell.h"

#include <QQuick3DGeometry>
#include <QVector3D>
#include <QtQmlIntegration/qqmlintegration.h>

namespace scene {

inline QVector3D toRenderVector(const Vec3 &v)
{
    const auto [x, y, z] = toRenderAxes(v);
    return {x, y, z};
}

class MeshGeometry : public QQuick3DGeometry {
    Q_OBJECT
    QML_ANONYMOUS
    Q_PROPERTY(QVector3D origin MEMBER m_origin NOTIFY originChanged)

public:
    explicit MeshGeometry(QObject *parent = nullptr);

    void setMesh(const PackedMesh &mesh);

signals:
    void originChanged();

private:
    QVector3D m_origin; ///< where its model belongs
};

} // namespace scene
