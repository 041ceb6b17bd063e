#include "tour/route/clean_track.h"

#include "tour/pose.h"

#include <optional>

namespace tour {
namespace {

/// Fixes that stay within this of their mean are one place.
constexpr double gatherM = 9;
/// A receiver at rest wanders no farther than this.
constexpr double wanderM = 22;
constexpr double denseM = 30;

/// Drops single fixes that leap far away and straight back.
osm::Polyline withoutLeaps(const osm::Polyline &track)
{
    osm::Polyline kept{track.front()};
    for (std::size_t i = 1; i + 1 < track.size(); ++i) {
        const double directM = distance(kept.back(), track[i + 1]);
        const bool isAmongDense = kept.size() >= 2 && directM < denseM
                                  && distance(kept[kept.size() - 2], kept.back()) < denseM;
        if (!isAmongDense || distance(kept.back(), track[i]) < wanderM + 2 * directM)
            kept.push_back(track[i]);
    }
    kept.push_back(track.back());
    return kept;
}

osm::Polyline gathered(const osm::Polyline &track)
{
    osm::Polyline means;
    int count = 0;
    for (const Vec2 fix : track) {
        if (means.empty() || distance(means.back(), fix) > gatherM) {
            means.push_back(fix);
            count = 1;
        } else {
            means.back() = mix(means.back(), fix, 1.0 / ++count);
        }
    }
    return means;
}

/// Cuts out every tangle: a stretch that stays near its start and gets nowhere for its length.
osm::Polyline untangled(const osm::Polyline &line)
{
    osm::Polyline kept;
    for (std::size_t i = 0; i < line.size();) {
        kept.push_back(line[i]);
        std::size_t next = i + 1;
        double walkedM = 0;
        for (std::size_t j = i + 1; j < line.size(); ++j) {
            walkedM += distance(line[j - 1], line[j]);
            if (distance(line[i], line[j]) > wanderM)
                break;
            if (walkedM > 1.5 * distance(line[i], line[j]))
                next = j;
        }
        // The tip of a real turnaround is no tangle.
        if (i > 0 && next > i + 1 && next + 1 < line.size()) {
            const Vec2 in = normalized(line[i] - line[i - 1]);
            const auto tip = std::ranges::max_element(&line[i + 1], &line[next], {},
                                                      [&](Vec2 point) { return dot(point, in); });
            if (dot(in, normalized(line[next + 1] - line[next])) < -0.7)
                kept.push_back(*tip);
        }
        i = next;
    }
    return kept;
}

/// Evens out the zigzag of close points, but leaves real corners nearly as they are.
osm::Polyline steadied(osm::Polyline line)
{
    constexpr double mostShiftM = 2;
    for (int pass = 0; pass < 2; ++pass) {
        const osm::Polyline rough = line;
        for (std::size_t i = 1; i + 1 < line.size(); ++i) {
            if (std::max(distance(rough[i - 1], rough[i]), distance(rough[i], rough[i + 1]))
                > denseM)
                continue;
            const Vec2 shift = (mix(rough[i - 1], rough[i + 1], 0.5) - rough[i]) / 2;
            line[i] = rough[i] + normalized(shift) * std::min(length(shift), mostShiftM);
        }
    }
    return line;
}

/// The fractions of a segment between which it is within a radius of the origin.
std::optional<std::pair<double, double>> spanWithin(Vec2 from, Vec2 to, double radiusM)
{
    const Vec2 along = to - from;
    const double squared = dot(along, along);
    if (squared == 0)
        return {};
    const double nearest = -dot(from, along) / squared;
    const double halfSquared = nearest * nearest - (dot(from, from) - radiusM * radiusM) / squared;
    if (halfSquared <= 0)
        return {};
    const double enter = std::max(0.0, nearest - std::sqrt(halfSquared));
    const double leave = std::min(1.0, nearest + std::sqrt(halfSquared));
    return enter < leave ? std::optional(std::pair(enter, leave)) : std::nullopt;
}

} // namespace

osm::Polyline cleanTrack(const osm::Polyline &track)
{
    if (track.size() < 3)
        return track;
    return steadied(untangled(gathered(withoutLeaps(track))));
}

osm::Polyline longestPartWithin(const osm::Polyline &line, double radiusM)
{
    std::vector<osm::Polyline> parts;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const auto span = spanWithin(line[i - 1], line[i], radiusM);
        if (!span)
            continue;
        if (parts.empty() || span->first > 0)
            parts.push_back({mix(line[i - 1], line[i], span->first)});
        parts.back().push_back(mix(line[i - 1], line[i], span->second));
    }
    if (parts.empty())
        return {};
    return std::ranges::max(parts, {}, [](const osm::Polyline &part) { return length(part); });
}

} // namespace tour
