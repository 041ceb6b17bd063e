#include "osm/generate/gardens/plots.h"

#include "osm/geometry/convex_cut.h"

namespace osm {

namespace {

constexpr double smallestNeighborM2 = 48; // anything less is a shed or a garage

std::array<Vec2, 4> sidesOf(Vec2 ahead)
{
    return {ahead, leftOf(ahead), -ahead, -leftOf(ahead)};
}

double halfOf(const TurnedBox &box, std::size_t side)
{
    return side % 2 == 0 ? box.halfLengthM : box.halfWidthM;
}

/// The part that lies behind a line.
Ring cutBehind(const Ring &convex, Vec2 onLine, Vec2 outward)
{
    constexpr double farM = 200;
    const Vec2 along = leftOf(outward) * farM;
    const Ring behind{onLine - along, onLine + along, onLine + along - outward * farM,
                      onLine - along - outward * farM};
    std::vector<Vec3> shape;
    for (const Vec2 corner : convex)
        shape.push_back(atHeight(corner, 0));
    Ring part;
    std::ranges::transform(partInside(behind, std::move(shape)), std::back_inserter(part),
                           &Vec3::xy);
    return part;
}

Vec2 nearestOn(const Roadbed::Stretch &stretch, Vec2 point)
{
    const Vec2 from = stretch.line.from.xy();
    return mix(from, stretch.line.to.xy(), nearestFraction(point, from, stretch.line.to.xy()));
}

} // namespace

PlotFinder::PlotFinder(const std::vector<const Polygon *> &houses, const Roadbed &roadbed)
    : m_houses(houses), m_roadbed(roadbed)
{
    std::vector<Box> boxes;
    boxes.reserve(houses.size());
    for (const Polygon *house : houses)
        boxes.push_back(area(*house) < smallestNeighborM2 ? Box() : boundsOf(house->outer));
    m_index = BoxIndex(boxes);
}

PlotFinder::Reaches PlotFinder::reachesOf(const Polygon &house, const TurnedBox &box) const
{
    constexpr std::array usualM{17.0, 9.0, 13.0, 9.0};
    constexpr double neighborsYardM = 5;
    const std::array<Vec2, 4> sides = sidesOf(box.axis);
    Reaches reaches;
    for (std::size_t side = 0; side < 4; ++side)
        reaches.meters[side] = halfOf(box, side) + usualM[side];

    std::vector<std::uint32_t> near = m_index.touching(Box::around(box.center, 45));
    std::ranges::stable_sort(
        near, {}, [&](std::uint32_t i) { return distanceToOutline(*m_houses[i], box.center); });
    for (const std::uint32_t i : near) {
        const TurnedBox other = boxAlong(m_houses[i]->outer, box.axis);
        if (contains(house, other.center) || distance(other.center, box.center) < 1)
            continue;
        std::size_t facing = 0;
        double widestGapM = -Box::infinity;
        bool isInReach = true;
        for (std::size_t side = 0; side < 4; ++side) {
            const double awayM = dot(other.center - box.center, sides[side]) - halfOf(other, side);
            isInReach &= awayM - neighborsYardM < reaches.meters[side];
            if (awayM - halfOf(box, side) > widestGapM) {
                widestGapM = awayM - halfOf(box, side);
                facing = side;
            }
        }
        if (const double borderM = halfOf(box, facing) + widestGapM / 2;
            isInReach && borderM < reaches.meters[facing]) {
            reaches.meters[facing] = borderM;
            reaches.isNeighbors[facing] = dot(other.center - box.center, {0.8, 0.6}) < 0;
        }
    }
    return reaches;
}

void PlotFinder::keepOffWays(Plot &plot) const
{
    constexpr double vergeM = 1;
    const Vec2 center = plot.house.center;
    const double houseM = std::hypot(plot.house.halfLengthM, plot.house.halfWidthM);
    std::vector<const Roadbed::Stretch *> ways =
        m_roadbed.touching(boundsOf(plot.outline).grown(4));
    std::ranges::stable_sort(ways, {}, [&](const Roadbed::Stretch *way) {
        return distance(nearestOn(*way, center), center);
    });
    for (const Roadbed::Stretch *way : ways) {
        const Road *road = way->road;
        const Vec2 nearest = nearestOn(*way, center);
        const auto endsAtHouse = [&](const Vec3 &end) {
            return distance(end.xy(), center) < houseM + 6;
        };
        if (road && road->roadClass >= RoadClass::Service
            && (endsAtHouse(road->points.front()) || endsAtHouse(road->points.back()))) {
            plot.hasMappedAccess |= way->kind == Roadbed::Kind::Street;
            continue;
        }
        const double clearM =
            way->halfWidthM + vergeM + (road ? std::ranges::max(road->margins.sidewalksM) : 0);
        const Vec2 outward = normalized(nearest - center);
        const Vec2 toward = outward * clearM;
        const auto [enter, leave] =
            spanInside(plot.outline, way->line.from.xy() - toward, way->line.to.xy() - toward);
        if (enter < leave)
            plot.outline = cutBehind(plot.outline, nearest - toward, outward);
        if (plot.outline.empty())
            return;
    }
}

std::optional<Plot> PlotFinder::plotOf(const Polygon &house) const
{
    constexpr double streetReachM = 42;
    const TurnedBox own = tightestBox(house.outer);
    const auto street = m_roadbed.nearest(own.center, streetReachM, {Roadbed::Kind::Street});
    if (!street)
        return {};
    const Vec2 toStreet = street->center.xy() - own.center;
    const Vec2 ahead =
        std::ranges::max(sidesOf(own.axis), {}, [&](Vec2 side) { return dot(side, toStreet); });

    Plot plot{.house = boxAlong(house.outer, ahead)};
    const Vec2 center = plot.house.center;
    const Reaches reaches = reachesOf(house, plot.house);
    if (std::ranges::min(reaches.meters) < 1)
        return {};
    const std::array<Vec2, 4> sides = sidesOf(ahead);
    for (std::size_t side = 0; side < 4; ++side)
        plot.outline.push_back(center + sides[side] * reaches.meters[side]
                               + sides[(side + 1) % 4] * reaches.meters[(side + 1) % 4]);
    keepOffWays(plot);
    if (plot.outline.empty() || !contains(plot.outline, center))
        return {};

    forEachEdge({plot.outline}, [&](Vec2 from, Vec2 to) {
        bool isNeighbors = false;
        for (std::size_t side = 0; side < 4; ++side)
            isNeighbors |=
                reaches.isNeighbors[side]
                && dot(mix(from, to, 0.5) - center, sides[side]) > reaches.meters[side] - 0.01;
        plot.isFenced.push_back(!isNeighbors);
    });
    return plot;
}

} // namespace osm
