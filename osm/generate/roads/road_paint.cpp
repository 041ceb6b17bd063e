#include "osm/generate/roads/road_paint.h"

namespace osm {

double junctionGapM(const WayGraph &graph, std::uint32_t vertex)
{
    constexpr double stopBeforeM = 2.5;
    int streets = 0;
    double widestM = 0;
    for (const Arm &arm : graph.armsAt(vertex)) {
        if (isDrawnStreet(*arm.way) && arm.way->roadClass < RoadClass::Service) {
            ++streets;
            widestM = std::max(widestM, arm.way->widthM);
        }
    }
    return streets > 2 ? widestM / 2 + stopBeforeM : 0;
}

bool carriesTraffic(const Way &way, bool isForward)
{
    return !way.isOneway || isForward != (way.source->tags["oneway"] == "-1");
}

Bearings bearingsAt(const Stations &line, double alongM, bool isForward)
{
    const double middleM = std::min(std::max(alongM, 0.0), lengthOf(line));
    const Stations near = slice(line, middleM - 1, middleM + 1);
    if (near.empty())
        return {line.front(), {0, 1, 0}};
    const Stations onward = slice(line, middleM, middleM + 1);
    const Vec3 span = near.back().at - near.front().at;
    return {onward.empty() ? line.back() : onward.front(),
            span / std::max(length(span.xy()), 1e-6) * (isForward ? 1 : -1)};
}

} // namespace osm
