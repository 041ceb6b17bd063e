#pragma once

#include "osm/base/job.h"
#include "osm/geometry/grid.h"

#include <QStringList>

namespace osm {

/// What lies outside the Earth's range marks a void or is no height at all.
inline float heightOrVoid(double heightM)
{
    return heightM > -12'000 && heightM < 9'000 ? float(heightM) : Grid::voidValue;
}

/// A piece of a source, still in the source's own grid, and with voids where it has no data.
struct HeightPatch {
    Grid grid;
    /// From meters around `center` to the grid's coordinates. It may refer to its source.
    std::function<Vec2(Vec2)> locate;
    Vec2 center;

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

    /// The square that reaches `reachM` each way from `center`. Detail finer than `cells`
    /// across may be left out. The grid may be empty if the source has nothing there.
    virtual HeightPatch read(Vec2 center, double reachM, int cells, const Job &job) = 0;

    /// Throws NeedsConsent if a town there would need a server that may not be asked.
    virtual void checkConsentAt(Vec2 /*point*/) const {}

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
