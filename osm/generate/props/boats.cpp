#include "osm/generate/props/boats.h"

#include "osm/base/random.h"
#include "osm/generate/roads/road_paint.h"

namespace osm {

namespace {

void moor(Vec2 berth, Vec2 outward, Random &random, Furnishing &street)
{
    constexpr std::array hulls{0xf0efeaU, 0xf0efeaU, 0xe6e2d6U, 0x27405fU, 0x8c2f28U};
    const double size = random.between(0.8, 1.25);
    Prop boat{.kind = &propKind("boat"),
              .foot = atHeight(berth + outward * (1.2 + 3.2 * size), 0),
              .bearingDeg = bearingDeg(outward),
              .tint = random.pick(hulls),
              .scale = {size, size, size}};
    const Vec2 place = boat.foot.xy();
    if (!street.ground.bounds.contains(place)
        || street.ground.roadbed.nearest(place, 4, {Roadbed::Kind::Deck})
        || !holdsAllOver(footprintOf(boat), 1, [&](Vec2 point) {
               return street.ground.water.contains(point) && !street.isTaken(point);
           }))
        return;
    for (const Water &water : street.cell.waters) {
        if (contains(water.outline, place)) {
            boat.foot.z = water.levelAt(place);
            return street.add(std::move(boat));
        }
    }
}

} // namespace

void moorBoats(const Clip &clip, Furnishing &street)
{
    constexpr double berthM = 3.8;
    Polygons marinas;
    for (const AreaFeature &area : clip.areas) {
        if (area.tags["leisure"] == "marina")
            marinas.insert(marinas.end(), area.polygons.begin(), area.polygons.end());
    }
    const auto moorAlong = [&](OsmId id, const Tags &tags, const Polyline &points, double outM) {
        if ((tags["man_made"] != "pier" && !tags.isSet("mooring"))
            || tags.isAnyOf("mooring", {"no", "ferry"})
            || !boundsOf(points).intersects(street.ground.bounds))
            return;
        const double occupancy =
            tags.isSet("mooring") || contains(marinas, points.back()) ? 0.75 : 0.15;
        Stations line;
        for (const Vec2 point : points)
            line.push_back({atHeight(point, 0)});
        Random seeds(id.seed());
        for (int berth = int(std::min(lengthOf(line), 2000.0) / berthM); berth > 0; --berth) {
            const Bearings pier = bearingsAt(line, (berth - 0.5) * berthM, true);
            for (const double left : {1, -1}) {
                if (Random random(seeds.next()); random.chance(occupancy))
                    moor(pier.at(left * outM, 0).xy(), leftOf(pier.ahead.xy()) * left, random,
                         street);
            }
        }
    };
    for (const LineFeature &line : clip.lines)
        moorAlong(line.id, line.tags, line.points, 1);
    for (const AreaFeature &area : clip.areas)
        moorAlong(area.id, area.tags, area.polygons.front().outer, 0);
}

} // namespace osm
