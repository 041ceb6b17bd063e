#include "osm/generate/props/furnishing.h"

#include "osm/generate/roads/runs.h"

namespace osm {

namespace {

TurnedBox boxAround(Vec2 from, Vec2 to, double halfWidthM)
{
    return {mix(from, to, 0.5), from == to ? Vec2{1, 0} : normalized(to - from),
            distance(from, to) / 2 + halfWidthM, halfWidthM};
}

} // namespace

TurnedBox footprintOf(const Prop &prop)
{
    const auto [low, high] = baseOf(*prop.kind);
    return {prop.placeOf(mix(low, high, 0.5)).xy(), directionOf(prop.bearingDeg),
            prop.scale.y * (high.y - low.y) / 2, prop.scale.x * (high.x - low.x) / 2};
}

Furnishing::Furnishing(Cell &built, const FreeGround &free,
                       const std::vector<const Polygon *> &houses, Side drivingSide)
    : cell(built), ground(free), plan(built, houses), side(drivingSide), m_marks(plan.size())
{
    for (const Tree &tree : cell.trees)
        take(boxAround(tree.foot.xy(), tree.foot.xy(), 0.25));
    for (const Barrier &barrier : cell.barriers) {
        for (std::size_t i = 1; i < barrier.line.size(); ++i)
            mark(boxAround(barrier.line[i - 1], barrier.line[i], barrier.widthM / 2), barrierMark);
    }
}

std::optional<double> Furnishing::footingM(const Prop &prop, const Leeway &leeway) const
{
    using enum Roadbed::Kind;
    constexpr double headroomM = 3;
    const Vec2 foot = prop.foot.xy();
    const TurnedBox box = footprintOf(prop);
    double heightM = cell.terrain.heightAt(foot);
    const auto deck = ground.roadbed.nearest(foot, 0, {Deck});
    const bool isOnDeck =
        deck && (leeway.isUp || !plan.at(foot).isLand || deck->center.z < heightM + headroomM);
    const auto isFree = [&](Vec2 point) {
        const GroundPlan::Spot spot = plan.at(point);
        return !isTaken(point)
               && (isOnDeck || (spot.isOpen() && (leeway.mayBlockPath || !spot.isCarriageway())));
    };
    if (!holdsAllOver(box, GroundPlan::stepM, isFree))
        return {};

    if (isOnDeck)
        heightM = deck->center.z;
    const auto isClear = [&](Vec2 point) {
        const auto isInTheWay = [&](const std::optional<Roadbed::Nearest> &way) {
            return way && std::abs(way->center.z - heightM) < headroomM;
        };
        // A pedestrian street or a sidewalk has room for furniture, but for a strip in its middle.
        const auto path =
            leeway.mayBlockPath ? std::nullopt : ground.roadbed.nearest(point, 0, {Path});
        return !isInTheWay(ground.roadbed.nearest(point, 0.1, {Street, Track}))
               && !ground.roadbed.nearest(point, 0, {Trench})
               && (!isInTheWay(path) || distance(path->center.xy(), point) >= 0.6)
               && (!isOnDeck || ground.roadbed.nearest(point, 0.1, {Deck}));
    };
    if (!holdsAllOver(box, 2, isClear))
        return {};
    const bool isBehindCurb = !isOnDeck && plan.at(foot).layer == Layer::Sidewalk
                              && ground.roadbed.nearest(foot, 2, {Street});
    return heightM + (isBehindCurb ? Curb::heightM / 2 : 0);
}

bool Furnishing::place(Prop prop, const Leeway &leeway)
{
    constexpr double ringM = 0.6;
    const Vec2 wanted = prop.foot.xy();
    for (int ring = 0; ring * ringM <= leeway.searchM; ++ring) {
        const int steps = ring == 0 ? 1 : ring < 3 ? 8 : 16;
        for (int step = 0; step < steps; ++step) {
            prop.foot = atHeight(
                wanted + directionOf(prop.bearingDeg + 180 + 360.0 * step / steps) * (ring * ringM),
                0);
            if (const std::optional<double> heightM = footingM(prop, leeway)) {
                prop.foot.z = *heightM;
                add(std::move(prop));
                return true;
            }
        }
    }
    return false;
}

void Furnishing::add(Prop prop)
{
    if (!prop.kind->figure.empty())
        take(footprintOf(prop));
    cell.props.push_back(std::move(prop));
}

void Furnishing::take(const TurnedBox &box)
{
    mark(box, propMark);
}

void Furnishing::report(OsmId id, Vec2 place, Problem::Kind why, const PropKind &kind)
{
    if (cell.square.owns(place))
        cell.problems.push_back({{id, why, QString::fromUtf8(kind.name)}, {place, place}});
}

void Furnishing::paint(Vec2 from, Vec2 to, double widthM, Cover cover, Layer layer)
{
    addFacets(ribbonAlong({{atHeight(from, 0), widthM / 2, widthM / 2},
                           {atHeight(to, 0), widthM / 2, widthM / 2}})
                  .pieces,
              {{}, cover, layer}, cell.facets);
}

std::uint8_t Furnishing::marksAt(Vec2 point) const
{
    const std::ptrdiff_t pixel = plan.pixelOf(point);
    return pixel < 0 ? 0 : m_marks[std::size_t(pixel)];
}

void Furnishing::mark(const TurnedBox &box, std::uint8_t with)
{
    holdsAllOver(box, 0.7 * GroundPlan::stepM, [&](Vec2 point) {
        if (const std::ptrdiff_t pixel = plan.pixelOf(point); pixel >= 0)
            m_marks[std::size_t(pixel)] |= with;
        return true;
    });
}

} // namespace osm
