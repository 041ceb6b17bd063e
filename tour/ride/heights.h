#pragma once

#include <functional>
#include <optional>
#include <vector>

namespace tour {

/// What is known of the height at one of evenly spaced places along a ride.
struct HeightSample {
    std::optional<double> recordedM;
    std::optional<double> roughM; ///< of the terrain, to judge the recording by
    bool isOffGround = false;     ///< on a bridge or in a tunnel
};

struct Heights {
    std::vector<double> elevationsM; ///< empty if they cannot be told
    std::vector<double> climbsM;     ///< from the first sample
    std::vector<double> descentsM;
};

/// The recorded heights where they are sound, and else the terrain's at that index, without noise.
Heights
heightsOf(const std::vector<HeightSample> &samples, double spacingM,
          const std::function<std::optional<double>(std::size_t index, bool isRough)> &terrainM);

} // namespace tour
