#pragma once

#include "scene/mesh/mesh.h"

namespace scene {

/// The Paint::code of a tree or block. A Leaf's uv and first detail hold its corner's offset from
/// its middle, in the renderer's axes, so that the shader can shrink it away with distance.
enum class MoldPart { Plain, Crown, Leaf, Roof };

/// Trees are 1 high, with a crown of radius 1 from `crownBase` up. `simplicity` runs from 0 to 2.
constexpr double crownBase = 0.3;
Mesh broadleafMesh(int simplicity);
Mesh coniferMesh(int simplicity);

/// 1 high and reaching 1 each way, with its ridge running north, and a foot for sloping ground.
Mesh blockMesh(bool isPitched);

/// 1 high and reaching 1 each way.
Mesh ballMesh();

} // namespace scene
