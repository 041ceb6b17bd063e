#include "tour/obstacles/obstacles.h"

#include "osm/base/parallel.h"
#include "tour/obstacles/cell_solids.h"

namespace tour {

namespace {

constexpr std::size_t keptCells = 32;
constexpr double widestCrownM = 15;

/// The fraction of a line at which it meets the ground.
std::optional<double> groundHit(const Obstacles &obstacles, const Vec3 &from, const Vec3 &to)
{
    const double lengthM = distance(from, to);
    const auto altitudeM = [&](double alongM) {
        const Vec3 point = mix(from, to, alongM / lengthM);
        return point.z - obstacles.groundM(point.xy());
    };
    double aboveM = 0;
    double belowM = 0;
    for (double leftM = altitudeM(0); leftM > 0; leftM = altitudeM(belowM)) {
        if (belowM >= lengthM)
            return {};
        aboveM = belowM;
        belowM = std::min(lengthM, belowM + std::max(1.0, leftM / 3));
    }
    while (belowM - aboveM > 1e-7) {
        const double middleM = (aboveM + belowM) / 2;
        (altitudeM(middleM) > 0 ? aboveM : belowM) = middleM;
    }
    return belowM / lengthM;
}

} // namespace

Obstacles::Obstacles(std::shared_ptr<const osm::Town> town)
    : m_town(std::move(town)),
      m_solids(std::make_shared<osm::Memo<osm::CellId, CellSolids>>(keptCells))
{
}

Obstacles Obstacles::limitedTo(std::set<osm::CellId> cells) const
{
    Obstacles limited = *this;
    limited.m_limit = std::make_shared<const std::set<osm::CellId>>(std::move(cells));
    return limited;
}

void Obstacles::prepare(std::span<const Vec3> line, double marginM) const
{
    std::set<osm::CellId> touched;
    for (const Vec3 &point : line)
        std::ranges::copy(cellsTouching(osm::Box::around(point.xy(), marginM)),
                          std::inserter(touched, touched.end()));
    const std::vector<osm::CellId> ids(touched.begin(), touched.end());
    osm::parallelFor(ids.size(), [&](std::size_t i) { solidsOf(ids[i]); });
}

std::shared_ptr<const CellSolids> Obstacles::solidsOf(osm::CellId id) const
{
    if (m_limit && !m_limit->contains(id))
        return nullptr;
    return m_solids->get(id, [&] { return CellSolids(m_town->atlas->cell(id)); });
}

double Obstacles::groundM(Vec2 point) const
{
    const auto solids = terrain().isFlat() ? nullptr : solidsOf(osm::CellId::at(point));
    return solids ? solids->cell->terrain.heightAt(point) : terrain().roughHeightAt(point);
}

double Obstacles::floorM(const Vec3 &point) const
{
    const auto solids = solidsOf(osm::CellId::at(point.xy()));
    std::optional<double> heightM;
    for (const std::uint32_t i : solids ? solids->trenches.touching({point.xy(), point.xy()})
                                        : std::vector<std::uint32_t>()) {
        const auto &[from, to, widthM, isCovered] = solids->cell->trenches[i];
        const Vec3 floor = mix(from, to, nearestFraction(point.xy(), from.xy(), to.xy()));
        if (distance(floor.xy(), point.xy()) < widthM / 2
            && (!isCovered || point.z < floor.z + osm::Trench::headroomM))
            heightM = std::min(floor.z, heightM.value_or(floor.z));
    }
    return heightM ? *heightM : groundM(point.xy());
}

double Obstacles::surfaceM(osm::OsmId way, const Vec3 &near) const
{
    // On terrain, a road is only about as high as the ground that it is painted on.
    const double leastLiftM = terrain().isFlat() ? 0 : 0.3;
    const double landM = groundM(near.xy());
    const auto solids = solidsOf(osm::CellId::at(near.xy()));
    if (!solids)
        return landM;
    const auto [road, on] = solids->nearestOn(way, near);
    if (!road)
        return landM;
    const bool isInTrench =
        !road->isBridge && on.z < landM && !solids->trenches.touching({on.xy(), on.xy()}).empty();
    if (road->isBored || isInTrench)
        return on.z;
    return road->isBridge || on.z > landM + leastLiftM ? std::max(on.z, landM) : landM;
}

std::shared_ptr<const osm::Road> Obstacles::roadAt(osm::OsmId way, Vec2 point) const
{
    const auto solids = solidsOf(osm::CellId::at(point));
    return {solids, solids ? solids->nearestOn(way, atHeight(point, 0)).first : nullptr};
}

bool Obstacles::isHighAbove(const Vec3 &point, double marginM) const
{
    return !m_limit
           && point.z > m_town->atlas->ceilingM(osm::Box::around(point.xy(), marginM)) + marginM;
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

Surroundings Obstacles::within(const osm::Box &box, double aboveM) const
{
    Surroundings surroundings;
    for (const osm::CellId id : cellsTouching(box.grown(widestCrownM))) {
        if (auto solids = solidsOf(id)) {
            for (const std::uint32_t index :
                 (aboveM > solids->usualTopM ? solids->tallIndex : solids->index).touching(box)) {
                if (solids->all[index].topM >= aboveM)
                    surroundings.solids.push_back(&solids->all[index]);
            }
            surroundings.owners.push_back(std::move(solids));
        }
    }
    return surroundings;
}

Surroundings Obstacles::along(Vec2 from, Vec2 to, double marginM) const
{
    osm::Box box{from, from};
    box.add(to);
    return within(box.grown(marginM));
}

std::optional<Obstacles::Hit> Obstacles::pick(const Vec3 &origin, const Vec3 &direction,
                                              double reachM) const
{
    constexpr double strideM = 200;
    const Vec3 unit = normalized(direction);
    for (int stride = 0; stride * strideM < reachM; ++stride) {
        const Vec3 from = origin + unit * (stride * strideM);
        const Vec3 to = origin + unit * std::min(reachM, (stride + 1) * strideM);
        if (isHighAbove(mix(from, to, 0.5), strideM / 2))
            continue;
        if (std::optional<Hit> hit = pickBetween(from, to))
            return hit;
    }
    return {};
}

std::optional<Obstacles::Hit> Obstacles::pickBetween(const Vec3 &from, const Vec3 &to) const
{
    std::optional<double> nearest = groundHit(*this, from, to);
    const osm::Building *building = nullptr;
    osm::Box reach{from.xy(), from.xy()};
    reach.add(to.xy());
    const auto surroundings =
        std::make_shared<const Surroundings>(within(reach, std::min(from.z, to.z)));
    for (const Slab &slab : surroundings->cut(from.xy(), to.xy())) {
        const std::optional<double> entry = slab.entry(from.z, to.z);
        if (entry && *entry < nearest.value_or(2) && slab.solid->kind != Solid::Kind::Round) {
            nearest = entry;
            building = slab.solid->building;
        }
    }
    if (!nearest)
        return {};
    return Hit{mix(from, to, *nearest), {building ? surroundings : nullptr, building}};
}

bool isInPassage(const osm::Building &building, const Vec3 &point)
{
    return std::ranges::any_of(building.passages, [&](const osm::Passage &passage) {
        return point.z < passage.ceilingM && contains(passage.footprint, point.xy());
    });
}

} // namespace tour
