#pragma once

#include "osm/geometry/vec.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace osm {

enum class TreeKind { Lime, Oak, Birch, Poplar, Olive, Cypress, Spruce, Pine, Palm };

struct TreeType {
    std::string_view name;
    double stature = 1;       ///< its height against that of a lime in the same place
    double crownRadius = 0.3; ///< in heights, as is the crown's underside
    double crownBase = 0.3;
    bool isEvergreen = false;
};

/// In the order of TreeKind.
std::span<const TreeType> treeTypes();
inline const TreeType &typeOf(TreeKind kind)
{
    return treeTypes()[std::size_t(kind)];
}

/// What tags say about a tree, or about the trees of an area.
struct TreeHint {
    std::optional<TreeKind> kind;
    std::optional<bool> hasNeedles;
};

struct Tree {
    Vec3 foot;
    double heightM = 0;
    double crownRadiusM = 0;
    TreeKind kind = TreeKind::Lime;
    bool isInWood = false; ///< one of many, which need not all be drawn from afar
    std::uint64_t seed = 0;

    /// The crown's underside, above the foot.
    double crownBaseM() const { return heightM * typeOf(kind).crownBase; }
};

} // namespace osm
