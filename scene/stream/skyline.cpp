#include "scene/stream/skyline.h"

namespace scene {

namespace {

constexpr double screensWithinM = 200;

/// From 0 to 4 round the circle. It orders directions as their angle does, and needs no arctangent.
double quarterTurnsOf(Vec2 direction)
{
    const double east = direction.x / std::max(std::abs(direction.x) + std::abs(direction.y), 1e-9);
    return direction.y >= 0 ? 1 - east : 3 + east;
}

} // namespace

std::optional<Skyline::Arc> Skyline::arcOf(std::span<const Vec2> points) const
{
    const double first = quarterTurnsOf(points.front() - m_eye.xy());
    double least = 0;
    double most = 0;
    for (const Vec2 point : points.subspan(1)) {
        const double off = quarterTurnsOf(point - m_eye.xy()) - first;
        const double nearer = off > 2 ? off - 4 : off < -2 ? off + 4 : off;
        least = std::min(least, nearer);
        most = std::max(most, nearer);
    }
    if (most - least > 1.95)
        return std::nullopt;
    return Arc{(first + least) * binCount / 4, (first + most) * binCount / 4};
}

void Skyline::add(const osm::Cell &cell)
{
    if (cell.square.distanceTo(m_eye.xy()) > screensWithinM)
        return;
    const osm::Box near = osm::Box::around(m_eye.xy(), screensWithinM);
    m_seesUnder |= std::ranges::any_of(cell.trenches, [&](const osm::Trench &trench) {
        return trench.isCovered && distance(trench.from.xy(), m_eye.xy()) < screensWithinM / 2;
    });
    for (const osm::Building &building : cell.buildings) {
        for (const osm::Volume &volume : building.volumes) {
            const osm::Ring &ring = volume.footprint.outer;
            if (volume.eavesM() <= m_eye.z || !near.contains(ring.front())
                || volume.form != osm::Volume::Form::Walled || volume.minHeightM > 0
                || !building.passages.empty())
                continue;
            for (const osm::Wall &wall : volume.walls) {
                if (cross(wall.to - wall.from, m_eye.xy() - wall.from) < 0)
                    addWall(wall, volume.eavesM() - m_eye.z);
            }
        }
    }
}

void Skyline::addWall(const osm::Wall &wall, double riseM)
{
    constexpr double pieceM = 10;
    const int pieces = 1 + int(wall.lengthM() / pieceM);
    for (int i = 0; i < pieces; ++i) {
        const std::array ends{mix(wall.from, wall.to, double(i) / pieces),
                              mix(wall.from, wall.to, double(i + 1) / pieces)};
        const double farthestM =
            std::max(distance(ends[0], m_eye.xy()), distance(ends[1], m_eye.xy()));
        const Screen screen{float(farthestM), float(riseM / farthestM)};
        const std::optional<Arc> arc = farthestM < screensWithinM ? arcOf(ends) : std::nullopt;
        for (int bin = arc ? int(std::ceil(arc->fromBin)) : 0; arc && bin <= arc->toBin; ++bin) {
            m_slopes[wrapped(bin)] = std::max(m_slopes[wrapped(bin)], screen.slope);
            if (screen.withinM < m_nearest[wrapped(bin)].withinM)
                m_nearest[wrapped(bin)] = screen;
            m_isEmpty = false;
        }
    }
}

bool Skyline::hides(const Bounds &box) const
{
    const osm::Box ground{box.min.xy(), box.max.xy()};
    const double nearestM = ground.distanceTo(m_eye.xy());
    if (m_isEmpty || m_seesUnder || nearestM < 1)
        return false;
    const std::optional<Arc> arc =
        arcOf(std::array{ground.min, ground.max, Vec2{ground.min.x, ground.max.y},
                         Vec2{ground.max.x, ground.min.y}});
    const double slope = std::max(0.0, (box.max.z - m_eye.z) / nearestM);
    for (int bin = arc ? int(std::floor(arc->fromBin)) : 0; arc && bin <= arc->toBin + 1; ++bin) {
        const Screen &screen = m_nearest[wrapped(bin)];
        if (nearestM >= screensWithinM ? m_slopes[wrapped(bin)] <= slope
                                       : screen.withinM > nearestM || screen.slope <= slope)
            return false;
    }
    return arc.has_value();
}

} // namespace scene
