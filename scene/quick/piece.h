#pragma once

#include "scene/quick/culling.h"
#include "scene/quick/mesh_geometry.h"

namespace scene {

/// Draws whichever piece of a cell it is given.
class Piece : public MeshGeometry {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Made by TownModel")
    Q_PROPERTY(int material MEMBER m_material NOTIFY materialChanged)
    Q_PROPERTY(int depth MEMBER m_depth NOTIFY materialChanged)
    Q_PROPERTY(bool isShown READ isShown NOTIFY culled)
    Q_PROPERTY(bool isMirrored READ isMirrored NOTIFY culled)
    Q_PROPERTY(bool castsShadows READ castsShadows NOTIFY culled)
    Q_PROPERTY(bool isInner READ isInner NOTIFY culled)

public:
    struct Use {
        bool isShown = false;
        bool isMirrored = false;
        bool castsShadows = false;
        bool isInner = false;

        friend bool operator==(Use, Use) = default;
    };

    static Use useOf(const PackedPiece &piece, const PackedCell &cell, const Culling &culling);

    using MeshGeometry::MeshGeometry;

    /// Null frees its mesh.
    void setPiece(std::shared_ptr<const PackedPiece> piece, Detail detail = {});
    void setUse(Use use);

    const PackedPiece *piece() const { return m_piece.get(); }
    bool isShown() const { return m_use.isShown; }
    bool isMirrored() const { return m_use.isMirrored; }
    bool castsShadows() const { return m_use.castsShadows; }
    bool isInner() const { return m_use.isInner; }

signals:
    void materialChanged();
    void culled();

private:
    std::shared_ptr<const PackedPiece> m_piece;
    int m_material = 0; ///< a Surface, or after those the canopy of the massing and of the horizon
    int m_depth = 0;    ///< what lies lower is drawn later, so that less of it is shaded
    Use m_use;
};

} // namespace scene
