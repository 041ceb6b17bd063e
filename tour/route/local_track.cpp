#include "tour/route/local_track.h"

#include "tour/curves/samples.h"

#include <optional>

namespace tour {
namespace {

/// Fixes that stay within this of their mean are one place.
constexpr double gatherM = 9;
/// A receiver at rest wanders no farther than this.
constexpr double wanderM = 22;
constexpr double denseM = 30;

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

osm::Polyline smoothTrack(const osm::Polyline &track)
{
    if (track.size() < 3)
        return track;
    return steadied(untangled(gathered(track)));
}

} // namespace

osm::Polyline LocalTrack::part(Stretch stretch) const
{
    return partBetween(line, distancesM, stretch.fromM, stretch.toM);
}

LocalTrack localTrackOf(const std::vector<osm::LatLon> &points, std::vector<std::size_t> afterGaps,
                        const osm::Projection &projection)
{
    LocalTrack track;
    std::vector<std::size_t> ends = std::move(afterGaps);
    ends.push_back(points.size());
    for (std::size_t next = 0; const std::size_t end : ends) {
        osm::Polyline recorded;
        for (; next < end; ++next)
            recorded.push_back(projection.toLocal(points[next]));
        const std::size_t first = track.line.size();
        for (const Vec2 point : smoothTrack(recorded)) {
            track.distancesM.push_back(
                track.line.empty() ? 0
                                   : track.distancesM.back() + distance(track.line.back(), point));
            track.line.push_back(point);
        }
        if (first > 0)
            track.boundariesM.push_back(track.distancesM[first]);
        track.boundariesM.push_back(track.line.empty() ? 0 : track.distancesM.back());
    }
    return track;
}

} // namespace tour
