#pragma once

#include "scene/mesh/town_mesh.h"
#include "scene/quick/culling.h"
#include "scene/quick/mesh_geometry.h"

namespace scene {

struct PackedPiece {
    Surface surface = Surface::Wall;
    PackedMesh mesh;
};

/// One surface of a square of chunks.
class Piece : public MeshGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by TownModel")
    Q_PROPERTY(int surface MEMBER m_surface NOTIFY surfaceChanged)
    Q_PROPERTY(bool isFlat READ isFlat NOTIFY surfaceChanged)
    Q_PROPERTY(bool isShown MEMBER m_isShown NOTIFY culled)
    Q_PROPERTY(bool isMirrored MEMBER m_isMirrored NOTIFY culled)
    Q_PROPERTY(bool castsShadows MEMBER m_castsShadows NOTIFY culled)

public:
    using MeshGeometry::MeshGeometry;

    void setPiece(const PackedPiece &piece);
    void cull(const Culling &culling);
    bool isFlat() const;

signals:
    void surfaceChanged();
    void culled();

private:
    std::optional<Bounds> m_bounds;
    int m_surface = 0;
    bool m_isShown = false;
    bool m_isMirrored = false;
    bool m_castsShadows = false;
};

} // namespace scene
