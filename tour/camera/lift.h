#pragma once

#include <vector>

namespace tour {

/// Rises smoothly to 1 at `peakAt`, and vanishes at the fractions 0 and 1.
double humpAt(double peakAt, double fraction);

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
