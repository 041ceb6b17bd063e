#pragma once

#include "osm/geometry/vec.h"
#include "osm/model/building.h"

#include <memory>
#include <optional>

namespace tour {

using osm::Vec2;
using osm::Vec3;

/// An upright prism, or something round that fills its bounds and can be seen past: the crown of
/// a tree, or a bulky prop.
struct Solid {
    enum class Kind { Building, Deck, Round };

    Kind kind = Kind::Building;
    osm::Box bounds;
    double bottomM = 0;
    double topM = 0;
    const osm::Polygon *footprint = nullptr; ///< null if it is round
    const osm::Building *building = nullptr;

    /// Measured level; 0 within the footprint.
    double distanceM(Vec2 point) const;

    /// Whether the point is in the solid, or less than a margin from it. Passages count as solid.
    bool holds(const Vec3 &point, double marginM) const;
};

/// What the upright plane through a line cuts out of a solid.
struct Slab {
    double from = 0; ///< these two are fractions of the line
    double to = 0;
    double bottomM = 0;
    double topM = 0;
    const Solid *solid = nullptr;

    /// The fraction at which a line that runs from one height to another enters the slab.
    std::optional<double> entry(double fromHeightM, double toHeightM) const;
};

/// The solids of a small area, gathered once for many questions.
struct Surroundings {
    std::vector<const Solid *> solids;
    std::vector<std::shared_ptr<const void>> owners; ///< keep the solids alive

    std::vector<Slab> cut(Vec2 from, Vec2 to) const &;
    std::vector<Slab> cut(Vec2 from, Vec2 to) && = delete; // the slabs point at the solids

    /// The level distance to the first building in a direction, up to `reachM`.
    double wallDistanceM(Vec2 from, Vec2 direction, double reachM) const;
};

} // namespace tour
