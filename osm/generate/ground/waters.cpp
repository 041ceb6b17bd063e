#include "osm/generate/ground/waters.h"

#include "osm/generate/ground/water_bodies.h"
#include "osm/geometry/box_index.h"
#include "osm/geometry/region.h"
#include "osm/geometry/shapes.h"
#include "osm/rules/area_rules.h"

namespace osm {
namespace {

constexpr double shoreStepM = 10; ///< between the corners of sloping water
constexpr double shoreProbeM = 0.02;

void addCauseways(const Way &way, const Region &water, Polygons &dry)
{
    Polyline run;
    const auto finish = [&] {
        if (run.size() > 1)
            std::ranges::move(shapes::stroke(run, 2 * way.reachM() + 0.2, shapes::Ends::Flat),
                              std::back_inserter(dry));
        run.clear();
    };
    for (std::size_t i = 1; i < way.points.size(); ++i) {
        const Vec2 from = way.points[i - 1].at;
        const Vec2 to = way.points[i].at;
        if (!water.isNear(mix(from, to, 0.5), std::hypot(way.reachM(), distance(from, to) / 2))) {
            finish();
            continue;
        }
        if (run.empty())
            run.push_back(from);
        run.push_back(to);
    }
    finish();
}

Polygons dryPlaces(const Clip &clip, const Ways &ways, const std::vector<const Polygon *> &houses,
                   const Region &water, const Box &box)
{
    Polygons dry;
    for (const Way &way : ways) {
        if (!way.isBridge && !way.isTunnel && way.bounds().intersects(box))
            addCauseways(way, water, dry);
    }
    for (const AreaFeature &feature : clip.areas) {
        if (isPier(feature.tags))
            std::ranges::copy(feature.polygons, std::back_inserter(dry));
    }
    for (const Polygon *house : houses) {
        if (box.contains(house->outer.front()) && water.mayTouch(boundsOf(house->outer))
            && water.contains(centroid(house->outer)))
            dry.push_back(*house);
    }
    return shapes::unite(dry);
}

Polygons touchingBox(const Polygons &polygons, const Box &box)
{
    Polygons touching;
    std::ranges::copy_if(polygons, std::back_inserter(touching), [&](const Polygon &polygon) {
        return boundsOf(polygon.outer).intersects(box);
    });
    return touching;
}

Polygons without(const Polygons &polygons, const Polygons &removed)
{
    return removed.empty() ? polygons : shapes::subtract(polygons, removed);
}

Water waterOf(const WaterBody &body, const Polygon &outline)
{
    Water water{body.id, outline, body.levelM, body.courses};
    if (!water.courses.empty()) {
        water.outline = densified(outline, shoreStepM);
        double sumM = 0;
        for (const Vec2 corner : water.outline.outer)
            sumM += water.levelAt(corner);
        water.levelM = sumM / water.outline.outer.size();
    }
    return water;
}

/// Finds the water at a point that is known to be wet.
class WaterFinder {
public:
    explicit WaterFinder(const std::vector<Water> &waters) : m_waters(waters)
    {
        std::vector<Box> boxes;
        boxes.reserve(waters.size());
        for (const Water &water : waters)
            boxes.push_back(boundsOf(water.outline.outer));
        m_index = BoxIndex(boxes);
    }

    std::optional<std::uint32_t> at(Vec2 point) const
    {
        const std::vector<std::uint32_t> near = m_index.touching(Box::around(point, shoreProbeM));
        for (std::size_t i = near.size(); i-- > 0;) {
            if (i == 0 || contains(m_waters[near[i]].outline, point))
                return near[i];
        }
        return {};
    }

private:
    const std::vector<Water> &m_waters;
    BoxIndex m_index;
};

Vec2 besideEdge(Vec2 from, Vec2 to, double leftM)
{
    return mix(from, to, 0.5) + leftOf(normalized(to - from)) * leftM;
}

Shore shoreOf(const Water &water, Vec2 from, Vec2 to, Shore::Kind kind, double stepM)
{
    return {atHeight(from, water.levelAt(from)), atHeight(to, water.levelAt(to)), kind, stepM};
}

void addBanks(const Polygons &wet, const WaterFinder &finder, const std::vector<double> &banksM,
              Cell &cell)
{
    for (const Polygon &polygon : wet) {
        const bool isFlat = cell.terrain.isFlat();
        forEachEdge(isFlat ? polygon : densified(polygon, shoreStepM), [&](Vec2 from, Vec2 to) {
            if (!boundsOf(std::array{from, to}).intersects(cell.square.grown(waterMarginM - 1)))
                return;
            if (const auto i = finder.at(besideEdge(from, to, shoreProbeM)))
                cell.shores.push_back(
                    shoreOf(cell.waters[*i], from, to, Shore::Kind::Bank, banksM[*i]));
        });
    }
}

/// Of two waters that meet, the later was cut by the earlier, so it has corners where they part.
void addFalls(const Region &wet, const WaterFinder &finder, Cell &cell)
{
    for (std::size_t i = 1; i < cell.waters.size(); ++i) {
        const Water &water = cell.waters[i];
        forEachEdge(water.outline, [&](Vec2 from, Vec2 to) {
            const Vec2 outside = besideEdge(from, to, -shoreProbeM);
            const auto other = wet.contains(outside) ? finder.at(outside) : std::nullopt;
            if (!other || *other >= i)
                return;
            const Water &neighbor = cell.waters[*other];
            const double dropM = water.levelAt(outside) - neighbor.levelAt(outside);
            if (std::abs(dropM) > 0.005)
                cell.shores.push_back(dropM > 0
                                          ? shoreOf(water, from, to, Shore::Kind::Fall, dropM)
                                          : shoreOf(neighbor, to, from, Shore::Kind::Fall, -dropM));
        });
    }
}

} // namespace

Polygons addWaters(const Clip &clip, const Ways &ways, const std::vector<const Polygon *> &houses,
                   Cell &cell)
{
    const std::vector<WaterBody> bodies =
        findWaterBodies(clip, cell.terrain, cell.square.grown(waterMarginM));
    if (bodies.empty())
        return {};
    Polygons mapped;
    for (const WaterBody &body : bodies)
        std::ranges::copy(body.polygons, std::back_inserter(mapped));
    const Box bounds = cell.square.grown(waterMarginM + 50);
    const Polygons dry = dryPlaces(clip, ways, houses, Region(mapped, bounds), bounds);

    Polygons earlier;
    std::vector<double> banksM;
    for (const WaterBody &body : bodies) {
        const Box box = boundsOf(body.polygons);
        Polygons left = without(body.polygons, touchingBox(dry, box));
        for (const Polygon &other : touchingBox(earlier, box))
            left = shapes::subtract(left, {other});
        for (const Polygon &outline : left) {
            cell.waters.push_back(waterOf(body, outline));
            banksM.push_back(body.bankM);
        }
        std::ranges::copy(body.polygons, std::back_inserter(earlier));
    }

    Polygons wet = without(shapes::unite(mapped), dry);
    const WaterFinder finder(cell.waters);
    addBanks(wet, finder, banksM, cell);
    addFalls(Region(wet, bounds), finder, cell);
    return wet;
}

} // namespace osm
