#pragma once

#include "scene/quick/mesh_geometry.h"

#include <QQuick3DInstancing>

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
    Q_PROPERTY(bool isShown MEMBER m_isShown NOTIFY culled)
    Q_PROPERTY(bool castsShadows MEMBER m_castsShadows NOTIFY culled)

public:
    struct Choice {
        /// So many of the first instances of each group.
        std::vector<std::pair<std::shared_ptr<const Copies>, std::size_t>> groups;
        bool castsShadows = false;
    };

    explicit Batch(QObject *parent);

    MeshGeometry *mesh() { return &m_mesh; }
    /// Once, before the scene sees it.
    void setUp(const Mold &mold, std::size_t simplicity, Detail detail);
    void show(Choice choice);

signals:
    void culled();

protected:
    QByteArray getInstanceBuffer(int *instanceCount) override;

private:
    MeshGeometry m_mesh{this};
    QQuick3DGeometry *m_decal = nullptr;
    int m_material = 0; ///< as `batchMaterials` in TownNode.qml
    bool m_isMirrored = false;
    Choice m_choice;
    bool m_isShown = false;
    bool m_castsShadows = false;
};

} // namespace scene
