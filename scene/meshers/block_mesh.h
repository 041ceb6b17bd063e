#pragma once

#include "scene/mesh/mesh.h"

namespace scene {

/// The Paint::code of a block.
enum class BlockPart { Plain, Roof };

/// 1 high and reaching 1 each way, with its ridge running north, and a foot for sloping ground.
Mesh blockMesh(bool isPitched);

/// 1 high and reaching 1 each way.
Mesh ballMesh();

} // namespace scene
