#pragma once

#include <optional>

namespace tour {

/// What a ride's instruments show at one place. What cannot be told is unset.
struct Reading {
    using Value = std::optional<double>;

    // These count from the start.
    double distanceM = 0;
    Value elapsedS;
    Value movingS;
    Value climbM;
    Value descentM;

    Value timeS; ///< since 1970, in UTC
    Value elevationM;
    Value gradePercent;
    Value speedMps;
    Value heartRateBpm;
    Value powerW;

    /// With its counts begun at an earlier reading.
    Reading since(const Reading &start) const
    {
        Reading counted = *this;
        counted.distanceM -= start.distanceM;
        for (const auto count :
             {&Reading::elapsedS, &Reading::movingS, &Reading::climbM, &Reading::descentM}) {
            if (counted.*count)
                *(counted.*count) -= (start.*count).value_or(0);
        }
        return counted;
    }
};

} // namespace tour
