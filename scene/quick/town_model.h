#pragma once

#include "scene/quick/batch.h"
#include "scene/quick/object_list.h"
#include "scene/quick/piece.h"
#include "scene/quick/sign_sheet.h"
#include "scene/stream/stream.h"

#include <QVector2D>

namespace scene {

/// The cells in view, for QML. Its pieces are a pool that grows to the most that were ever in view.
class TownModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Part of a Stage")
    Q_PROPERTY(QAbstractItemModel *pieces READ pieces CONSTANT)
    Q_PROPERTY(QAbstractItemModel *batches READ batches CONSTANT)
    Q_PROPERTY(QAbstractItemModel *signs READ signs CONSTANT)
    Q_PROPERTY(QVector3D reachM MEMBER m_reachM NOTIFY reachChanged)

public:
    /// What the main view draws of the town, in one pass.
    struct Load {
        int drawCalls = 0;
        std::size_t triangles = 0;
        std::size_t castingTriangles = 0; ///< those that are also drawn into each shadow map
    };

    TownModel();

    QAbstractItemModel *pieces() { return &m_pieces; }
    QAbstractItemModel *batches() { return &m_batches; }
    QAbstractItemModel *signs() { return &m_signs; }

    void show(PackedCells cells, const osm::Bustle &bustle, const Culling &culling);

    Load load() const;

signals:
    void reachChanged();

private:
    void showPieces(const PackedCells &cells, const Culling &culling);
    void showSigns(const PackedCells &cells, const Culling &culling);
    void showCopies(const PackedCells &cells, const Culling &culling);

    ObjectList<Piece> m_pieces;
    ObjectList<Batch> m_batches;
    ObjectList<SignSheet> m_signs;
    std::vector<std::array<std::size_t, 4>> m_firstBatches; ///< by mold and detail
    std::vector<Batch::Choice> m_choices;
    PackedCells m_cells; ///< whose copies the batches show
    QVector3D m_reachM;  ///< of the roofscape, the massing and the horizon
};

/// The level of the water that fills most of a view, if it shows any within reach.
std::optional<double> waterLevelIn(const PackedCells &cells, const Frustum &frustum, double reachM);

} // namespace scene
