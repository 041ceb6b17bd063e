#pragma once

#include "osm/model/tree.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// A tree's Paint::code, plus `evergreenCode` if it keeps its leaves. The shader grows and shrinks
/// the four in the middle with distance, so that one mesh turns into the next unseen. For that,
/// uv and the first detail hold a vertex's offset from its part's middle, in the renderer's axes.
enum class TreePart { Wood, Core, Tuft, Leaf, FineLeaf, Frond };
constexpr int evergreenCode = 8;

/// For ever greater distances. The first three have leaves, whose backs show too.
enum class TreeDetail { FineLeaves, Leaves, Tufts, Core, Speck };

/// 1 high, with the crown of its type.
Mesh treeMesh(osm::TreeKind kind, TreeDetail detail);

/// A mesh of leaves as tree.vert shapes it from nearby, for viewers that lack that shader.
Mesh withLeavesGrown(Mesh tree);

} // namespace scene
