#pragma once

#include "tour/traffic/line.h"
#include "tour/traffic/signal_plan.h"

#include <map>

namespace tour {

/// Where every actor of a tract is during a spell of the tour.
class Timetable {
public:
    static constexpr double stepS = 0.5;

    struct Trip {
        std::uint64_t id = 0;
        const Line *line = nullptr; ///< of the plan
        osm::ActorKind kind = osm::ActorKind::Car;
        QRgb tint = 0;
        double startS = 0;
        std::vector<float> frontsM; ///< along its line, one for each step
    };

    Timetable(std::shared_ptr<const LinePlan> plan, SignalPlan lights, std::vector<Trip> trips);

    const LinePlan &plan() const { return *m_plan; }

    /// Adds what is in a disc, and no farther from its center than `rangeScale` times its own
    /// range.
    void addBustle(double timeS, const osm::Crop &around, double rangeScale,
                   osm::Bustle &bustle) const;

private:
    static constexpr double pageS = 10;

    /// All that a trip covers during one page of time.
    struct Entry {
        float x = 0; ///< these two count from the tract's center
        float y = 0;
        float radiusM = 0;
        std::uint32_t trip = 0;
    };

    std::shared_ptr<const LinePlan> m_plan;
    SignalPlan m_lights;
    std::vector<Trip> m_trips;
    std::map<int, std::vector<Entry>> m_pages;
};

} // namespace tour
