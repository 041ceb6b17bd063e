#include "scene/quick/town_model.h"

#include "osm/geometry/shapes.h"

#include <map>

namespace scene {
namespace {

double pieceSizeM(Surface surface, bool largePieces)
{
    if (surface == Surface::Detail)
        return Chunk::sizeM;
    const bool hasManyTriangles =
        surface == Surface::Wall || surface == Surface::Ground || surface == Surface::Roof;
    return Chunk::sizeM * (hasManyTriangles ? (largePieces ? 2 : 1) : 3);
}

} // namespace

PackedTown::PackedTown(const osm::Town &town, const TownMesh &mesh, bool largePieces)
    : radiusM(town.radiusM)
{
    for (std::size_t index = 0; index < surfaceCount; ++index) {
        const auto surface = Surface(index);
        std::map<std::pair<int, int>, Mesh> squares;
        for (const Chunk &chunk : mesh.chunks) {
            const Vec2 cell = chunk.square.center() / pieceSizeM(surface, largePieces);
            if (!chunk[surface].indices.empty())
                squares[{std::floor(cell.x), std::floor(cell.y)}].append(chunk[surface]);
        }
        for (const auto &[cell, merged] : squares)
            pieces.push_back({surface, PackedMesh(merged)});
    }
    for (const Props &kind : propsOf(town))
        props.push_back(std::make_shared<const PackedProps>(kind));
    for (const Chunk &chunk : mesh.chunks) {
        if (!chunk[Surface::Water].indices.empty())
            addWaters(town, chunk.square);
    }
}

void PackedTown::addWaters(const osm::Town &town, const osm::Box &square)
{
    for (const osm::Water &water : town.waters) {
        const osm::Box box = boundsOf(osm::shapes::cropToBox(water.outline, square));
        if (!box.isEmpty())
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
        for (const PackedMesh &mesh : kind->meshes)
            m_props.items()[batch++]->setMesh(mesh);
    }
    m_packedProps = town.props;
    m_waters = town.waters;
    m_radiusM = town.radiusM;
    emit townChanged();
}

void TownModel::cull(const Culling &culling)
{
    for (Piece *piece : m_pieces.items())
        piece->cull(culling);
    int batch = 0;
    for (const auto &kind : m_packedProps) {
        for (PackedProps::Choice &choice : kind->cull(culling))
            m_props.items()[batch++]->show(std::move(choice));
    }
}

std::optional<double> TownModel::waterLevelIn(const Frustum &frustum, double reachM) const
{
    std::optional<double> levelM;
    double largest = 0;
    for (const Bounds &water : m_waters) {
        const double apparentSize =
            distance(water.min, water.max) / (frustum.distanceTo(water) + 100);
        if (apparentSize > largest && frustum.distanceTo(water) < reachM
            && frustum.touches(water)) {
            largest = apparentSize;
            levelM = water.min.z;
        }
    }
    return levelM;
}

} // namespace scene
