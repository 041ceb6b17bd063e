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

    double cellM() const
    {
        return 1
               / std::sqrt(
                   std::abs(cross(locate({1, 0}) - locate({}), locate({0, 1}) - locate({}))));
    }
};

/// A raster file or a tile server, seen from one town.
class ElevationSource {
public:
    virtual ~ElevationSource() = default;

    /// The square that reaches `reachM` each way from the town's center. Detail finer than `cells`
    /// across may be left out. The grid may be empty if the source has nothing there.
    virtual HeightPatch read(double reachM, int cells, const Job &job) = 0;

    /// A sentence for the user, on what the source covers.
    virtual QString describeExtent() const = 0;

    /// The size of the smallest thing that it shows.
    virtual double resolutionM() const = 0;

    /// Whether what was read so far had a mark for voids that the source does not declare.
    virtual bool hasUndeclaredVoids() const { return false; }

    virtual bool hasSeaFloor() const { return false; }
    virtual QStringList warnings() const { return {}; }
};

} // namespace osm
