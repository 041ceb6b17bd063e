#include "osm/generate/roads/trenches.h"

#include "osm/generate/roads/exposure.h"
#include "osm/geometry/region.h"
#include "osm/geometry/shapes.h"

namespace osm {

namespace {

constexpr double ledgeM = 0.9; ///< between the carriageway and the wall

Polygon polygonOf(const Convex &piece)
{
    Polygon polygon;
    std::ranges::transform(piece, std::back_inserter(polygon.outer), &Vec3::xy);
    return polygon;
}

/// With the stations after `i` to its left.
Edge edgeAcross(const Stations &line, std::size_t i)
{
    const Vec2 along =
        line[std::min(i + 1, line.size() - 1)].at.xy() - line[i > 0 ? i - 1 : i].at.xy();
    const Vec3 left = atHeight(leftOf(normalized(along)), 0) * (line[i].leftM + ledgeM);
    return {line[i].at + left, line[i].at - left};
}

Edge reversed(const Edge &edge)
{
    return {edge.to, edge.from};
}

/// The ground must not reach into a tunnel, so it is opened until it is above the roof.
void openGround(const Run &run, Cell &cell, Polygons &holes)
{
    const Stations &line = run.stations;
    const auto isShallow = [&](std::size_t i) {
        const Edge across = edgeAcross(line, i);
        return std::min(cell.terrain.heightAt(across.from.xy()),
                        cell.terrain.heightAt(across.to.xy()))
               < line[i].at.z + Trench::roofM;
    };
    const auto isOpened = [&](std::size_t i) {
        return !run.way->isBored || isShallow(i - 1) || isShallow(i);
    };
    const double lengthM = lengthOf(line);
    const Stations outline = run.outline({ledgeM, ledgeM});
    const double scale = lengthOf(outline) / std::max(lengthM, 0.01);
    double fromM = 0;
    double alongM = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        alongM += distance(line[i - 1].at.xy(), line[i].at.xy()) * scale;
        const bool isLast = i + 1 == line.size();
        if (!isLast && isOpened(i + 1) == isOpened(i))
            continue;
        if (isOpened(i)) {
            const Onward onward{fromM == 0 ? run.onward.before : Vec2(),
                                isLast ? run.onward.after : Vec2()};
            std::ranges::transform(ribbonAlong(slice(outline, fromM, alongM), onward).pieces,
                                   std::back_inserter(holes), polygonOf);
        }
        if (!isLast)
            cell.trenchWalls.push_back({edgeAcross(line, i), TrenchWall::Kind::Seam});
        fromM = alongM;
    }
}

void addEnds(const Run &run, const WayGraph &graph, std::vector<TrenchWall> &portals,
             std::vector<TrenchWall> &walls)
{
    using enum TrenchWall::Kind;
    for (const std::size_t i : {std::size_t(0), run.stations.size() - 1}) {
        const std::uint32_t vertex = run.point(i).vertex;
        const Edge across =
            i == 0 ? edgeAcross(run.stations, i) : reversed(edgeAcross(run.stations, i));
        if (graph.countArms(vertex, std::mem_fn(&Way::isDrawn)) == 1)
            walls.push_back({across, run.way->isBored ? Tunnel : Cutting});
        else if (run.way->isBored
                 && graph.countArms(vertex, [](const Way &way) { return !way.isTunnel; }) > 0)
            portals.push_back({across, Portal});
    }
}

void cutOutOfPaths(const Polygons &holes, Cell &cell)
{
    const Region region(holes, boundsOf(holes).grown(1));
    const Box bounds = boundsOf(holes);
    std::vector<Facet> kept;
    for (Facet &facet : cell.facets) {
        const Box box = boundsOf(facet.corners);
        if (facet.isRaised || facet.layer > Layer::Sidewalk || !box.intersects(bounds)
            || !region.mayTouch(box)) {
            kept.push_back(std::move(facet));
            continue;
        }
        const Polygon whole = polygonOf(std::exchange(facet.corners, {}));
        if (!shapes::isValid(whole))
            continue;
        for (const Polygon &part :
             shapes::subtract({whole}, shapes::cropToBox(holes, box.grown(1)))) {
            const auto [points, indices] = shapes::triangulate(part);
            for (std::size_t i = 0; i < indices.size(); ++i) {
                if (i % 3 == 0)
                    kept.push_back(facet);
                kept.back().corners.push_back(atHeight(points[indices[i]], 0));
            }
        }
    }
    cell.facets = std::move(kept);
}

} // namespace

Polygons addTrenches(const std::vector<Run> &runs, const WayGraph &graph, Cell &cell)
{
    std::vector<Facet> floors;
    std::vector<TrenchWall> walls;
    Polygons holes;
    for (const Run &run : runs) {
        if (!run.isSunken)
            continue;
        const bool isCovered = run.way->isBored;
        const Stations outline = run.outline({ledgeM, ledgeM});
        Ribbon floor = ribbonAlong(outline, run.onward);
        Facet look = run.bed();
        look.isUnderRoof = isCovered;
        addFacets(std::move(floor.pieces), look, floors);
        for (const Edge &side : floor.sides)
            walls.push_back(
                {side, isCovered ? TrenchWall::Kind::Tunnel : TrenchWall::Kind::Cutting});
        for (std::size_t i = 1; i < run.stations.size(); ++i) {
            const Station &from = run.stations[i - 1];
            const Station &to = run.stations[i];
            cell.trenches.push_back(
                {from.at, to.at, 2 * (std::max(from.leftM, to.leftM) + ledgeM), isCovered});
        }
        addEnds(run, graph, cell.trenchWalls, walls);
        openGround(run, cell, holes);
    }
    if (floors.empty())
        return {};

    std::erase_if(holes, std::not_fn(shapes::isValid));
    holes = shapes::unite(holes);
    if (!holes.empty())
        cutOutOfPaths(holes, cell);
    std::ranges::copy(floors, std::back_inserter(cell.facets));
    const Exposure exposure(std::move(floors), cell.terrain);
    for (const auto &[foot, kind] : walls) {
        for (const Edge &part : exposure.exposedParts(foot, true))
            cell.trenchWalls.push_back({part, kind});
    }
    return holes;
}

} // namespace osm
