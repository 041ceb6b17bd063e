#pragma once

#include "osm/model/town.h"
#include "tour/pose.h"

#include <optional>

namespace tour {

/// What stands in the camera's way: ground, buildings, bridges and trees. Safe on any thread.
class Obstacles {
public:
    struct Hit {
        Vec3 point;
        const osm::Building *building = nullptr; ///< null for anything else
    };

    explicit Obstacles(std::shared_ptr<const osm::Town> town);

    const osm::Town &town() const { return *m_town; }
    bool isInsideBuilding(const Vec3 &point) const;

    /// The first building, bridge or ground along a ray.
    std::optional<Hit> pick(const Vec3 &origin, const Vec3 &direction) const;

private:
    std::shared_ptr<const osm::Town> m_town;
};

} // namespace tour
