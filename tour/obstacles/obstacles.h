#pragma once

#include "osm/base/memo.h"
#include "osm/model/town.h"
#include "tour/obstacles/surroundings.h"

#include <set>

namespace tour {

struct CellSolids;

/// What stands in the camera's way: ground, buildings, bridges, trees and props. A question waits
/// for the cells that it needs. Cheap to copy, and safe on any thread.
class Obstacles {
public:
    struct Hit {
        Vec3 point;
        std::shared_ptr<const osm::Building> building; ///< null for anything else
    };

    explicit Obstacles(std::shared_ptr<const osm::Town> town);

    /// One that never waits: beyond these cells, which the caller keeps alive, it knows only the
    /// rough terrain.
    Obstacles limitedTo(std::set<osm::CellId> cells) const;
    /// Generates the cells along a line side by side, ahead of many questions.
    void prepare(std::span<const Vec3> line, double marginM) const;

    const osm::Town &town() const { return *m_town; }
    const osm::Terrain &terrain() const { return m_town->atlas->terrain(); }

    double groundM(Vec2 point) const;
    /// What lies under a point: the ground, or the floor of the cutting or tunnel that it is in.
    double floorM(const Vec3 &point) const;
    /// The drawn stretch of a way that is nearest to a point; null if its cell has none.
    std::shared_ptr<const osm::Road> roadAt(osm::OsmId way, Vec2 point) const;
    /// The height of a way's drawn surface where it passes a point; of two passes, the one nearer
    /// in height too. On the ground for a tunnel that is not drawn, and for an unknown way.
    double surfaceM(osm::OsmId way, const Vec3 &near) const;
    /// A quick test that needs no cell. False says nothing.
    bool isHighAbove(const Vec3 &point, double marginM) const;
    /// A passage through a building is outside it.
    bool isInsideBuilding(const Vec3 &point) const;
    /// The top of the ground, and of everything that stands within a margin of the point.
    double skylineM(Vec2 point, double marginM) const;

    /// Without what ends below a height.
    Surroundings within(const osm::Box &box, double aboveM = -osm::Box::infinity) const;
    /// What could touch a line, or come within a margin of it.
    Surroundings along(Vec2 from, Vec2 to, double marginM = 0) const;

    /// The first building, bridge or ground along a ray.
    std::optional<Hit> pick(const Vec3 &origin, const Vec3 &direction,
                            double reachM = 12'000) const;

private:
    /// Null beyond the limit.
    std::shared_ptr<const CellSolids> solidsOf(osm::CellId id) const;
    std::optional<Hit> pickBetween(const Vec3 &from, const Vec3 &to) const;

    std::shared_ptr<const osm::Town> m_town;
    std::shared_ptr<const osm::Memo<osm::CellId, CellSolids>> m_solids;
    std::shared_ptr<const std::set<osm::CellId>> m_limit;
};

bool isInPassage(const osm::Building &building, const Vec3 &point);

} // namespace tour
