#pragma once

#include "tour/ride/reading.h"
#include "tour/route/route.h"
#include "tour/track/fix.h"
#include <functional>
#include <span>

namespace tour {

/// The figures of a ride, by place along its whole route. They come from the fixes, not from the
/// roads that the route was laid on.
class Logbook {
public:
    /// A reading about every 10 m that was ridden.
    struct Entry : Reading {
        double routeM = 0;
        int outing = 0; ///< between two outings, nothing was ridden
    };

    /// Nothing where no terrain has heights. A rough one is quick over wide land.
    using TerrainHeight = std::function<std::optional<double>(Vec2 point, bool isRough)>;

    /// Two fixes or more.
    Logbook(const Fixes &fixes, const Route &route, const osm::Projection &projection,
            const TerrainHeight &terrainM);

    const std::vector<Entry> &entries() const { return m_entries; }
    const Reading &totals() const { return m_entries.back(); }
    /// The stretch of the route that each file covers.
    const std::vector<Stretch> &files() const { return m_files; }

    /// Speed, gradient and the sensors are means over at least `spanM` around the place.
    Reading at(double routeM, double spanM = 0) const;
    /// The time of day there, with each stop spread over that span, so that the sun does not jump.
    std::optional<double> steadyTimeS(double routeM, double spanM) const;
    double routeMAtDistance(double distanceM) const;
    /// Nothing for a time outside the ride.
    std::optional<double> routeMAtTime(double timeS) const;

private:
    /// The entry at or before a place, and the share of the way to the next.
    std::pair<std::size_t, double> positionOf(double routeM) const;
    std::span<const Entry> around(std::size_t index, double spanM) const;

    std::vector<Entry> m_entries;
    std::vector<Stretch> m_files;
};

} // namespace tour
