#pragma once

#include "osm/base/job.h"
#include "osm/elevation/height_grid.h"

#include <QStringList>

namespace osm {

/// A piece of a source, still in the source's own grid, and with voids where it has no data.
struct HeightPatch {
    HeightGrid grid;
    /// From local meters to the grid's coordinates. It may refer to its source.
    std::function<Vec2(Vec2)> locate;
};

/// A raster file or a tile server, seen from one town.
class HeightSource {
public:
    virtual ~HeightSource() = default;

    /// The square that reaches `reachM` each way from the town's center. Detail finer than `cells`
    /// across may be left out. The grid may be empty if the source has nothing there.
    virtual HeightPatch read(double reachM, int cells, const Job &job) = 0;

    /// A sentence for the user, on what the source covers.
    virtual QString describeExtent() const = 0;

    virtual bool hasSeaFloor() const { return false; }
    virtual QStringList warnings() const = 0;
};

} // namespace osm
