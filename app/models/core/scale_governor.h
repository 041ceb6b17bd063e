#pragma once

#include <vector>

namespace app {

/// Chooses the share of the window's resolution at which the scene is drawn: the largest that holds
/// 15 frames a second.
class ScaleGovernor {
public:
    static constexpr double smallestScale = 0.3;

    double scale() const { return m_scale; }

    /// Takes the time of a frame that was drawn at scale().
    void addFrame(double seconds);

private:
    double m_scale = 1;
    std::vector<double> m_framesS;
};

} // namespace app
