#pragma once

#include "app/world/world.h"

namespace app {

/// For scripts: "circle", "descend" or "drive".
QString phaseName(tour::Phase phase);

/// A time on the command line: seconds, or a phase and a fraction of it, such as "drive:0.5".
/// The fraction is of all the shots of that phase together.
class TourTime {
public:
    /// Throws BadValue.
    explicit TourTime(const QString &text);

    /// Throws osm::Error if the tour has no such phase.
    double secondsIn(const World &world) const;

private:
    std::optional<tour::Phase> m_phase;
    double m_amount = 0;
};

} // namespace app
