#include "tour/obstacles/obstacles.h"

#include "osm/geometry/box_index.h"

#include <deque>

namespace tour {

struct Obstacles::Solids {
    std::vector<Solid> all;
    std::deque<osm::Polygon> deckFootprints;
    osm::BoxIndex index;

    void add(const osm::Building &building)
    {
        for (const osm::Volume &volume : building.volumes) {
            all.push_back({Solid::Kind::Building, boundsOf(volume.footprint.outer),
                           volume.bottomM(), volume.topM(), &volume.footprint, &building});
        }
    }

    /// A ramp becomes low steps, so that it does not hide what drives on it.
    void add(const osm::Deck &deck)
    {
        constexpr double stepM = 0.3;
        const int steps = 1 + int(std::abs(deck.to.z - deck.from.z) / stepM);
        const Vec2 left = leftOf(normalized((deck.to - deck.from).xy())) * (deck.widthM / 2);
        for (int step = 0; step < steps; ++step) {
            const Vec3 a = mix(deck.from, deck.to, double(step) / steps);
            const Vec3 b = mix(deck.from, deck.to, double(step + 1) / steps);
            const osm::Polygon &footprint = deckFootprints.emplace_back(
                osm::Polygon{{a.xy() - left, b.xy() - left, b.xy() + left, a.xy() + left}, {}});
            all.push_back({Solid::Kind::Deck, boundsOf(footprint.outer),
                           std::min(a.z, b.z) - deck.thicknessM, std::max(a.z, b.z), &footprint});
        }
    }

    void add(const osm::Tree &tree)
    {
        all.push_back({Solid::Kind::Tree, osm::Box::around(tree.foot.xy(), tree.crownRadiusM),
                       tree.foot.z + tree.crownBaseM, tree.foot.z + tree.heightM});
    }
};

namespace {

constexpr double pickReachM = 40000;

/// How far a ray of unit direction runs before it meets the ground.
std::optional<double> groundHitM(const osm::Terrain &terrain, const Vec3 &origin,
                                 const Vec3 &direction)
{
    const auto altitudeM = [&](double alongM) {
        const Vec3 point = origin + direction * alongM;
        return point.z - terrain.heightAt(point.xy());
    };
    double aboveM = 0;
    double belowM = 0;
    while (altitudeM(belowM) > 0) {
        if (belowM > pickReachM)
            return {};
        aboveM = belowM;
        belowM += std::max({0.5, altitudeM(belowM) / 3, belowM / 500});
    }
    while (belowM - aboveM > 1e-7) {
        const double middleM = (aboveM + belowM) / 2;
        (altitudeM(middleM) > 0 ? aboveM : belowM) = middleM;
    }
    return belowM;
}

} // namespace

Obstacles::Obstacles(std::shared_ptr<const osm::Town> town) : m_town(std::move(town))
{
    auto solids = std::make_shared<Solids>();
    for (const osm::Building &building : m_town->buildings)
        solids->add(building);
    for (const osm::Deck &deck : m_town->decks)
        solids->add(deck);
    for (const osm::Tree &tree : m_town->trees)
        solids->add(tree);
    std::vector<osm::Box> boxes(solids->all.size());
    std::ranges::transform(solids->all, boxes.begin(), &Solid::bounds);
    solids->index = osm::BoxIndex(boxes);
    m_solids = std::move(solids);
}

bool Obstacles::isInsideBuilding(const Vec3 &point) const
{
    return std::ranges::any_of(within({point.xy(), point.xy()}).solids, [&](const Solid *solid) {
        return solid->building && solid->holds(point, 0) && !isInPassage(*solid->building, point);
    });
}

double Obstacles::skylineM(Vec2 point, double marginM) const
{
    double topM = groundM(point);
    for (const Solid *solid : within(osm::Box::around(point, marginM)).solids) {
        if (solid->topM > topM && solid->distanceM(point) <= marginM)
            topM = solid->topM;
    }
    return topM;
}

Surroundings Obstacles::within(const osm::Box &box) const
{
    const std::vector<std::uint32_t> found = m_solids->index.touching(box);
    Surroundings surroundings;
    surroundings.solids.reserve(found.size());
    for (const std::uint32_t index : found)
        surroundings.solids.push_back(&m_solids->all[index]);
    return surroundings;
}

Surroundings Obstacles::along(Vec2 from, Vec2 to, double marginM) const
{
    osm::Box box{from, from};
    box.add(to);
    return within(box.grown(marginM));
}

std::optional<Obstacles::Hit> Obstacles::pick(const Vec3 &origin, const Vec3 &direction) const
{
    const Vec3 unit = normalized(direction);
    const std::optional<double> groundAtM = groundHitM(m_town->terrain, origin, unit);
    const Vec3 end = origin + unit * groundAtM.value_or(pickReachM);
    std::optional<Hit> hit;
    if (groundAtM)
        hit = Hit{end};
    double nearest = 1;
    for (const Slab &slab : along(origin.xy(), end.xy()).cut(origin.xy(), end.xy())) {
        const std::optional<double> entry = slab.entry(origin.z, end.z);
        if (entry && *entry < nearest && slab.solid->kind != Solid::Kind::Tree) {
            nearest = *entry;
            hit = Hit{mix(origin, end, nearest), slab.solid->building};
        }
    }
    return hit;
}

bool isInPassage(const osm::Building &building, const Vec3 &point)
{
    return std::ranges::any_of(building.passages, [&](const osm::Passage &passage) {
        return point.z < passage.ceilingM && contains(passage.footprint, point.xy());
    });
}

} // namespace tour
