#include "tour/route/match_track.h"

#include "tour/network/stops.h"

namespace tour {
namespace {

constexpr double anchorSpacingM = 25;
constexpr double onRoadM = 12;
constexpr StopCosts matchCosts{.perMeterOff = 2.5, .turningBack = 40};

/// How far the road may run between two points. The sparser they are, the more bends they skip.
double farthestByRoadM(double trackM)
{
    return 12 + trackM * osm::mix(1.25, 3.0, osm::smoothstep(40, 150, trackM));
}

void addMatched(const RoadGraph &graph, const BerthFinder &finder, const osm::Polyline &track,
                Course &course)
{
    std::vector<std::size_t> anchors;
    std::vector<Stop> stops;
    double sinceM = 0;
    for (std::size_t i = 0; i < track.size(); ++i) {
        sinceM += i > 0 ? distance(track[i - 1], track[i]) : 0;
        if (i == 0 || i + 1 == track.size() || sinceM >= anchorSpacingM
            || dot(track[i] - track[i - 1], track[i + 1] - track[i]) < 0) {
            anchors.push_back(i);
            stops.push_back({finder.around(track[i], onRoadM, onRoadM),
                             farthestByRoadM(std::exchange(sinceM, 0))});
        }
    }

    for (std::size_t first = 0; first < stops.size();) {
        const StopRoute match = routeThrough(graph, std::span(stops).subspan(first), matchCosts);
        const bool isMatched = match.reached >= 2;
        if (isMatched)
            course.add(graph, match.legs);
        const std::size_t last = first + (isMatched ? match.reached - 1 : 0);
        const std::size_t end = last + 1 < anchors.size() ? anchors[last + 1] : track.size();
        for (std::size_t i = anchors[last] + (isMatched ? 1 : 0); i < end; ++i)
            course.add(atHeight(track[i], 0), {});
        first = last + 1;
    }
}

} // namespace

Course matchTrack(const RoadGraph &graph, const LocalTrack &track, Stretch inside)
{
    const BerthFinder finder(graph);
    Course course;
    for (std::size_t i = 1; i < track.boundariesM.size(); ++i) {
        const double fromM = std::max(inside.fromM, track.boundariesM[i - 1]);
        const double toM = std::min(inside.toM, track.boundariesM[i]);
        if (toM <= fromM)
            continue;
        const std::size_t first = course.links.size();
        addMatched(graph, finder, track.part({fromM, toM}), course);
        for (std::size_t link = first; link < course.links.size(); ++link)
            course.links[link].isGap = i % 2 == 0;
    }
    return course;
}

} // namespace tour
