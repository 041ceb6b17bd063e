#pragma once

#include "osm/base/memo.h"
#include "osm/model/town.h"
#include "scene/mesh/view.h"

namespace scene {

/// Numbers of wall and roof vertices above the ground.
struct BuildingCounts {
    int all = 0;
    int inView = 0;
    int left = 0; ///< within 60 m of the target, measured level
    int right = 0;
};

/// Counts how much of the houses a view shows: of those in the crop, and those near the target.
class BuildingCounter {
public:
    explicit BuildingCounter(std::shared_ptr<const osm::Town> town);

    BuildingCounts count(const View &view) const;

private:
    struct House {
        Vec2 middle;
        Bounds bounds;
        std::vector<Vec3> vertices;
    };
    using Houses = std::vector<House>;

    Houses housesOf(osm::CellId id) const;

    std::shared_ptr<const osm::Town> m_town;
    std::vector<Houses> m_inCrop;
    osm::Memo<osm::CellId, Houses> m_beyond{9};
};

} // namespace scene
