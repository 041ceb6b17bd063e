#pragma once

#include "osm/model/town.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// One copy of a prop's mesh.
struct Placement {
    Vec3 position;
    Vec3 scale{1, 1, 1}; ///< in the town's axes
    double turnDeg = 0;  ///< counterclockwise from above
    Color tint{1, 1, 1}; ///< of its foliage
};

/// Things that repeat: one kind of tree, or the street lamps.
struct Props {
    QString name;
    Mesh mesh;
    std::vector<Placement> placements;
    std::vector<Mesh> simplerMeshes; ///< for ever greater distances
};

/// Always the same kinds in the same order, though some may have no placements.
std::vector<Props> propsOf(const osm::Town &town);

} // namespace scene
