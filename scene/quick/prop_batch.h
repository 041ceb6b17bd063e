#pragma once

#include "scene/mesh/props.h"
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

    explicit PackedProps(const Props &props);

    std::vector<PackedMesh> meshes; ///< the finest first
    std::vector<Group> groups;
};

/// The instances that are drawn with one mesh of one kind of prop.
class PropBatch : public QQuick3DInstancing {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by TownModel")
    Q_PROPERTY(QQuick3DGeometry *mesh READ mesh CONSTANT)
    Q_PROPERTY(bool isShown MEMBER m_isShown NOTIFY shownChanged)

public:
    explicit PropBatch(QObject *parent);

    MeshGeometry *mesh() { return &m_mesh; }
    void setProps(std::shared_ptr<const PackedProps> props, std::size_t simplicity);
    void cull(const Culling &culling);

    static InstanceTableEntry entryOf(const Placement &placement);

signals:
    void shownChanged();

protected:
    QByteArray getInstanceBuffer(int *instanceCount) override;

private:
    MeshGeometry m_mesh{this};
    std::shared_ptr<const PackedProps> m_props;
    std::size_t m_simplicity = 0;
    std::vector<const PackedProps::Group *> m_chosen;
    bool m_isShown = false;
};

} // namespace scene
