#include "scene/quick/town_model.h"

namespace scene {

namespace {

/// Which of a prop's meshes suits a distance; one past the last if none is drawn.
std::size_t simplicityAt(double distanceM, Prop prop, const Look &look)
{
    if (prop == Prop::Lamp)
        return distanceM > 2.5 * look.detailM;
    return prop >= Prop::PitchedBlock ? 0
                                      : (distanceM > look.detailM) + (distanceM > look.thinningM());
}

/// Those that have not shrunk away, and a few more so that the number seldom changes.
std::size_t countAt(double distanceM, const PropGroup &group, const Look &look)
{
    constexpr std::size_t step = 4;
    const auto end = std::ranges::upper_bound(
        group.instances, look.thinningM() / std::max(distanceM, 1.0), {}, &Instance::rank);
    return std::min(group.instances.size(),
                    (std::size_t(end - group.instances.begin()) + step - 1) / step * step);
}

/// Seen at a grazing angle, the rows of a group's blocks fall on the same pixels, and a few of the
/// largest cover them.
std::size_t mostBlocksOf(const PropGroup &group, double distanceM, const Culling &culling)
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
    for (std::size_t kind = 0; kind < propKinds().size(); ++kind) {
        const bool isBlock = Prop(kind) >= Prop::PitchedBlock;
        for (const Detail detail :
             isBlock ? QList{Detail::Massing, Detail::Horizon} : QList{Detail::Roofscape}) {
            m_firstBatches[{detail, Prop(kind)}] = m_props.items().size();
            for (const Mesh &mesh : propKinds()[kind].meshes) {
                m_props.growTo(m_props.rowCount() + 1);
                m_props.items().last()->setUp(mesh, detail);
            }
        }
    }
}

void TownModel::show(const PackedCells &cells, const Culling &culling)
{
    showPieces(cells, culling);
    showProps(cells, culling);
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

void TownModel::showProps(const PackedCells &cells, const Culling &culling)
{
    std::vector<PropBatch::Choice> choices(m_props.items().size());
    for (const auto &cell : cells) {
        for (const PropGroup &group : cell->props) {
            const double distanceM = culling.frustum.distanceTo(group.bounds);
            const std::size_t simplicity = simplicityAt(distanceM, group.prop, culling.look);
            if (simplicity >= propKinds()[std::size_t(group.prop)].meshes.size()
                || !culling.isInRing(group.bounds, cell->key.detail))
                continue;
            const bool casts = cell->cell && distanceM < Culling::cascadeReachM
                               && culling.castsIntoView(group.bounds);
            std::size_t count =
                casts || culling.sees(group.bounds) ? countAt(distanceM, group, culling.look) : 0;
            if (group.prop >= Prop::PitchedBlock)
                count = std::min(count, mostBlocksOf(group, std::max(distanceM, 1.0), culling));
            if (count == 0)
                continue;
            PropBatch::Choice &choice =
                choices[m_firstBatches.at({cell->key.detail, group.prop}) + simplicity];
            choice.groups.emplace_back(std::shared_ptr<const PropGroup>(cell, &group), count);
            choice.castsShadows |= casts;
        }
    }
    for (std::size_t i = 0; PropBatch * batch : m_props.items())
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
