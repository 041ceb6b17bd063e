#include "scene/quick/town_model.h"
#include "scene/quick/copy_choice.h"

namespace scene {

TownModel::TownModel() : m_firstBatches(molds().size())
{
    for (std::size_t index = 0; index < molds().size(); ++index) {
        const Mold &mold = molds()[index];
        for (const Detail detail : mold.family == Mold::Family::Block
                                       ? QList{Detail::Massing, Detail::Horizon}
                                       : QList{Detail::Roofscape}) {
            m_firstBatches[index][std::size_t(detail)] = m_batches.items().size();
            for (std::size_t i = 0; i < mold.meshes.size() + mold.hasProxy; ++i) {
                m_batches.growTo(m_batches.rowCount() + 1);
                m_batches.items().last()->setUp(mold, i % mold.meshes.size(), detail);
            }
        }
    }
    m_choices.resize(m_batches.items().size());
}

void TownModel::show(PackedCells cells, const osm::Bustle &bustle, const Culling &culling)
{
    showPieces(cells, culling);
    showSigns(cells, culling);
    cells.push_back(std::make_shared<const PackedCell>(packBustle(bustle)));
    showCopies(cells, culling);
    m_cells = std::move(cells);
    const Reach &reach = culling.reach;
    const QVector3D reachM{float(reach[Detail::Roofscape]), float(reach[Detail::Massing]),
                           float(reach[Detail::Horizon])};
    if (std::exchange(m_reachM, reachM) != reachM)
        emit reachChanged();
}

void TownModel::showPieces(const PackedCells &cells, const Culling &culling)
{
    struct Wanted {
        std::shared_ptr<const PackedPiece> piece;
        Detail detail;
        Piece::Use use;
    };
    std::map<const PackedPiece *, Wanted> wanted;
    for (const auto &cell : cells) {
        for (const PackedPiece &piece : cell->pieces) {
            if (const Piece::Use use = Piece::useOf(piece, *cell, culling); use != Piece::Use())
                wanted[&piece] = {{cell, &piece}, cell->key.detail, use};
        }
    }
    m_pieces.growTo(int(wanted.size()));
    std::vector<Piece *> free;
    for (Piece *piece : m_pieces.items()) {
        if (const auto kept = wanted.extract(piece->piece()))
            piece->setUse(kept.mapped().use);
        else
            free.push_back(piece);
    }
    auto next = wanted.begin();
    for (Piece *piece : free) {
        const Wanted given = next == wanted.end() ? Wanted() : (next++)->second;
        if (given.piece || piece->piece())
            piece->setPiece(given.piece, given.detail);
        piece->setUse(given.use);
    }
}

void TownModel::showSigns(const PackedCells &cells, const Culling &culling)
{
    std::map<const PackedLettering *, std::shared_ptr<const PackedLettering>> wanted;
    for (const auto &cell : cells) {
        for (const PackedLettering &lettering : cell->letterings) {
            const Bounds &bounds = lettering.mesh.bounds;
            if (culling.frustum.distanceTo(bounds) < 0.87 * streetRangeM * culling.look.rangeScale()
                && culling.sees(bounds))
                wanted[&lettering] = {cell, &lettering};
        }
    }
    m_signs.growTo(int(wanted.size()));
    QList<SignSheet *> free = m_signs.items();
    free.removeIf([&](const SignSheet *sheet) { return wanted.erase(sheet->lettering()) > 0; });
    auto next = wanted.begin();
    for (SignSheet *sheet : std::as_const(free)) {
        if (next != wanted.end() || sheet->lettering())
            sheet->setLettering(next == wanted.end() ? nullptr : (next++)->second);
    }
}

void TownModel::showCopies(const PackedCells &cells, const Culling &culling)
{
    for (Batch::Choice &choice : m_choices) {
        choice.runs.clear();
        choice.castsShadows = false;
        choice.isInner = true;
    }
    for (const auto &cell : cells) {
        if (cell->copies.empty()
            || (!culling.sees(cell->copiesBounds) && !culling.castsIntoView(cell->copiesBounds)))
            continue;
        const Detail detail = std::max(cell->key.detail, Detail::Roofscape);
        for (const Copies &group : cell->copies)
            chooseCopies(
                group, detail, culling,
                std::span(m_choices).subspan(m_firstBatches[group.mold][std::size_t(detail)]));
    }
    for (std::size_t i = 0; Batch * batch : m_batches.items())
        batch->show(m_choices[i++], culling.eye);
}

TownModel::Load TownModel::load() const
{
    Load load;
    const auto add = [&](std::size_t triangles, bool castsShadows) {
        load.drawCalls += triangles > 0;
        load.triangles += triangles;
        load.castingTriangles += castsShadows ? triangles : 0;
    };
    for (const Piece *piece : m_pieces.items()) {
        if (piece->isShown())
            add(std::size_t(piece->indexData().size()) / (3 * sizeof(std::uint32_t)),
                piece->castsShadows());
    }
    for (const Batch *batch : m_batches.items())
        add(batch->triangleCount(), batch->castsShadows());
    return load;
}

std::optional<double> waterLevelIn(const PackedCells &cells, const Frustum &frustum, double reachM)
{
    std::optional<double> levelM;
    double largest = 0;
    for (const auto &cell : cells) {
        for (const Bounds &water : cell->waters) {
            const double apparentSize =
                distance(water.min, water.max) / (frustum.distanceTo(water) + 100);
            if (apparentSize > largest && frustum.distanceTo(water) < reachM
                && frustum.touches(water)) {
                largest = apparentSize;
                levelM = water.min.z;
            }
        }
    }
    return levelM;
}

} // namespace scene
