#pragma once

#include "osm/generate/roads/roadbed.h"
#include "osm/geometry/region.h"
#include "osm/rules/local_style.h"

namespace osm {

/// What already stands in a town, for finding room for more. The town must outlive it.
struct FreeGround {
    FreeGround(const Cell &built, const buildings::LocalStyle &local);

    /// Within the bounds, on dry land, and `marginM` clear of buildings, decks and trenches.
    bool isOpen(Vec2 point, double marginM) const;

    /// The same place, or just beside the street or track that it is on, since their widths are
    /// estimates. Nothing if that is too far, or not open.
    std::optional<Vec2> offTheRoad(Vec2 point, double marginM) const;

    Vec3 onGround(Vec2 point) const { return atHeight(point, cell.terrain.heightAt(point)); }

    const Cell &cell;
    buildings::LocalStyle style;
    Box bounds; ///< a little more than the cell, for what crowds its edge
    Roadbed roadbed;
    Region buildings;
    Region water;
};

/// For asking whether any of some points is near.
BoxIndex indexOfPoints(const std::vector<Vec2> &points);

} // namespace osm
