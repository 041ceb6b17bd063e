#include "scene/quick/piece.h"

namespace scene {

void Piece::setPiece(const PackedPiece &piece)
{
    setMesh(piece.mesh);
    m_bounds = piece.mesh.indices.isEmpty() ? std::nullopt : std::optional(piece.mesh.bounds);
    if (std::exchange(m_surface, int(piece.surface)) != m_surface)
        emit surfaceChanged();
}

bool Piece::isFlat() const
{
    const auto surface = Surface(m_surface);
    return surface == Surface::Ground || surface == Surface::Water || surface == Surface::Deck;
}

void Piece::cull(const Culling &culling)
{
    const auto surface = Surface(m_surface);
    const bool isLand = surface == Surface::Ground || surface == Surface::Water;
    const bool isWanted =
        m_bounds && (culling.look.showsGround || !isLand)
        && (surface != Surface::Detail
            || culling.frustum.distanceTo(*m_bounds) < 1.5 * culling.look.detailM);
    const bool stands = isWanted && !isFlat();
    const bool castsShadows = stands && culling.castsIntoView(*m_bounds);
    const std::tuple now{castsShadows || (isWanted && culling.frustum.touches(*m_bounds)),
                         stands && culling.mirror && culling.mirror->touches(*m_bounds),
                         castsShadows};
    if (auto state = std::tie(m_isShown, m_isMirrored, m_castsShadows); state != now) {
        state = now;
        emit culled();
    }
}

} // namespace scene
