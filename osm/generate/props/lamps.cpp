#include "osm/generate/props/lamps.h"

#include "osm/geometry/ribbon.h"

#include <set>

namespace osm {
namespace {

constexpr double lampSpacingM = 30;
constexpr double lampSetbackM = 0.6;

std::vector<Prop> mappedLamps(const Clip &clip, const FreeGround &ground)
{
    using enum Roadbed::Kind;
    std::vector<Prop> lamps;
    for (const PointFeature &point : clip.points) {
        if (point.tags["highway"] != "street_lamp")
            continue;
        const std::optional<Vec2> place = ground.offTheRoad(point.position, 0.4);
        if (!place)
            continue;
        auto lit = ground.roadbed.nearest(*place, 6, {Street});
        if (!lit)
            lit = ground.roadbed.nearest(*place, 12, {Street, Path});
        lamps.push_back({&propKind("street_lamp"), ground.onGround(*place),
                         lit ? bearingDeg(lit->center.xy() - *place) : 0, point.id});
    }
    return lamps;
}

bool isLitClass(RoadClass roadClass)
{
    return (roadClass >= RoadClass::Primary && roadClass <= RoadClass::LivingStreet)
           || roadClass == RoadClass::Pedestrian;
}

/// A lamp beside the start of a stretch of road, if it has room and someone to shine for.
std::optional<Prop> lampBeside(const Road &road, const Stations &stretch, double leftSign,
                               const FreeGround &ground)
{
    using enum Roadbed::Kind;
    constexpr double settledM = 25;
    constexpr double cornerM = 3;
    const Vec3 center = stretch.front().at;
    const Vec2 along = normalized(stretch.back().at.xy() - center.xy());
    const Vec2 outward = leftOf(along) * leftSign;
    const Vec2 place = center.xy() + outward * (road.widthM / 2 + lampSetbackM);
    for (const double aheadM : {-cornerM, 0.0, cornerM}) {
        if (ground.roadbed.nearest(place + along * aheadM, lampSetbackM / 2, {Street, Track}))
            return {};
    }
    if (road.isBridge)
        return road.margins.hasSidewalk() && ground.bounds.contains(place)
                   ? std::optional(Prop{&propKind("street_lamp"), atHeight(place, center.z),
                                        bearingDeg(-outward)})
                   : std::nullopt;
    if (!ground.isOpen(place, 0.4)
        || (!road.margins.hasSidewalk() && !ground.buildings.isNear(place, settledM)))
        return {};
    return Prop{&propKind("street_lamp"), ground.onGround(place), bearingDeg(-outward)};
}

} // namespace

std::vector<Prop> placeLamps(const Clip &clip, const FreeGround &ground)
{
    constexpr double crowdedM = 12;
    std::vector<Prop> lamps = mappedLamps(clip, ground);
    std::vector<Vec2> feet;
    feet.reserve(lamps.size());
    for (const Prop &lamp : lamps)
        feet.push_back(lamp.foot.xy());
    const BoxIndex mapped = indexOfPoints(feet);
    std::set<std::pair<double, double>> takenCells;
    for (const Road &road : ground.cell.roads) {
        if (road.isTunnel || road.isPassage || !isLitClass(road.roadClass)
            || !boundsOf(road.points).intersects(ground.bounds))
            continue;
        const Stations line = stationsOf(road.points);
        const double lengthM = lengthOf(line);
        const int count = int(std::round(lengthM / lampSpacingM));
        for (int i = 0; i < count; ++i) {
            const double alongM = lengthM * (i + 0.5) / count;
            const auto lamp =
                lampBeside(road, slice(line, alongM, alongM + 1), i % 2 ? 1 : -1, ground);
            if (!lamp || !mapped.touching(Box::around(lamp->foot.xy(), lampSpacingM * 0.8)).empty())
                continue;
            const Vec2 cell = lamp->foot.xy() / crowdedM;
            if (takenCells.emplace(std::floor(cell.x), std::floor(cell.y)).second)
                lamps.push_back(*lamp);
        }
    }
    return lamps;
}

} // namespace osm
