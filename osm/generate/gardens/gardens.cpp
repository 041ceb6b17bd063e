#include "osm/generate/gardens/gardens.h"

#include "osm/generate/gardens/plots.h"
#include "osm/generate/props/parking.h"
#include "osm/generate/props/trees.h"

namespace osm {

namespace {

using buildings::Climate;

/// Rows of houses and blocks of flats count too, where they stand on open land.
bool hasGarden(const Building &building, const Density &density)
{
    constexpr double densest = 0.72;
    const Volume &volume = building.volumes.front();
    return volume.use <= BuildingUse::Flats && volume.form == Volume::Form::Walled
           && building.outline.size() == 1 && area(building.outline) >= 48
           && area(building.outline) < 1500 && density.at(building.middle()) < densest;
}

/// In the local manner.
Barrier borderOf(Climate climate, Random &random)
{
    using enum Barrier::Kind;
    // Of hedges, and of hedges and pickets together, in the order of Climate.
    constexpr std::array<std::array<double, 2>, 3> shares{{{0.3, 0.35}, {0.55, 0.8}, {0.62, 0.95}}};
    const auto [hedges, fences] = shares[std::size_t(climate)];
    const double pick = random.between(0, 1);
    if (pick < hedges)
        return {Hedge, {}, random.between(0.9, 1.5), random.between(0.7, 0.95)};
    return pick < fences ? Barrier{Pickets, {}, random.between(0.85, 1.05), 0.05}
                         : Barrier{Wall, {}, random.between(0.6, 1.2), 0.3};
}

class Gardener {
public:
    Gardener(const Building &house, const Plot &plot, Furnishing &street)
        : m_house(house),
          m_plot(plot),
          m_street(street),
          m_random(house.id.seed()),
          m_ownCover(street.plan.at(plot.house.center).cover)
    {
    }

    void lay(Climate climate)
    {
        const Cover paving = m_random.pick(std::array{Cover::Gravel, Cover::Paving, Cover::Setts});
        const bool isPrivate =
            m_house.volumes.front().use == BuildingUse::House && area(m_house.outline) < 420;
        if (isPrivate && !m_plot.hasMappedAccess)
            layDriveway(paving);
        layPath();
        layLawn();
        const Barrier border = borderOf(climate, m_random);
        forEachEdge({m_plot.outline}, [&, i = std::size_t(0)](Vec2 from, Vec2 to) mutable {
            if (m_plot.isFenced[i++] && isPrivate)
                fence(from, to, border);
        });
        plant();
    }

private:
    /// Whatever is mapped wins, unless the house itself stands on it.
    bool isGarden(Vec2 point) const
    {
        const GroundPlan::Spot spot = m_street.plan.at(point);
        return spot.isBlank()
               || (spot.isOpen() && spot.cover == m_ownCover && spot.cover <= Cover::Grass);
    }

    /// Where a walk toward the street meets a way, if nothing stands before that.
    std::optional<Vec2> wayOut(Vec2 from, double halfWidthM, Layer leastLayer) const
    {
        constexpr int longestM = 34;
        const Vec2 ahead = m_plot.house.axis;
        for (int step = 1; step < 2 * longestM; ++step) {
            const Vec2 point = from + ahead * (step / 2.0);
            if (m_street.plan.at(point).layer >= leastLayer
                && m_street.plan.at(point + ahead).layer >= leastLayer)
                return point + ahead;
            if (!holdsAllOver({point, ahead, 0, halfWidthM}, 0.5, [&](Vec2 each) {
                    return m_street.plan.at(each).isOpen() && !m_street.isTaken(each)
                           && (isGarden(each) || m_street.plan.at(each).layer >= Layer::Ballast);
                }))
                break;
        }
        return {};
    }

    void pave(Vec2 from, Vec2 to, double widthM, Cover cover)
    {
        const Layer layer = cover == Cover::Gravel  ? Layer::GravelWay
                            : cover == Cover::Setts ? Layer::SettsPath
                                                    : Layer::Sidewalk;
        m_street.paint(from, to, widthM, cover, layer);
        m_gates.push_back(
            {mix(from, to, 0.5), m_plot.house.axis, distance(from, to) / 2, widthM / 2 + 0.3});
        m_street.take(m_gates.back());
    }

    void layDriveway(Cover paving)
    {
        constexpr double widthM = 3;
        const TurnedBox &house = m_plot.house;
        const Vec2 aside = leftOf(house.axis) * (m_random.chance(0.5) ? 1 : -1);
        const double besideM = house.halfWidthM + widthM / 2 + 0.6;
        const Vec2 front = house.axis * (house.halfLengthM + 0.6);
        for (const Vec2 offset :
             {aside * besideM, aside * -besideM, front + aside * besideM, front - aside * besideM,
              front + aside * (house.halfWidthM - widthM / 2)}) {
            const Vec2 start = house.center + offset;
            const bool isOwn = contains(m_plot.outline, start + aside * 1.6)
                               && contains(m_plot.outline, start - aside * 1.6);
            const std::optional<Vec2> end =
                isOwn ? wayOut(start, widthM / 2, Layer::GravelWay) : std::nullopt;
            if (!end || distance(start, *end) < 3)
                continue;
            pave(start, *end, widthM, paving);
            m_street.add({&propKind("driveway"), atHeight(start, 0)});
            const Prop car =
                parkedCar(start + house.axis * 2.8, -house.axis, m_random, m_street.cell.terrain);
            if (distance(start, *end) > 7 && length(car.slope) < 0.2 && m_random.chance(0.6))
                m_street.add(car);
            m_street.place({&propKind("mailbox"),
                            atHeight(*end - house.axis * 1.6 + aside * 2.4, 0),
                            bearingDeg(house.axis),
                            {},
                            m_random.pick(std::array{0x2c5a43U, 0x26282bU, 0x9c2622U})},
                           {.searchM = 0.6});
            return;
        }
    }

    void layPath()
    {
        for (const Wall &wall : m_house.volumes.front().walls) {
            if (!wall.hasDoor() || dot(wall.outward(), m_plot.house.axis) < 0.9)
                continue;
            if (const std::optional<Vec2> end =
                    wayOut(wall.middle() + wall.outward() * 0.3, 0.4, Layer::GravelWay))
                return pave(wall.middle(), *end, 1.1, Cover::Paving);
        }
    }

    void layLawn()
    {
        const auto isOwn = [&](Vec2 point) {
            const GroundPlan::Spot spot = m_street.plan.at(point);
            return !contains(m_plot.outline, point)
                   || (spot.isLand && (spot.cover <= Cover::Built || spot.layer >= Layer::Ballast));
        };
        if (!holdsAllOver(boxAlong(m_plot.outline, m_plot.house.axis), 1.5, isOwn))
            return;
        Facet &lawn =
            m_street.cell.facets.emplace_back(Facet{{}, Cover::Grass, Layer::HighestArea});
        for (const Vec2 corner : m_plot.outline)
            lawn.corners.push_back(atHeight(corner, 0));
    }

    bool mayFence(Vec2 point, Vec2 along) const
    {
        constexpr double mappedWinsM = 2.5;
        const auto isGate = [&](const TurnedBox &gate) {
            return std::abs(dot(point - gate.center, gate.axis)) < gate.halfLengthM + 0.5
                   && std::abs(cross(gate.axis, point - gate.center)) < gate.halfWidthM + 0.2;
        };
        return holdsAllOver({point, along, 0.5, 0.4}, 1, [&](Vec2 each) { return isGarden(each); })
               && holdsAllOver({point, along, 0, mappedWinsM}, 0.4,
                               [&](Vec2 each) { return !m_street.hasBarrier(each); })
               && !m_street.isTaken(point) && std::ranges::none_of(m_gates, isGate)
               && !m_street.ground.roadbed.nearest(point, 0.5,
                                                   {Roadbed::Kind::Deck, Roadbed::Kind::Trench});
    }

    void fence(Vec2 from, Vec2 to, const Barrier &border)
    {
        constexpr int shortestRun = 3;
        const int steps = 1 + int(distance(from, to) / 0.6);
        for (int first = 0, step = 0; step <= steps + 1; ++step) {
            if (step <= steps
                && mayFence(mix(from, to, double(step) / steps), normalized(to - from)))
                continue;
            if (step - first > shortestRun)
                m_street.cell.barriers.emplace_back(border).line = {
                    mix(from, to, double(first) / steps), mix(from, to, double(step - 1) / steps)};
            first = step + 1;
        }
    }

    void plant()
    {
        constexpr std::array blooms{0xffffffU, 0xffffffU, 0xd8e8b0U, 0xffd0b8U, 0xc8ffd8U};
        const TurnedBox &house = m_plot.house;
        for (int attempt = 0; attempt < 6 + int(house.halfWidthM / 2); ++attempt) {
            const Vec2 place =
                house.center + house.axis * (house.halfLengthM + m_random.between(-3, 8))
                + leftOf(house.axis) * ((house.halfWidthM + 5) * m_random.between(-1, 1));
            const double size = m_random.between(0.7, 1.5);
            const bool isTree = attempt % 6 == 0;
            if (!holdsAllOver({place, house.axis, isTree ? 2.4 : size, isTree ? 2.4 : size}, 1,
                              [&](Vec2 point) {
                                  return isGarden(point) && contains(m_plot.outline, point)
                                         && !m_street.isTaken(point);
                              }))
                continue;
            const Vec3 foot = m_street.ground.onGround(place);
            if (!isTree)
                m_street.add({&propKind("shrub"),
                              foot,
                              m_random.between(0, 360),
                              {},
                              m_random.pick(blooms),
                              {},
                              {size, size, size}});
            else if (m_street.cell.square.owns(place))
                m_street.cell.trees.push_back(
                    grownTree(place, 2.5 + 2 * size, m_street.ground, m_random));
        }
    }

    const Building &m_house;
    const Plot &m_plot;
    Furnishing &m_street;
    Random m_random;
    Cover m_ownCover;
    std::vector<TurnedBox> m_gates;
};

} // namespace

void layGardens(const std::vector<const Polygon *> &houses, Climate climate, Furnishing &street)
{
    const PlotFinder plots(houses, street.ground.roadbed);
    for (const Building &house : street.cell.buildings) {
        if (!street.cell.square.owns(house.middle()) || !hasGarden(house, street.cell.density))
            continue;
        if (const std::optional<Plot> plot = plots.plotOf(house.outline.front()))
            Gardener(house, *plot, street).lay(climate);
    }
}

} // namespace osm
