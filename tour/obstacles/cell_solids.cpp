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
    addAll(cell->props);
    std::vector<osm::Box> boxes(all.size());
    std::ranges::transform(all, boxes.begin(), &Solid::bounds);
    index = osm::BoxIndex(boxes);
    if (!all.empty()) {
        std::vector<double> topsM(all.size());
        std::ranges::transform(all, topsM.begin(), &Solid::topM);
        const auto usual = topsM.begin() + std::ssize(topsM) * 9 / 10;
        std::ranges::nth_element(topsM, usual);
        usualTopM = *usual;
    }
    for (std::size_t i = 0; i < all.size(); ++i)
        boxes[i] = all[i].topM > usualTopM ? boxes[i] : osm::Box();
    tallIndex = osm::BoxIndex(boxes);
    boxes.clear();
    for (const osm::Trench &trench : cell->trenches)
        boxes.push_back(boundsOf(std::array{trench.from, trench.to}).grown(trench.widthM / 2));
    trenches = osm::BoxIndex(boxes);
    for (const osm::Road &road : cell->roads)
        roads.emplace(road.id, &road);
}

std::pair<const osm::Road *, Vec3> CellSolids::nearestOn(osm::OsmId way, const Vec3 &near) const
{
    constexpr double heightWeight = 0.3;
    std::pair<const osm::Road *, Vec3> nearest;
    double nearestM = osm::Box::infinity;
    for (auto [entry, end] = roads.equal_range(way); entry != end; ++entry) {
        const osm::Road &road = *entry->second;
        for (std::size_t i = 1; i < road.points.size() && (!road.isTunnel || road.isBored); ++i) {
            const Vec3 &from = road.points[i - 1];
            const Vec3 &to = road.points[i];
            const Vec3 on = mix(from, to, nearestFraction(near.xy(), from.xy(), to.xy()));
            const double offM = distance(on.xy(), near.xy())
                                + std::min(1.5, heightWeight * std::abs(on.z - near.z));
            if (offM < nearestM) {
                nearestM = offM;
                nearest = {&road, on};
            }
        }
    }
    return nearest;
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

/// A pole hides nothing, and no camera flies as low as a bench.
void CellSolids::add(const osm::Prop &prop)
{
    constexpr double slimM = 1;
    constexpr double lowM = 2.2;
    const auto [low, high] = baseOf(*prop.kind);
    if (std::min(high.x - low.x, high.y - low.y) < slimM)
        return;
    if (const double heightM = extentOf(prop.kind->figure).second.z * prop.scale.z; heightM > lowM)
        all.push_back({Solid::Kind::Round,
                       osm::Box::around(prop.placeOf(mix(low, high, 0.5)).xy(),
                                        prop.scale.x * (high.x - low.x) / 2),
                       prop.foot.z, prop.foot.z + heightM});
}

void CellSolids::add(const osm::Tree &tree)
{
    all.push_back({Solid::Kind::Round, osm::Box::around(tree.foot.xy(), tree.crownRadiusM),
                   tree.foot.z + tree.crownBaseM(), tree.foot.z + tree.heightM});
}

} // namespace tour
