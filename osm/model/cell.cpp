#include "osm/model/cell.h"

#include "osm/geometry/box_index.h"
#include "osm/geometry/convex_cut.h"
#include "osm/geometry/shapes.h"

namespace osm {

namespace {

/// Replaces each item with the items that `cut(item, add)` adds.
template <typename Item, typename Cut>
void cutEach(std::vector<Item> &items, const Cut &cut)
{
    std::vector<Item> kept;
    for (Item &item : items)
        cut(item, [&](Item part) { kept.push_back(std::move(part)); });
    kept.shrink_to_fit();
    items = std::move(kept);
}

/// For items with one straight edge, whose two ends `endsOf(item)` ties.
template <typename Item, typename EndsOf>
void cutEdges(std::vector<Item> &items, const Ring &outline, const EndsOf &endsOf)
{
    cutEach(items, [&](Item &item, const auto &add) {
        const auto [from, to] = endsOf(item);
        const auto [enter, leave] = spanInside(outline, from.xy(), to.xy());
        if ((leave - enter) * distance(from, to) < 1e-3)
            return;
        endsOf(item) = std::tuple(mix(from, to, enter), mix(from, to, leave));
        add(item);
    });
}

/// For items that have a line or an outline, which `partsOf(shape)` cuts.
template <typename Item, typename Shape, typename PartsOf>
void cutShapes(std::vector<Item> &items, Shape Item::*shape, const PartsOf &partsOf)
{
    cutEach(items, [&](Item &item, const auto &add) {
        for (Shape &part : partsOf(std::exchange(item.*shape, {}))) {
            Item piece = item;
            piece.*shape = std::move(part);
            add(std::move(piece));
        }
    });
}

template <typename Owns, typename CutArea>
void cutTo(Cell &cell, const Owns &owns, const CutArea &cutArea)
{
    const Ring &outline = cell.outline;
    const auto cutLine = [&](const auto &line) { return stretchesInside(outline, line); };
    const auto endsOf = [](auto &edge) { return std::tie(edge.from, edge.to); };
    cutShapes(cell.land, &LandArea::outline, cutArea);
    cutShapes(cell.waters, &Water::outline, cutArea);
    cutShapes(cell.tracks, &RailTrack::points, cutLine);
    cutShapes(cell.barriers, &Barrier::line, cutLine);
    cutEach(cell.facets, [&](Facet &facet, const auto &add) {
        facet.corners = partInside(outline, std::move(facet.corners));
        if (!facet.corners.empty())
            add(std::move(facet));
    });
    cutEdges(cell.curbs, outline, [&](Curb &curb) { return endsOf(curb.foot); });
    cutEdges(cell.deckSides, outline, [&](DeckSide &side) { return endsOf(side.top); });
    cutEdges(cell.trenchWalls, outline, [&](TrenchWall &wall) { return endsOf(wall.foot); });
    cutEdges(cell.railings, outline, endsOf);
    cutEdges(cell.wires, outline, endsOf);
    cutEdges(cell.shores, outline, endsOf);
    std::erase_if(cell.piers, [&](const Pier &pier) { return !owns((pier.from + pier.to) / 2); });
    std::erase_if(cell.trees, [&](const Tree &tree) { return !owns(tree.foot.xy()); });
    std::erase_if(cell.props, [&](const Prop &prop) { return !owns(prop.foot.xy()); });
    std::erase_if(cell.stopLines, [&](const StopLine &line) { return !owns(line.signal.xy()); });
    cutEach(cell.buildings, [&](Building &building, const auto &add) {
        if (owns(building.middle()))
            add(std::move(building));
        else if (boundsOf(building.outline).grown(1).intersects(cell.square))
            cell.neighbors.push_back(std::move(building));
    });
}

} // namespace

void addProblemsWithin(const Crop &crop, const std::vector<LocatedProblem> &found,
                       std::vector<LocatedProblem> &problems)
{
    for (const auto &[problem, bounds] : found) {
        if (bounds.isEmpty() || bounds.distanceTo(crop.center) <= crop.radiusM)
            problems.push_back({problem, bounds});
    }
}

void trim(Cell &cell)
{
    const Box &square = cell.square;
    cell.outline = rectangle(square).outer;
    cutTo(cell, std::bind_front(&Box::owns, square),
          [&](const Polygon &area) { return shapes::cropToBox(area, square); });
    std::erase_if(cell.roads, [&](const Road &road) {
        return !boundsOf(road.points).grown(road.widthM).intersects(square);
    });
    const auto isAway = [&](const auto &piece) {
        return !boundsOf(std::array{piece.from, piece.to}).grown(piece.widthM).intersects(square);
    };
    std::erase_if(cell.decks, isAway);
    std::erase_if(cell.trenches, isAway);
}

void clearWay(const Thoroughfare &route, const Box &square, std::vector<Prop> &props)
{
    constexpr double halfLengthM = 1.5;
    constexpr double gapM = 1.9;
    std::vector<Box> points;
    for (const Vec3 &point : route(square.grown(halfLengthM + gapM)))
        points.push_back({point.xy(), point.xy()});
    const BoxIndex index(points);
    const PropKind *car = &propKind("parked_car");
    std::erase_if(props, [&](const Prop &prop) {
        if (prop.kind != car)
            return false;
        const Vec2 at = prop.foot.xy();
        const Vec2 half = directionOf(prop.bearingDeg) * halfLengthM;
        return std::ranges::any_of(
            index.touching(Box::around(at, halfLengthM + gapM)),
            [&](auto i) { return distanceToSegment(points[i].min, at - half, at + half) < gapM; });
    });
}

Cell cutOut(Cell cell, const Crop &crop)
{
    const auto isInCrop = std::bind_front(&Crop::contains, Crop{crop.center, 0.999 * crop.radiusM});
    if (std::ranges::all_of(cell.outline, isInCrop))
        return cell;
    const Polygons kept = shapes::cropToBox(Polygon{crop.outline()}, cell.square);
    if (kept.empty())
        return {.square = cell.square, .terrain = cell.terrain};
    cell.outline = kept.front().outer;
    cutTo(cell, std::bind_front(&Crop::contains, crop), [&](const Polygon &area) {
        return std::ranges::all_of(area.outer, isInCrop) ? Polygons{area}
                                                         : shapes::intersect({area}, kept);
    });
    return cell;
}

} // namespace osm
