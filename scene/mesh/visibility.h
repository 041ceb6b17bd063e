#pragma once

#include "scene/mesh/town_mesh.h"
#include "scene/mesh/view.h"

namespace scene {

/// Numbers of wall and roof vertices above the ground.
struct BuildingCounts {
    int all = 0;
    int inView = 0;
    int left = 0; ///< within 60 m of the target, measured level
    int right = 0;
};

/// Counts how much of the houses a view shows.
class BuildingCounter {
public:
    BuildingCounter(const TownMesh &mesh, const osm::Terrain &terrain);

    BuildingCounts count(const View &view) const;

private:
    struct Group {
        Bounds bounds;
        std::vector<Vec3> vertices;
    };
    std::vector<Group> m_groups;
};

} // namespace scene
