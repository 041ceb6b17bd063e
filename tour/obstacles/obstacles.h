#pragma once

#include "osm/model/town.h"
#include "tour/obstacles/surroundings.h"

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
    double groundM(Vec2 point) const { return m_town->terrain.heightAt(point); }

    /// A passage through a building is outside it.
    bool isInsideBuilding(const Vec3 &point) const;

    /// The top of the ground, and of everything that stands within a margin of the point.
    double skylineM(Vec2 point, double marginM) const;

    Surroundings within(const osm::Box &box) const;

    /// What could touch a line, or come within a margin of it.
    Surroundings along(Vec2 from, Vec2 to, double marginM = 0) const;

    /// The first building, bridge or ground along a ray.
    std::optional<Hit> pick(const Vec3 &origin, const Vec3 &direction) const;

private:
    struct Solids;

    std::shared_ptr<const osm::Town> m_town;
    std::shared_ptr<const Solids> m_solids;
};

bool isInPassage(const osm::Building &building, const Vec3 &point);

} // namespace tour
