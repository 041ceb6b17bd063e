#include "osm/geometry/splitter.h"

namespace osm {

Splitter::Halves Splitter::split(ConvexView convex, Vec2 from, Vec2 to)
{
    constexpr double onLine = 1e-7;
    const Vec2 along = to - from;
    const auto sideOf = [&](Vec2 point) { return cross(along, point - from); };
    double leftmost = 0;
    double rightmost = 0;
    for (const Vec2 corner : convex) {
        leftmost = std::max(leftmost, sideOf(corner));
        rightmost = std::min(rightmost, sideOf(corner));
    }
    if (rightmost >= -onLine)
        return {convex, {}};
    if (leftmost <= onLine)
        return {{}, convex};

    if (m_left.size() < 2 * convex.size()) {
        m_left.resize(2 * convex.size());
        m_right.resize(2 * convex.size());
    }
    std::size_t lefts = 0;
    std::size_t rights = 0;
    double side = sideOf(convex.front());
    for (std::size_t i = 0; i < convex.size(); ++i) {
        // Written to both halves and counted where it belongs, as a branch would be mispredicted.
        m_left[lefts] = m_right[rights] = convex[i];
        lefts += side >= -onLine;
        rights += side <= onLine;
        const Vec2 next = convex[i + 1 == convex.size() ? 0 : i + 1];
        const double nextSide = sideOf(next);
        if (std::min(std::max(side, nextSide), -std::min(side, nextSide)) > onLine)
            m_left[lefts++] = m_right[rights++] = mix(convex[i], next, side / (side - nextSide));
        side = nextSide;
    }
    return {{m_left.data(), lefts}, {m_right.data(), rights}};
}

} // namespace osm
