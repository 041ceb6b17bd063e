#pragma once

#include "scene/materials/paint.h"

#include <span>

namespace scene {

/// Whether two walls are pieces of one curve.
bool flowsInto(const osm::Wall &wall, const osm::Wall &next);

/// The walls that share one facade. It points into its volume.
struct WallRun {
    std::span<const osm::Wall> walls;
    Facade facade;
    double floorM = 0; ///< the lowest that shows, above the datum

    /// The wall at so many bays from the left end, and the meters along it.
    std::pair<const osm::Wall *, double> placeAt(double bays) const;
    /// The point there that is so far above the lowest floor, and the way out. Nothing where the
    /// wall is cut away.
    std::optional<std::pair<Vec3, Vec2>> spotAt(double bays, double upM,
                                                const osm::Volume &volume) const;
};

/// Of those that are not hidden.
std::vector<WallRun> wallRunsOf(const osm::Volume &volume);

} // namespace scene
