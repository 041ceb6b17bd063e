#pragma once

#include "osm/geometry/polygon.h"

#include <cstdint>
#include <memory>

namespace osm {

/// An R-tree that finds things by their bounds. Cheap to copy, and safe to ask from any thread.
class BoxIndex {
public:
    explicit BoxIndex(const std::vector<Box> &boxes = {});

    /// The positions, in the constructor's list and ascending, of the boxes that touch `box`.
    std::vector<std::uint32_t> touching(const Box &box) const;

private:
    struct Tree;
    std::shared_ptr<const Tree> m_tree;
};

} // namespace osm
