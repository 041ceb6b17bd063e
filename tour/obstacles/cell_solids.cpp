#include "tour/obstacles/cell_solids.h"

namespace tour {

CellSolids::CellSolids(std::shared_ptr<const osm::Cell> source) : cell(std::move(source))
{
    const auto addAll = [this](const auto &things) {
        for (const auto &thing : things)
            add(thing);
    };
    addAll(cell->buildings);
    addAll(cell->neighbors);
    addAll(cell->decks);
    addAll(cell->trees);
    std::vector<osm::Box> boxes(all.size());
    std::ranges::transform(all, boxes.begin(), &Solid::bounds);
    index = osm::BoxIndex(boxes);
    for (const osm::Road &road : cell->roads)
        roads.emplace(road.id, &road);
}

void CellSolids::add(const osm::Building &building)
{
    for (const osm::Volume &volume : building.volumes) {
        all.push_back({Solid::Kind::Building, boundsOf(volume.footprint.outer), volume.bottomM(),
                       volume.topM(), &volume.footprint, &building});
    }
}

/// A ramp becomes low steps, so that it does not hide what drives on it.
void CellSolids::add(const osm::Deck &deck)
{
    constexpr double stepM = 0.3;
    const int steps = 1 + int(std::abs(deck.to.z - deck.from.z) / stepM);
    const Vec2 left = leftOf(normalized((deck.to - deck.from).xy())) * (deck.widthM / 2);
    for (int step = 0; step < steps; ++step) {
        const Vec3 a = mix(deck.from, deck.to, double(step) / steps);
        const Vec3 b = mix(deck.from, deck.to, double(step + 1) / steps);
        const osm::Polygon &footprint =
            *m_deckFootprints.emplace_back(std::make_unique<osm::Polygon>(
                osm::Polygon{{a.xy() - left, b.xy() - left, b.xy() + left, a.xy() + left}, {}}));
        all.push_back({Solid::Kind::Deck, boundsOf(footprint.outer),
                       std::min(a.z, b.z) - deck.thicknessM, std::max(a.z, b.z), &footprint});
    }
}

void CellSolids::add(const osm::Tree &tree)
{
    all.push_back({Solid::Kind::Tree, osm::Box::around(tree.foot.xy(), tree.crownRadiusM),
                   tree.foot.z + tree.crownBaseM, tree.foot.z + tree.heightM});
}

} // namespace tour
