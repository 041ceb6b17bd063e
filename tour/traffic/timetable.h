#pragma once

#include "tour/traffic/line.h"
#include "tour/traffic/signal_plan.h"

namespace tour {

/// Where every actor of a tract is during a spell of the tour.
struct Timetable {
    static constexpr double stepS = 0.5;

    struct Trip {
        std::uint64_t id = 0;
        const Line *line = nullptr;
        osm::ActorKind kind = osm::ActorKind::Car;
        QRgb tint = 0;
        double startS = 0;
        std::vector<float> frontsM; ///< along its line, one for each step
    };

    std::shared_ptr<const LinePlan> plan;
    SignalPlan lights;
    std::vector<Trip> trips;

    /// Adds what is within a level distance of a place.
    void addBustle(double timeS, Vec2 center, double radiusM, osm::Bustle &bustle) const;
};

} // namespace tour
