#include "scene/quick/town_model.h"

namespace scene {

PackedTown::PackedTown(const osm::Town &town, const TownMesh &mesh) : radiusM(town.radiusM)
{
    for (const Chunk &chunk : mesh.chunks) {
        for (std::size_t surface = 0; surface < surfaceCount; ++surface) {
            if (!chunk.meshes[surface].indices.empty())
                pieces.push_back({Surface(surface), PackedMesh(chunk.meshes[surface])});
        }
    }
    for (const Props &kind : propsOf(town))
        props.push_back(std::make_shared<const PackedProps>(kind));
    for (const osm::Water &water : town.waters) {
        const osm::Box box = boundsOf(water.outline.outer);
        waters.push_back({atHeight(box.min, water.levelM), atHeight(box.max, water.levelM)});
    }
}

void TownModel::setTown(const PackedTown &town)
{
    m_pieces.growTo(town.pieces.size());
    for (std::size_t i = 0; Piece * piece : m_pieces.items())
        piece->setPiece(i < town.pieces.size() ? town.pieces[i++] : PackedPiece{{}, PackedMesh()});

    int batch = 0;
    for (const auto &kind : town.props) {
        m_props.growTo(batch + kind->meshes.size());
        for (std::size_t simplicity = 0; simplicity < kind->meshes.size(); ++simplicity)
            m_props.items()[batch++]->setProps(kind, simplicity);
    }
    m_waters = town.waters;
    m_radiusM = town.radiusM;
    emit townChanged();
}

void TownModel::cull(const Culling &culling)
{
    for (Piece *piece : m_pieces.items())
        piece->cull(culling);
    for (PropBatch *batch : m_props.items())
        batch->cull(culling);
}

std::optional<double> TownModel::waterLevelIn(const Frustum &frustum) const
{
    std::optional<double> levelM;
    double largest = 0;
    for (const Bounds &water : m_waters) {
        const double apparentSize =
            distance(water.min, water.max) / (frustum.distanceTo(water) + 100);
        if (apparentSize > largest && frustum.touches(water)) {
            largest = apparentSize;
            levelM = water.min.z;
        }
    }
    return levelM;
}

} // namespace scene
