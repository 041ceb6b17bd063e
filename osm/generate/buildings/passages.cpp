#include "osm/generate/buildings/passages.h"

#include "osm/geometry/shapes.h"

namespace osm::buildings {
namespace {

constexpr double carClearanceM = 4.2;
constexpr double footClearanceM = 2.9;
constexpr double lintelM = 0.8; // also hides a flat roof's sunken deck

struct Corridor {
    Polygons area;
    double ceilingM = 0;
};

/// Reaches past the road's ends, so that it cuts through a wall that it meets at a slant.
Polygons corridorOf(const Road &road)
{
    // A tunnel has walls of its own, which hide those of the passage.
    const double widthM = std::max(road.widthM, 2.0) + (road.isBored ? 2 : 0.4);
    Polyline line;
    for (const Vec3 &point : road.points)
        line.push_back(point.xy());
    line.front() = line.front() + normalized(line.front() - line[1]) * (widthM / 2);
    line.back() = line.back() + normalized(line.back() - line[line.size() - 2]) * (widthM / 2);
    return shapes::stroke(line, widthM, shapes::Ends::Flat);
}

double clearanceM(const Road &road)
{
    return road.isBored      ? Trench::headroomM + 0.1
           : isForCars(road) ? carClearanceM
                             : footClearanceM;
}

/// One for all the roads, since they may meet inside.
Corridor corridorThrough(const Building &building, const Streets &streets)
{
    const Polygons &outline = building.outline;
    const double footM = std::ranges::min_element(building.volumes, {}, &Volume::footM)->footM;
    std::vector<const Road *> roads;
    Corridor all{{}, -Box::infinity};
    for (const auto &[from, to, road] : streets.segmentsIn(boundsOf(outline), true)) {
        const double ceilingM = std::max(from.z, to.z) + clearanceM(*road);
        if ((!road->isPassage && !road->isBored) || ceilingM < footM)
            continue;
        const auto inside = shapes::keepInside({from.xy(), to.xy()}, outline);
        if (std::ranges::none_of(inside, [](const Polyline &line) { return length(line) > 0.3; }))
            continue;
        all.ceilingM = std::max(all.ceilingM, ceilingM);
        if (std::ranges::count(roads, road) == 0) {
            roads.push_back(road);
            std::ranges::move(corridorOf(*road), std::back_inserter(all.area));
        }
    }
    if (roads.size() > 1)
        all.area = shapes::unite(all.area);
    return all;
}

void cutOpenings(Wall &wall, const Corridor &corridor)
{
    if (!boundsOf(Polyline{wall.from, wall.to}).intersects(boundsOf(corridor.area)))
        return;
    for (const Polyline &cut : shapes::keepInside({wall.from, wall.to}, corridor.area)) {
        const double firstM = distance(wall.from, cut.front());
        const double lastM = distance(wall.from, cut.back());
        wall.openings.push_back(
            {std::min(firstM, lastM), std::max(firstM, lastM), corridor.ceilingM});
        wall.doorsM.clear();
    }
    std::ranges::sort(wall.openings, {}, &Wall::Opening::fromM);
}

/// The edges of a piece of the corridor, but for its mouths.
std::vector<Polyline> sidesOf(const Polygon &piece, const Polygons &corridor)
{
    std::vector<Polyline> sides;
    forEachEdge(piece, [&](Vec2 from, Vec2 to) {
        if (!contains(corridor, (from + to) / 2 - leftOf(normalized(to - from)) * 1e-3))
            sides.push_back({from, to});
    });
    return sides;
}

} // namespace

void openPassages(Building &building, const Streets &streets)
{
    const Corridor corridor = corridorThrough(building, streets);
    if (corridor.area.empty())
        return;
    for (Volume &volume : building.volumes) {
        const Corridor fitted{corridor.area,
                              std::min(corridor.ceilingM, volume.eavesM() - lintelM)};
        if (volume.form != Volume::Form::Walled || fitted.ceilingM <= volume.bottomM())
            continue;
        for (const Polygon &piece : shapes::intersect(corridor.area, {volume.footprint})) {
            building.passages.push_back(
                {piece, fitted.ceilingM,
                 volume.minHeightM > 0 ? std::vector<Polyline>() : sidesOf(piece, corridor.area)});
        }
        for (Wall &wall : volume.walls)
            cutOpenings(wall, fitted);
    }
}

} // namespace osm::buildings
