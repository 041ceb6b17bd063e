#include "tour/route/course.h"

#include "tour/samples.h"

namespace tour {

void Course::add(const Vec3 &point, Link link)
{
    if (points.empty() || distance(points.back().xy(), point.xy()) > 1e-3) {
        points.push_back(point);
        links.push_back(link);
    }
}

void Course::add(const RoadGraph &graph, const std::vector<Leg> &legs)
{
    for (const Leg &leg : legs) {
        const Edge &edge = graph.edge(leg.edge);
        const std::vector<double> distancesM = distancesAlong(edge.points);
        add(linearAt(edge.points, positionOf(distancesM, leg.fromM)), {});
        bool isFromJunction = leg.fromM == 0 && graph.isJunction(edge.from);
        for (std::size_t i = 0; i < edge.points.size(); ++i) {
            if (distancesM[i] > leg.fromM && distancesM[i] < leg.toM)
                add(edge.points[i], {&edge, std::exchange(isFromJunction, false)});
        }
        add(linearAt(edge.points, positionOf(distancesM, leg.toM)), {&edge, isFromJunction});
    }
}

} // namespace tour
