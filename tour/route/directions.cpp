#include "tour/route/directions.h"

#include "tour/curves/samples.h"

namespace tour {
namespace {

/// Turns nearer to each other than this are one maneuver, as across a dual carriageway.
constexpr double maneuverM = 16;
/// Roads bend toward a roundabout before they meet it.
constexpr double beyondFlareM = 50;

Turn::Kind turnKind(double angleDeg)
{
    using enum Turn::Kind;
    const double sizeDeg = std::abs(angleDeg);
    if (sizeDeg < 25)
        return Straight;
    if (sizeDeg < 55)
        return angleDeg > 0 ? SlightRight : SlightLeft;
    if (sizeDeg < 130)
        return angleDeg > 0 ? Right : Left;
    return angleDeg > 0 ? SharpRight : SharpLeft;
}

QString streetOf(const Course::Link &link)
{
    return link.edge && !link.isGap ? link.edge->road->name : QString();
}

bool isOnRoundabout(const Course::Link &link)
{
    return link.edge && link.edge->rules->isRoundabout;
}

class Guide {
public:
    explicit Guide(const Course &course)
        : m_course(course), m_distancesM(distancesAlong(course.points))
    {
    }

    /// The turn to announce at a point, if any, and the last point that it covers.
    std::pair<std::optional<Turn>, std::size_t> turnAt(std::size_t first) const
    {
        const std::vector<Course::Link> &links = m_course.links;
        std::size_t last = first;
        if (isOnRoundabout(links[first + 1])) {
            int exit = 1;
            for (; last + 2 < links.size() && isOnRoundabout(links[last + 1]); ++last)
                exit += last > first && links[last + 1].isFromExit;
            return {Turn{Turn::Kind::Roundabout, 0, streetOf(links[last + 1]), exit,
                         angleDeg(first, last, beyondFlareM)},
                    last};
        }
        if (!isChoice(first))
            return {std::nullopt, last};
        for (std::size_t i = first + 1; i + 1 < links.size() && !isOnRoundabout(links[i + 1])
                                        && m_distancesM[i] - m_distancesM[first] < maneuverM;
             ++i)
            last = isChoice(i) ? i : last;

        const Turn::Kind kind = turnKind(angleDeg(first, last));
        const QString street = streetOf(links[last + 1]);
        const bool isNewStreet = !street.isEmpty() && street != streetOf(links[first]);
        if (kind == Turn::Kind::Straight && !isNewStreet)
            return {std::nullopt, first};
        return {Turn{kind, 0, street}, last};
    }

private:
    bool isChoice(std::size_t point) const
    {
        const Course::Link &before = m_course.links[point];
        const Course::Link &after = m_course.links[point + 1];
        const bool isTurningBack = before.edge && after.edge && before.edge != after.edge
                                   && before.edge->from == after.edge->to;
        const bool isSharpOffRoad = !after.edge && std::abs(angleDeg(point, point)) > 55;
        return after.isFromJunction || isTurningBack || isSharpOffRoad
               || streetOf(before) != streetOf(after);
    }

    double angleDeg(std::size_t first, std::size_t last, double reachM = maneuverM / 2) const
    {
        const auto pointAt = [&](double alongM) {
            return linearAt(m_course.points, positionOf(m_distancesM, alongM)).xy();
        };
        const Vec2 in = m_course.points[first].xy() - pointAt(m_distancesM[first] - reachM);
        const Vec2 out = pointAt(m_distancesM[last] + reachM) - m_course.points[last].xy();
        return osm::turnDeg(bearingDeg(in), bearingDeg(out));
    }

    const Course &m_course;
    std::vector<double> m_distancesM;
};

} // namespace

void addDirections(const Course &course, const std::vector<double> &routeDistancesM, Route &route)
{
    for (std::size_t i = 1; i < course.links.size(); ++i) {
        const Course::Link &link = course.links[i];
        if (link.isGap && course.links[i - 1].isGap && !route.gaps.empty())
            route.gaps.back().toM = routeDistancesM[i];
        else if (link.isGap)
            route.gaps.push_back({routeDistancesM[i - 1], routeDistancesM[i]});
        if (link.edge && !link.isGap
            && (route.ways.empty() || route.ways.back() != link.edge->road->id))
            route.ways.push_back(link.edge->road->id);
        Route::Run run{routeDistancesM[i - 1]};
        if (link.edge) {
            const LaneUse lane = LaneUse::usual(*link.edge, route.travel, route.side);
            run = {run.fromM, link.edge->road->id, lane, lane.leftM(*link.edge->road),
                   link.edge->road->isBridge || link.edge->road->isTunnel};
        }
        if (route.runs.empty() || route.runs.back().way != run.way
            || route.runs.back().lane != run.lane)
            route.runs.push_back(run);
        if (route.streets.empty() || route.streets.back().name != streetOf(link))
            route.streets.push_back({routeDistancesM[i - 1], streetOf(link)});
    }
    const Guide guide(course);
    for (std::size_t i = 1; i + 1 < course.points.size(); ++i) {
        const auto [turn, last] = guide.turnAt(i);
        if (turn && !course.links[i].isGap && !course.links[i + 1].isGap)
            route.turns.emplace_back(*turn).atM = routeDistancesM[i];
        i = last;
    }
    route.turns.push_back({Turn::Kind::Arrive, route.lengthM, route.streets.back().name});
}

} // namespace tour
