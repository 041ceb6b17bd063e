#pragma once

#include "osm/geometry/projection.h"
#include "osm/model/cell.h"
#include "osm/model/massing.h"
#include "osm/model/network.h"
#include <map>

namespace osm {

/// The world of one file on one terrain. Each answer depends on the question alone, and may take a
/// while the first time. Safe to ask from any thread.
class Atlas {
public:
    virtual ~Atlas() = default;

    virtual const Projection &projection() const = 0;
    /// Where the file's data can be taken as complete.
    virtual const Box &dataBounds() const = 0;
    /// Whether the file has anything in a cell.
    virtual bool isMapped(CellId id) const = 0;
    /// Before it is graded for roads and water.
    virtual const Terrain &terrain() const = 0;

    virtual std::shared_ptr<const Cell> cell(CellId id) const = 0;
    /// Of a district, or of a cell of `horizonSizeM`.
    virtual Massing massing(CellId id) const = 0;
    /// The roads that touch any of the boxes, whole, and without heights.
    virtual Network network(const std::vector<Box> &boxes) const = 0;
    /// The bounds of an object that touches a box; empty if there is none.
    virtual Box locate(OsmId id, const Box &within) const = 0;

    /// Of the buildings and parts that touch a box, as they are drawn.
    virtual std::map<OsmId, Tags> buildingTags(const Box &box) const = 0;
    /// Whether both are sure to give the same within a square.
    virtual bool agreesWith(const Atlas &other, const Box &square) const = 0;
    /// A height that nothing in the box reaches. It needs no cell.
    virtual double ceilingM(const Box &box) const = 0;

    virtual std::size_t liveCellCount() const = 0;
};

} // namespace osm
