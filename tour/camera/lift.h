#pragma once

#include <algorithm>
#include <vector>

namespace tour {

/// Rises smoothly to 1 at `peakAt`, and vanishes at the fractions 0 and 1.
double humpAt(double peakAt, double fraction);

/// From rest beside a wall, a move goes up first, and it comes down last.
struct Crane {
    static constexpr double share = 0.2; ///< of the move's time, for each
    bool rises = false;
    bool sinks = false;

    double movingShare() const { return 1 - (rises ? share : 0) - (sinks ? share : 0); }
    /// How much of the way is made at a fraction of the time.
    double movedAt(double fraction) const
    {
        return std::clamp((fraction - (rises ? share : 0)) / movingShare(), 0.0, 1.0);
    }
};

/// How far a move raises its eye to clear what is in its way. It is smooth, and nothing at the
/// ends.
class Lift {
public:
    static constexpr int checks = 240;

    /// Adds enough for each need. Need N is at the fraction N / `checks`, and the first is 0.
    void add(std::vector<double> needsM);

    double atM(double fraction) const;
    /// Higher for a rise that is tall, or close to an end.
    double abruptness() const;

private:
    struct Hump {
        double peakAt = 0;
        double heightM = 0;
    };

    std::vector<Hump> m_humps;
};

} // namespace tour
