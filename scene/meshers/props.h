#pragma once

#include "osm/model/cell.h"
#include "osm/model/massing.h"
#include "scene/mesh/mesh.h"

namespace scene {

/// Things that repeat, and are drawn as copies of one mesh.
enum class Prop { Broadleaf, Conifer, Lamp, PitchedBlock, FlatBlock, BallBlock };

struct PropKind {
    QString name;
    std::vector<Mesh> meshes; ///< for ever greater distances
};

/// In the order of Prop.
const std::vector<PropKind> &propKinds();

/// One copy of a prop's mesh.
struct Placement {
    Prop prop = Prop::Broadleaf;
    Vec3 position;
    Vec3 scale{1, 1, 1}; ///< in the town's axes
    double turnDeg = 0;  ///< counterclockwise from above
    /// Of its foliage. A block has three packed colors here: walls, roof, and roof at full accent.
    Color tint{1, 1, 1};
    /// It shrinks away at the thinning distance divided by this, so never at 0.
    float rank = 0;
};

std::vector<Placement> placementsOf(const osm::Cell &cell);
std::vector<Placement> placementsOf(const osm::Massing &massing);

} // namespace scene
