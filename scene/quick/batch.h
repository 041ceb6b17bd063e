#pragma once

#include "scene/quick/mesh_geometry.h"

#include <QQuick3DInstancing>
#include <span>

namespace scene {

/// The instances that are drawn with one mesh of one mold, at one detail.
class Batch : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by TownModel")
    Q_PROPERTY(QQuick3DGeometry *mesh READ mesh CONSTANT)
    Q_PROPERTY(QQuick3DGeometry *decal MEMBER m_decal CONSTANT)
    Q_PROPERTY(bool isMirrored MEMBER m_isMirrored CONSTANT)
    Q_PROPERTY(int material MEMBER m_material CONSTANT)
    Q_PROPERTY(double depth MEMBER m_depth CONSTANT)
    Q_PROPERTY(bool isInner MEMBER m_isInner NOTIFY culled)
    Q_PROPERTY(bool isShown MEMBER m_isShown NOTIFY culled)
    Q_PROPERTY(bool castsShadows MEMBER m_castsShadows NOTIFY culled)

public:
    /// Its instances must live until the next choice has been shown.
    struct Choice {
        std::vector<std::span<const Instance>> runs;
        bool castsShadows = false;
        bool isInner = true;
    };

    explicit Batch(QObject *parent);

    MeshGeometry *mesh() { return &m_mesh; }
    /// Once, before the scene sees it.
    void setUp(const Mold &mold, std::size_t simplicity, Detail detail);
    void show(Choice &choice, const Vec3 &eye);
    std::size_t triangleCount() const;
    bool castsShadows() const { return m_castsShadows; }

signals:
    void culled();

protected:
    QByteArray getInstanceBuffer(int *instanceCount) override;

private:
    MeshGeometry m_mesh{this};
    QQuick3DGeometry *m_decal = nullptr;
    int m_material = 0; ///< as `batches` in TownMaterials.qml
    double m_depth =
        0; ///< below 0 it is drawn before the houses, which it mostly stands in front of
    bool m_isMirrored = false;
    const Mesh *m_source = nullptr;
    std::vector<std::span<const Instance>> m_runs;
    bool m_isShown = false;
    bool m_castsShadows = false;
    bool m_isInner = true;
};

} // namespace scene
