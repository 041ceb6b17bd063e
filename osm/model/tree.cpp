#include "osm/model/tree.h"

#include <array>

namespace osm {

std::span<const TreeType> treeTypes()
{
    static constexpr auto types = std::to_array<TreeType>({
        {"lime", 1, 0.32, 0.27},
        {"oak", 1, 0.41, 0.3},
        {"birch", 1, 0.25, 0.27},
        {"poplar", 1.3, 0.14, 0.15},
        {"olive", 0.6, 0.5, 0.33, true},
        {"cypress", 1, 0.11, 0.07, true},
        {"spruce", 1.1, 0.23, 0.12, true},
        {"pine", 1.1, 0.27, 0.48, true},
        {"palm", 0.95, 0.32, 0.68, true},
    });
    static_assert(types.size() == std::size_t(TreeKind::Palm) + 1);
    return types;
}

} // namespace osm
