#include "app/document/scale_governor.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace app {

void ScaleGovernor::addFrame(double seconds, double windowLines)
{
    constexpr double longestFrameS = 1.0 / 24.5;
    constexpr double aimS = 1.0 / 27;
    constexpr double step = 0.05;
    constexpr double trialS = 0.7;
    constexpr std::size_t fewestFrames = 4;

    m_framesS.push_back(seconds);
    if (m_framesS.size() < fewestFrames || std::reduce(m_framesS.begin(), m_framesS.end()) < trialS)
        return;

    // The median ignores a stall, such as the compiling of a shader.
    std::ranges::sort(m_framesS);
    const double frameS = m_framesS[(m_framesS.size() - 1) / 2];
    m_framesS.clear();

    // A frame's time grows with its pixels at most, so a step up never overshoots.
    const double fitting = step * std::floor(m_scale * std::sqrt(aimS / frameS) / step);
    if (frameS > longestFrameS || fitting > m_scale)
        m_scale = std::min(1.0, std::max(fitting, fewestLines / windowLines));
}

} // namespace app
