#include "scene/stream/skyline.h"

namespace scene {

namespace {

constexpr double screensWithinM = 200;

} // namespace

std::optional<Skyline::Arc> Skyline::arcOf(std::span<const Vec2> points) const
{
    const double firstDeg = bearingDeg(points.front() - m_eye.xy());
    double leftDeg = 0;
    double rightDeg = 0;
    for (const Vec2 point : points.subspan(1)) {
        const double offDeg = osm::turnDeg(firstDeg, bearingDeg(point - m_eye.xy()));
        leftDeg = std::min(leftDeg, offDeg);
        rightDeg = std::max(rightDeg, offDeg);
    }
    constexpr double binsPerDeg = binCount / 360.0;
    return rightDeg - leftDeg < 175 ? std::optional(Arc{(firstDeg + leftDeg) * binsPerDeg,
                                                        (firstDeg + rightDeg) * binsPerDeg})
                                    : std::nullopt;
}

void Skyline::add(const osm::Cell &cell)
{
    if (cell.square.distanceTo(m_eye.xy()) > screensWithinM)
        return;
    const osm::Box near = osm::Box::around(m_eye.xy(), screensWithinM);
    for (const osm::Building &building : cell.buildings) {
        for (const osm::Volume &volume : building.volumes) {
            const osm::Ring &ring = volume.footprint.outer;
            if (volume.eavesM() <= m_eye.z || !near.contains(ring.front())
                || volume.form != osm::Volume::Form::Walled || volume.minHeightM > 0
                || !building.passages.empty())
                continue;
            double farthestM = 0;
            for (const Vec2 corner : ring)
                farthestM = std::max(farthestM, distance(corner, m_eye.xy()));
            const std::optional<Arc> arc = farthestM < screensWithinM ? arcOf(ring) : std::nullopt;
            for (int bin = arc ? int(std::ceil(arc->fromBin)) : 0; arc && bin <= arc->toBin;
                 ++bin) {
                float &slope = m_slopes[wrapped(bin)];
                slope = std::max(slope, float((volume.eavesM() - m_eye.z) / farthestM));
                m_isEmpty = false;
            }
        }
    }
}

bool Skyline::hides(const Bounds &box) const
{
    const osm::Box ground{box.min.xy(), box.max.xy()};
    const double nearestM = ground.distanceTo(m_eye.xy());
    if (m_isEmpty || nearestM < screensWithinM)
        return false;
    const std::optional<Arc> arc =
        arcOf(std::array{ground.min, ground.max, Vec2{ground.min.x, ground.max.y},
                         Vec2{ground.max.x, ground.min.y}});
    const double slope = std::max(0.0, (box.max.z - m_eye.z) / nearestM);
    for (int bin = arc ? int(std::floor(arc->fromBin)) : 0; arc && bin <= arc->toBin + 1; ++bin) {
        if (m_slopes[wrapped(bin)] <= slope)
            return false;
    }
    return arc.has_value();
}

} // namespace scene
