#include "osm/generate/props/mapped_props.h"

#include "osm/base/random.h"
#include "osm/geometry/shapes.h"
#include "osm/model/tag_values.h"
#include "osm/rules/area_rules.h"

namespace osm {

namespace {

using Placing = PropKind::Placing;

/// Of the traffic that passes a place on or beside a road.
Vec2 trafficAt(Vec2 place, const Roadbed::Nearest &way, const Tags &tags, Side side)
{
    const Vec2 along = way.stretch->direction();
    const Road *road = way.stretch->road;
    const double leftM = cross(along, place - way.center.xy());
    if (std::abs(leftM) > 0.5)
        return (leftM > 0) == (side == Side::Left) ? along : -along;
    if (tags.isAnyOf("direction", {"forward", "backward"}))
        return tags["direction"] == "forward" ? along : -along;
    // A sign stands before the junction at the nearer end of its street.
    const bool isNearStart =
        road && !road->isOneway
        && distance(place, road->points.front().xy()) < distance(place, road->points.back().xy());
    return isNearStart ? -along : along;
}

/// Looks outward from the traffic's own side of the street, and a little along it.
bool placeAtCurb(Prop prop, Vec2 traffic, bool isUp, Furnishing &street)
{
    constexpr int widestM = 13;
    const Vec2 outward = leftOf(traffic) * (street.side == Side::Left ? 1 : -1);
    const Vec2 start = prop.foot.xy();
    prop.bearingDeg =
        bearingDeg(prop.kind->facing == PropKind::Facing::Traffic ? -traffic : -outward);
    for (const auto &[fromM, toM] : {std::pair{0, 6}, {6, widestM}, {0, -widestM}}) {
        for (const double alongM : {0, -2, 2, -5, 5, -9, 9}) {
            for (int step = 2 * fromM; step != 2 * toM; step += toM > 0 ? 1 : -1) {
                prop.foot = atHeight(start + traffic * alongM + outward * (step / 2.0), 0);
                if (street.place(prop, {.isUp = isUp}))
                    return true;
            }
        }
    }
    return false;
}

double frontBearingDeg(const Prop &prop, const Tags &tags, const Furnishing &street)
{
    using enum Roadbed::Kind;
    const Vec2 place = prop.foot.xy();
    if (const auto tagged =
            tags.has("direction") ? parseDirectionDeg(tags["direction"]) : std::nullopt)
        return *tagged;
    const auto way = street.ground.roadbed.nearest(place, 20, {Street, Path});
    if (!way || prop.kind->facing == PropKind::Facing::Any)
        return Random(prop.id.value_or(OsmId()).seed()).between(0, 360);
    const Vec2 along = way->stretch->direction();
    if (prop.kind->facing == PropKind::Facing::Along)
        return bearingDeg(along);
    return bearingDeg(leftOf(along) * (cross(along, place - way->center.xy()) > 0 ? -1 : 1));
}

bool placeMapped(Prop prop, const Tags &tags, Furnishing &street)
{
    using enum Roadbed::Kind;
    const Vec2 place = prop.foot.xy();
    const PropKind &kind = *prop.kind;
    const bool isUp = parseNumber(tags["layer"]) > 0 || tags.isSet("bridge");
    if (kind.placing == Placing::AtCurb) {
        const auto way = tags.has("railway") ? street.ground.roadbed.nearest(place, 8, {Track})
                                             : street.ground.roadbed.nearest(place, 8, {Street});
        const bool isOnBridge = way && way->stretch->road && way->stretch->road->isBridge;
        if (way
            && placeAtCurb(prop, trafficAt(place, *way, tags, street.side), isUp || isOnBridge,
                           street))
            return true;
    }
    prop.bearingDeg = frontBearingDeg(prop, tags, street);
    if (kind.placing != Placing::Exact) {
        const bool mayBlockPath = kind.placing == Placing::OnPath;
        return street.place(std::move(prop), {mayBlockPath ? 1.3 : 6.0, mayBlockPath, isUp});
    }
    if (street.plan.at(place).isBuilt)
        return false;
    const double ownM = extentOf(kind.figure).second.z;
    prop.scale =
        prop.scale * (lengthTagM(tags, "height", ownM / 4, 4 * ownM).value_or(ownM) / ownM);
    prop.foot = street.ground.onGround(place);
    street.add(std::move(prop));
    return true;
}

void addMapped(OsmId id, const Tags &tags, const PropKind &kind, Vec2 place, Furnishing &street)
{
    if (!street.ground.bounds.contains(place))
        return;
    Prop prop{&kind, atHeight(place, 0), 0, id};
    if (kind.panel)
        prop.text = kind.panel->text ? kind.panel->text : tags.text("name");
    if (isUnderground(tags)
        || (tags["level"].starts_with('-') && !tags.text("level").contains('0')))
        street.report(id, place, Problem::Kind::OutOfSight, kind);
    else if (!placeMapped(std::move(prop), tags, street))
        street.report(id, place,
                      street.plan.at(place).isBuilt ? Problem::Kind::OutOfSight
                                                    : Problem::Kind::NoRoom,
                      kind);
}

} // namespace

void placeMappedProps(const Clip &clip, Furnishing &street)
{
    std::vector<Vec2> equipment;
    for (const PointFeature &point : clip.points) {
        if (const PropKind *kind = propKindOf(point.tags))
            addMapped(point.id, point.tags, *kind, point.position, street);
        if (point.tags.has("playground"))
            equipment.push_back(point.position);
    }
    for (const LineFeature &line : clip.lines) {
        const std::size_t half = line.points.size() / 2;
        const Vec2 middle = mix(line.points[half - 1], line.points[half], 0.5);
        if (line.tags.isAnyOf("amenity", {"bench", "bicycle_parking"}))
            addMapped(line.id, line.tags, *propKindOf(line.tags), middle, street);
        else if (line.tags["service"] == "driveway")
            street.add({&propKind("driveway"), atHeight(middle, 0), 0, line.id});
    }
    for (const AreaFeature &area : clip.areas) {
        const PropKind *kind = area.tags.isSet("building") || area.tags.has("public_transport")
                                   ? nullptr
                                   : propKindOf(area.tags);
        if (!kind || !boundsOf(area.polygons).intersects(street.ground.bounds))
            continue;
        const Vec2 middle = shapes::interiorPoint(area.polygons.front());
        const auto isWithin = [&](Vec2 point) { return contains(area.polygons, point); };
        // A basin is drawn as water, and a playground's own equipment stands for it.
        if (street.plan.at(middle).isLand && std::ranges::none_of(equipment, isWithin))
            addMapped(area.id, area.tags, *kind, middle, street);
    }
}

void placeSignals(const std::vector<Halt> &halts, Furnishing &street)
{
    const PropKind &kind = propKind("traffic_signal");
    for (const auto &[signal, lines] : halts) {
        if (!street.ground.bounds.contains(signal->position))
            continue;
        std::optional<OsmId> id = signal->id; // the first head stands for the node
        for (StopLine line : lines) {
            const Vec2 traffic = directionOf(line.bearingDeg);
            const Vec2 curb =
                line.center.xy() + traffic
                + leftOf(traffic) * (line.halfWidthM * (street.side == Side::Left ? 1 : -1));
            const double liftM = line.center.z - street.cell.terrain.heightAt(line.center.xy());
            if (liftM < -2
                || !placeAtCurb({&kind, atHeight(curb, 0), 0, id}, traffic, liftM > 1, street))
                continue;
            line.signal = street.cell.props.back().foot;
            street.cell.stopLines.push_back(line);
            id.reset();
        }
        if (id)
            street.report(*id, signal->position, Problem::Kind::NoRoom, kind);
    }
}

} // namespace osm
