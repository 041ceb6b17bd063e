#pragma once

#include <vector>

namespace app {

/// Chooses the share of the window's resolution at which the scene is drawn: the largest that holds
/// 24 frames a second.
class ScaleGovernor {
public:
    /// With fewer, houses turn to mush and little time is saved.
    static constexpr double fewestLines = 300;

    double scale() const { return m_scale; }

    /// Takes the time of a frame that was drawn at scale(), in a window of so many lines.
    void addFrame(double seconds, double windowLines);

private:
    double m_scale = 1;
    std::vector<double> m_framesS;
};

} // namespace app
