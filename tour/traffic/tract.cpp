#include "tour/traffic/tract.h"

#include "osm/base/parallel.h"

namespace tour {

Tract::Tract(const osm::Box &square, const Obstacles &obstacles)
    : m_square(square), m_obstacles(obstacles), m_fixtures(square)
{
    constexpr double shopReachM = 35;
    const osm::Atlas &atlas = *obstacles.town().atlas;
    const std::vector<osm::CellId> ids = cellsTouching(square.grown(-1));
    for (const osm::CellId id : ids)
        m_cells[id] = nullptr;
    osm::parallelFor(ids.size(), [&](std::size_t i) { m_cells.at(ids[i]) = atlas.cell(ids[i]); });

    addRoads();
    const osm::PropKind *shopSign = &osm::propKind("shop_sign");
    std::vector<osm::Box> shops;
    std::vector<const osm::Polygon *> houses;
    for (const auto &[id, cell] : m_cells) {
        addRails(*cell);
        addFixtures(*cell);
        m_stopLines.insert(m_stopLines.end(), cell->stopLines.begin(), cell->stopLines.end());
        for (const osm::Prop &prop : cell->props) {
            if (prop.kind == shopSign)
                shops.push_back(osm::Box::around(prop.foot.xy(), shopReachM));
        }
        for (const auto *buildings : {&cell->buildings, &cell->neighbors}) {
            for (const osm::Building &building : *buildings) {
                for (const osm::Volume &volume : building.volumes)
                    houses.push_back(&volume.footprint);
            }
        }
    }
    m_shops = osm::BoxIndex(shops);
    m_houses.emplace(houses, square);
}

void Tract::addRoads()
{
    m_roads = m_obstacles.town().atlas->network({m_square});
    m_roads.roads.clear();
    std::set<std::tuple<osm::OsmId, std::int64_t, std::int64_t>> known;
    for (const auto &[id, cell] : m_cells) {
        for (const osm::Road &road : cell->roads) {
            if ((!road.isTunnel || road.isBored) && boundsOf(road.points).intersects(cell->square)
                && known.emplace(road.id, road.nodeIds.front(), road.nodeIds.back()).second)
                m_roads.roads.push_back(road);
        }
    }
}

void Tract::addRails(const osm::Cell &cell)
{
    using enum osm::RailTrack::Kind;
    // Tracks are cut at the borders of cells, so they join by place.
    const auto nodeAt = [](const Vec3 &point) {
        return std::llround(point.x * 3) * 4'000'037 + std::llround(point.y * 3);
    };
    for (const osm::RailTrack &track : cell.tracks) {
        if (track.kind == Monorail || track.isSiding)
            continue;
        const osm::OsmId id{osm::OsmId::Type::Feature, std::ssize(m_rails.roads) + 1};
        osm::Road road{.id = id,
                       .roadClass =
                           track.kind == Tram ? osm::RoadClass::Tertiary : osm::RoadClass::Motorway,
                       .points = track.points,
                       .isBridge = track.isRaised};
        road.nodeIds.resize(road.points.size());
        road.nodeIds.front() = nodeAt(road.points.front());
        road.nodeIds.back() = nodeAt(road.points.back());
        m_rails.roads.push_back(std::move(road));
        m_rails.ways[id].access[osm::Travel::Car] = osm::Access::Open;
    }
}

void Tract::addFixtures(const osm::Cell &cell)
{
    const osm::PropKind *car = &osm::propKind("parked_car");
    for (const osm::Tree &tree : cell.trees) {
        if (!tree.isInWood)
            m_fixtures.add(tree.foot, 0.2, Slim);
    }
    for (const osm::Prop &prop : cell.props) {
        const auto [low, high] = baseOf(*prop.kind);
        if (high.z < 0.3 || prop.foot.z > cell.terrain.heightAt(prop.foot.xy()) + 1.5)
            continue;
        // A row of discs along its longer side.
        const Vec3 half = (high - low) / 2;
        const double radiusM =
            std::min({half.x * prop.scale.x, half.y * prop.scale.y, Discs::largestRadiusM});
        const Vec3 reach =
            half.x > half.y ? Vec3{half.x - half.y, 0, 0} : Vec3{0, half.y - half.x, 0};
        const int steps = int(std::ceil(length(reach) / std::max(radiusM, 0.3)));
        for (int step = -steps; step <= steps; ++step)
            m_fixtures.add(prop.placeOf(atHeight(mix(low, high, 0.5).xy(), 0)
                                        + reach * (double(step) / std::max(steps, 1))),
                           0.9 * radiusM, prop.kind == car || radiusM > 0.45 ? Bulky : Slim);
    }
    for (const osm::Barrier &barrier : cell.barriers) {
        for (std::size_t i = 1; i < barrier.line.size(); ++i) {
            const int steps = 1 + int(distance(barrier.line[i - 1], barrier.line[i]) / 0.7);
            for (int step = 0; step <= steps; ++step) {
                const Vec2 point = mix(barrier.line[i - 1], barrier.line[i], double(step) / steps);
                m_fixtures.add(atHeight(point, cell.terrain.heightAt(point)),
                               std::max(barrier.widthM / 2, 0.3), Bulky);
            }
        }
    }
}

double Tract::densityAt(Vec2 point) const
{
    const auto cell = m_cells.find(osm::CellId::at(point));
    return cell == m_cells.end() ? 0 : cell->second->density.at(point);
}

int Tract::shopsNear(Vec2 point) const
{
    return int(m_shops.touching({point, point}).size());
}

bool Tract::blocks(const Vec3 &point, double radiusM, Fixture firmness) const
{
    if (m_fixtures.find(point, radiusM,
                        [&](const Discs::Disc &disc) { return disc.owner >= firmness; }))
        return true;
    if (!m_houses->isNear(point.xy(), radiusM + 0.2))
        return false;
    // It may pass under the house, or through a passage that holds all of it.
    const double clearM = radiusM + 0.2;
    const Vec3 body = point + Vec3{0, 0, 0.8};
    const auto isInTheWay = [&](const Solid *solid) {
        if (!solid->building || body.z + 0.9 < solid->bottomM || point.z > solid->topM
            || solid->distanceM(point.xy()) >= clearM)
            return false;
        const auto isInWall = [&](Vec2 place) {
            return contains(*solid->footprint, place)
                   && !isInPassage(*solid->building, atHeight(place, body.z));
        };
        return solid->building->passages.empty() || isInWall(point.xy())
               || std::ranges::any_of(osm::disc(point.xy(), std::max(clearM, 0.5), 12).outer,
                                      isInWall);
    };
    return std::ranges::any_of(m_obstacles.within(osm::Box::around(point.xy(), clearM)).solids,
                               isInTheWay);
}

} // namespace tour
