#pragma once

#include "scene/quick/object_list.h"
#include "scene/quick/piece.h"
#include "scene/quick/prop_batch.h"

namespace scene {

/// A town as the bytes that the renderer takes. Make it on a worker.
struct PackedTown {
    /// A graphics card is held up by draw calls and a software renderer by triangles, so the first
    /// wants `largePieces`.
    PackedTown(const osm::Town &town, const TownMesh &mesh, bool largePieces);

    double radiusM = 0;
    std::vector<PackedPiece> pieces;
    std::vector<std::shared_ptr<const PackedProps>> props;
    std::vector<Bounds> waters; ///< each at the level of its surface

private:
    void addWaters(const osm::Town &town, const osm::Box &square);
};

/// The town's geometry, for QML.
class TownModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(QAbstractItemModel *pieces READ pieces CONSTANT)
    Q_PROPERTY(QAbstractItemModel *props READ props CONSTANT)
    Q_PROPERTY(double radiusM MEMBER m_radiusM NOTIFY townChanged)

public:
    QAbstractItemModel *pieces() { return &m_pieces; }
    QAbstractItemModel *props() { return &m_props; }

    void setTown(const PackedTown &town);
    void cull(const Culling &culling);

    /// The level of the water that fills most of a view, if it shows any within reach.
    std::optional<double> waterLevelIn(const Frustum &frustum, double reachM) const;

signals:
    void townChanged();

private:
    ObjectList<Piece> m_pieces;
    ObjectList<PropBatch> m_props;
    std::vector<std::shared_ptr<const PackedProps>> m_packedProps;
    std::vector<Bounds> m_waters;
    double m_radiusM = 0;
};

} // namespace scene
