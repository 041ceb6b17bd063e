#pragma once

#include "scene/meshers/props.h"
#include "scene/quick/culling.h"
#include "scene/quick/mesh_geometry.h"

#include <QQuick3DInstancing>

namespace scene {

/// One kind of prop, ready for the renderer, with its placements in groups that are culled whole.
struct PackedProps {
    struct Group {
        Bounds bounds;
        QByteArray instances;
    };

    struct Choice {
        std::vector<const Group *> groups;
        bool castsShadows = false;
    };

    explicit PackedProps(const Props &props);

    /// What to draw with each of the meshes.
    std::vector<Choice> cull(const Culling &culling) const;

    std::vector<PackedMesh> meshes; ///< the finest first
    std::vector<Group> groups;
};

/// The instances that are drawn with one mesh of one kind of prop.
class PropBatch : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by TownModel")
    Q_PROPERTY(QQuick3DGeometry *mesh READ mesh CONSTANT)
    Q_PROPERTY(bool isShown MEMBER m_isShown NOTIFY culled)
    Q_PROPERTY(bool castsShadows MEMBER m_castsShadows NOTIFY culled)

public:
    explicit PropBatch(QObject *parent);

    MeshGeometry *mesh() { return &m_mesh; }

    /// Forgets the groups on show, which must otherwise outlive it.
    void setMesh(const PackedMesh &mesh);
    void show(PackedProps::Choice choice);

    static InstanceTableEntry entryOf(const Placement &placement);

signals:
    void culled();

protected:
    QByteArray getInstanceBuffer(int *instanceCount) override;

private:
    MeshGeometry m_mesh{this};
    std::vector<const PackedProps::Group *> m_chosen;
    bool m_isShown = false;
    bool m_castsShadows = false;
};

} // namespace scene
