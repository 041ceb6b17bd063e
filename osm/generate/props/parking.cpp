#include "osm/generate/props/parking.h"

#include "osm/generate/roads/road_paint.h"
#include "osm/model/actor.h"
#include "osm/rules/area_rules.h"

namespace osm {

namespace {

constexpr double bayWidthM = 2.55;
constexpr double bayLengthM = 5;
constexpr double curbsideSlotM = 5.7;

Random randomAt(Vec2 place)
{
    return Random(std::uint64_t(std::int64_t(std::floor(place.x)) * 1'000'003
                                + std::int64_t(std::floor(place.y))));
}

/// Where no car's middle may be.
std::vector<Crop> noParkingZones(const Clip &clip, const std::vector<Junction> &junctions)
{
    std::vector<Crop> zones;
    for (const Junction &junction : junctions) {
        int streets = 0;
        double widestM = 0;
        for (const auto &[road, direction] : junction.branches) {
            streets += road->roadClass < RoadClass::Service;
            widestM = std::max(widestM, road->widthM);
        }
        zones.push_back(
            {junction.at.xy(), streets > 2 ? widestM / 2 + 8.5 : std::hypot(widestM / 2, 4.8)});
    }
    for (const PointFeature &point : clip.points) {
        if (point.tags.isAnyOf("highway", {"crossing", "traffic_signals", "bus_stop"}))
            zones.push_back({point.position, point.tags["highway"] == "bus_stop" ? 13.0 : 8.0});
    }
    return zones;
}

bool fitsAtCurb(const Prop &car, const Road &road, const Furnishing &street)
{
    const TurnedBox box = footprintOf(car);
    const auto isOnOtherWay = [&](const Roadbed::Stretch *stretch) {
        const bool isOwn =
            stretch->road && (stretch->road->id == road.id || stretch->kind == Roadbed::Kind::Path);
        return !isOwn && !holdsAllOver(box, 2, [&](Vec2 point) {
            return distanceToSegment(point, stretch->line.from.xy(), stretch->line.to.xy())
                   > stretch->halfWidthM - (stretch->road ? stretch->road->margins.parkingM[0] : 0);
        });
    };
    return holdsAllOver({box.center, box.axis, box.halfLengthM, 0.45}, 1,
                        [&](Vec2 point) {
                            const GroundPlan::Spot spot = street.plan.at(point);
                            return spot.isOpen() && spot.layer >= Layer::GravelWay
                                   && !street.isTaken(point);
                        })
           && std::ranges::none_of(street.ground.roadbed.touching(Box::around(box.center, 3)),
                                   isOnOtherWay);
}

void parkAlongStreets(const std::vector<Crop> &zones, Furnishing &street)
{
    constexpr double occupancy = 0.72;
    std::vector<Box> boxes(zones.size());
    std::ranges::transform(zones, boxes.begin(), &Crop::bounds);
    const BoxIndex index(boxes);
    for (const Road &road : street.cell.roads) {
        if (road.isBridge || road.isTunnel || road.isPassage)
            continue;
        const Stations line = stationsOf(road.points);
        const double lengthM = lengthOf(line);
        const int count = int(lengthM / curbsideSlotM);
        for (std::size_t side = 0; side < 2; ++side) {
            for (int slot = 0; road.margins.parkingM[side] > 0 && slot < count; ++slot) {
                const Bearings way = bearingsAt(line, lengthM * (slot + 0.5) / count, true);
                const Vec2 place = way.at((side == 0 ? 1 : -1) * (road.widthM / 2 - 1), 0).xy();
                Random random = randomAt(place);
                if (!street.ground.bounds.contains(place) || !random.chance(occupancy)
                    || std::ranges::any_of(index.touching({place, place}),
                                           [&](auto i) { return zones[i].contains(place); }))
                    continue;
                const bool isForward = road.isOneway || (side == 0) == (street.side == Side::Left);
                const Vec2 ahead = way.ahead.xy() * (isForward ? 1 : -1);
                Prop car = parkedCar(place + ahead * random.between(-0.3, 0.3), ahead, random,
                                     street.cell.terrain);
                if (std::abs(car.foot.z - way.station.at.z) < 0.6 && fitsAtCurb(car, road, street))
                    street.add(std::move(car));
            }
        }
    }
}

void addBay(Vec2 place, Vec2 ahead, const AreaFeature &lot, Furnishing &street)
{
    constexpr double occupancy = 0.58;
    if (!street.ground.bounds.contains(place)
        || !holdsAllOver({place, ahead, 1.8, 0.7}, 9,
                         [&](Vec2 point) { return contains(lot.polygons, point); }))
        return;
    Random random = randomAt(place);
    Prop car = parkedCar(place, ahead * (random.chance(0.7) ? 1 : -1), random, street.cell.terrain);
    const std::optional<double> heightM = street.footingM(car, {});
    if (!heightM || std::abs(*heightM - car.foot.z) > 0.2 || length(car.slope) > 0.2)
        return;
    street.take({place, ahead, 2.1, 0.75});
    const bool isMapped = lot.tags["amenity"] == "parking_space";
    street.add({&propKind("parking_bay"), car.foot, car.bearingDeg,
                isMapped ? std::optional(lot.id) : std::nullopt});
    for (const double side : {-1, 1}) {
        const Vec2 edge = place + leftOf(ahead) * (side * bayWidthM / 2);
        if (const Cover cover = street.plan.at(place).cover;
            cover == Cover::Asphalt || cover == Cover::Paving)
            street.paint(edge - ahead * 2.3, edge + ahead * 2.3, 0.1, Cover::Marking,
                         Layer::Marking);
    }
    if (random.chance(occupancy))
        street.cell.props.push_back(std::move(car));
}

/// Calls `visit(meters)` for the middles of as many even steps as fit between two ends.
template <typename Visit>
void forEachSlot(double fromM, double toM, double stepM, const Visit &visit)
{
    const int count = std::max(1, int((toM - fromM) / stepM));
    for (int i = 0; i < count; ++i)
        visit((fromM + toM) / 2 + (i - (count - 1) / 2.0) * stepM);
}

void parkInLot(const AreaFeature &lot, Furnishing &street)
{
    constexpr double aisleM = 6;
    constexpr double longestM = 1000;
    bool hasAisles = false;
    for (const Roadbed::Stretch *aisle : street.ground.roadbed.touching(boundsOf(lot.polygons))) {
        const Vec2 from = aisle->line.from.xy();
        const double lengthM = distance(from, aisle->line.to.xy());
        if (!aisle->road || aisle->road->roadClass != RoadClass::Service || lengthM < 2 * bayWidthM
            || !contains(lot.polygons, from + aisle->direction() * (lengthM / 2)))
            continue;
        hasAisles = true;
        forEachSlot(0, lengthM, bayWidthM, [&](double alongM) {
            for (const Vec2 out : {leftOf(aisle->direction()), -leftOf(aisle->direction())})
                addBay(from + aisle->direction() * alongM
                           + out * (aisle->halfWidthM + bayLengthM / 2 + 0.4),
                       out, lot, street);
        });
    }
    const TurnedBox box = tightestBox(lot.polygons.front().outer);
    if (hasAisles || box.halfLengthM > longestM)
        return;
    const Vec2 across = leftOf(box.axis);
    if (box.halfWidthM < 2)
        return forEachSlot(-box.halfLengthM, box.halfLengthM, curbsideSlotM, [&](double alongM) {
            addBay(box.center + box.axis * alongM, box.axis, lot, street);
        });
    double rowM = std::min(bayLengthM / 2 - box.halfWidthM, 0.0);
    for (int row = 0; rowM < box.halfWidthM; rowM += bayLengthM + (row++ % 2 == 0 ? aisleM : 0))
        forEachSlot(-box.halfLengthM, box.halfLengthM, bayWidthM, [&](double alongM) {
            addBay(box.center + box.axis * alongM + across * rowM, across, lot, street);
        });
}

} // namespace

Prop parkedCar(Vec2 place, Vec2 ahead, Random &random, const Terrain &terrain)
{
    const auto riseAlong = [&](Vec2 step) {
        return (terrain.heightAt(place + step) - terrain.heightAt(place - step)) / 2;
    };
    return {
        .kind = &propKind("parked_car"),
        .foot = atHeight(place, terrain.heightAt(place) + 0.03),
        .bearingDeg = bearingDeg(ahead),
        .tint = random.pick(typeOf(ActorKind::Car).tints),
        .scale = {random.between(0.93, 1), random.between(0.87, 1.06), random.between(0.95, 1.16)},
        .slope = {riseAlong(-leftOf(ahead)), riseAlong(ahead)}};
}

void parkCars(const Clip &clip, const std::vector<Junction> &junctions, Furnishing &street)
{
    parkAlongStreets(noParkingZones(clip, junctions), street);
    for (const char *kind : {"parking_space", "parking"}) {
        for (const AreaFeature &lot : clip.areas) {
            const Tags &tags = lot.tags;
            if (tags["amenity"] == kind && !tags.isSet("building") && !isUnderground(tags)
                && !tags.isAnyOf("parking", {"underground", "multi-storey", "rooftop"})
                && boundsOf(lot.polygons).intersects(street.ground.bounds))
                parkInLot(lot, street);
        }
    }
}

} // namespace osm
