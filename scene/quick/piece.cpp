#include "scene/quick/piece.h"

namespace scene {

namespace {

bool liesFlat(Surface surface)
{
    return surface == Surface::Ground || surface == Surface::Water || surface == Surface::Deck;
}

} // namespace

Piece::Use Piece::useOf(const PackedPiece &piece, const PackedCell &cell, const Culling &culling)
{
    const Detail detail = cell.key.detail;
    const Bounds &bounds = piece.mesh.bounds;
    const bool isLand = piece.surface == Surface::Ground || piece.surface == Surface::Water;
    if ((isLand && !culling.look.showsGround)
        || !culling.isInRing(bounds, std::max(detail, Detail::Roofscape))
        || (detail == Detail::Street
            && culling.frustum.distanceTo(bounds) >= 1.5 * culling.look.detailM))
        return {};
    const bool stands = !liesFlat(piece.surface) && detail <= Detail::Roofscape;
    // The shadow of a roof or a deck falls all the way to the ground.
    const Bounds standing{atHeight(bounds.min.xy(), cell.lowestM), bounds.max};
    const bool castsShadows =
        (stands || piece.surface == Surface::Deck) && culling.castsIntoView(standing);
    const bool isShown = castsShadows || culling.sees(bounds);
    return {isShown, stands && culling.mirror && culling.mirror->touches(bounds), castsShadows,
            isShown && culling.isInner(bounds)};
}

void Piece::setPiece(std::shared_ptr<const PackedPiece> piece, Detail detail)
{
    m_piece = std::move(piece);
    setMesh(m_piece ? m_piece->mesh : PackedMesh());
    if (!m_piece)
        return;
    const int material = detail <= Detail::Roofscape
                             ? int(m_piece->surface)
                             : int(surfaceCount) + (detail == Detail::Horizon);
    m_depth = m_piece->surface == Surface::Deck ? 1 : 2 * liesFlat(m_piece->surface);
    if (std::exchange(m_material, material) != material)
        emit materialChanged();
}

void Piece::setUse(Use use)
{
    if (std::exchange(m_use, use) != use)
        emit culled();
}

} // namespace scene
