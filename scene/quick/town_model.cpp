#include "scene/quick/town_model.h"

namespace scene {

namespace {

/// Which of a mold's meshes suits a distance.
std::size_t simplicityAt(double distanceM, const Mold &mold, const Look &look)
{
    if (mold.family == Mold::Family::Tree)
        return (distanceM >= look.fineLeavesM()) + (distanceM > look.detailM)
               + (distanceM > look.tuftsM()) + (distanceM > look.thinningM());
    return distanceM > 22 + look.detailM / 6 + 3 * mold.bounds.max.z ? mold.meshes.size() - 1 : 0;
}

/// Those that have not shrunk away, and a few more so that the number seldom changes.
std::size_t countAt(double distanceM, const Copies &group, const Look &look)
{
    constexpr std::size_t step = 4;
    const auto end = std::ranges::upper_bound(
        group.instances, look.thinningM() / std::max(distanceM, 1.0), {}, &Instance::rank);
    return std::min(group.instances.size(),
                    (std::size_t(end - group.instances.begin()) + step - 1) / step * step);
}

/// Seen at a grazing angle, the rows of a group's blocks fall on the same pixels, and a few of the
/// largest cover them.
std::size_t mostBlocksOf(const Copies &group, double distanceM, const Culling &culling)
{
    constexpr double blocksPerRow = 36;
    constexpr double rowPx = 1.5;
    constexpr double houseM = 12;
    const Vec3 size = group.bounds.max - group.bounds.min;
    const double grade = std::abs(culling.eye.z - group.bounds.min.z) / distanceM;
    const double spreadM = size.x * grade + std::max(0.0, size.z - houseM);
    return std::size_t(blocksPerRow
                       * (1 + spreadM * culling.frustum.focalLengthPx() / distanceM / rowPx));
}

} // namespace

TownModel::TownModel()
{
    for (std::size_t index = 0; index < molds().size(); ++index) {
        const Mold &mold = molds()[index];
        for (const Detail detail : mold.family == Mold::Family::Block
                                       ? QList{Detail::Massing, Detail::Horizon}
                                       : QList{Detail::Roofscape}) {
            m_firstBatches[{detail, index}] = m_batches.items().size();
            for (std::size_t simplicity = 0; simplicity < mold.meshes.size(); ++simplicity) {
                m_batches.growTo(m_batches.rowCount() + 1);
                m_batches.items().last()->setUp(mold, simplicity, detail);
            }
        }
    }
}

void TownModel::show(PackedCells cells, const osm::Bustle &bustle, const Culling &culling)
{
    showPieces(cells, culling);
    showSigns(cells, culling);
    cells.push_back(std::make_shared<const PackedCell>(
        PackedCell{.key = {Detail::Street}, .copies = groupCopies(placementsOf(bustle), 10)}));
    showCopies(cells, culling);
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
            if (const Piece::Use use = Piece::useOf(piece, cell->key.detail, culling);
                use != Piece::Use())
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
    std::vector<Batch::Choice> choices(m_batches.items().size());
    for (const auto &cell : cells) {
        const Detail detail = std::max(cell->key.detail, Detail::Roofscape);
        for (const Copies &group : cell->copies) {
            const Mold &mold = molds()[group.mold];
            const double distanceM = culling.frustum.distanceTo(group.bounds);
            std::size_t count = countAt(distanceM, group, culling.look);
            if (count == 0 || !culling.isInRing(group.bounds, detail))
                continue;
            const std::size_t simplicity = simplicityAt(distanceM, mold, culling.look);
            // The shadow of a small thing is lost in the distance.
            const double castsM = mold.family == Mold::Family::Figure ? Culling::cascadeReachM / 3
                                                                      : Culling::cascadeReachM;
            const bool casts = detail == Detail::Roofscape && distanceM < castsM
                               && culling.castsIntoView(group.bounds);
            if (!casts && !culling.sees(group.bounds))
                continue;
            if (mold.family == Mold::Family::Block)
                count = std::min(count, mostBlocksOf(group, std::max(distanceM, 1.0), culling));
            Batch::Choice &choice = choices[m_firstBatches.at({detail, group.mold}) + simplicity];
            choice.groups.emplace_back(std::shared_ptr<const Copies>(cell, &group), count);
            choice.castsShadows |= casts;
        }
    }
    for (std::size_t i = 0; Batch * batch : m_batches.items())
        batch->show(std::move(choices[i++]));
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
