#pragma once

#include "osm/read/dataset.h"

namespace osm::reading {

enum class Joining { AnyDirection, KeepDirection };

bool lacksNodes(const Path &path);
bool isClosed(const Path &path);

/// The stretches between missing nodes that have a length.
std::vector<Path> unbrokenStretches(const Path &path);

/// Joins unbroken stretches wherever their ends lie on the same spot, until they close.
std::vector<Path> joinChains(std::vector<Path> stretches, Joining joining);

} // namespace osm::reading
