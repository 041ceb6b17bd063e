#include "tour/traffic/line_shape.h"

#include "tour/curves/samples.h"
#include "tour/network/lane_use.h"

namespace tour {

namespace {

constexpr double crossingReachM = 9; ///< ahead of a stop line

/// In the order of Line::Mode.
struct Manner {
    double halfWidthM;
    double cornerM; ///< how early it leaves its lane for a turn
    double topMps;
    double shortestM; ///< of a line
    double steepest;
};
constexpr std::array<Manner, 5> manners{{{0.85, 3.5, 28, 70, 0.3},
                                         {0.3, 2, 5.2, 50, 0.3},
                                         {0.22, 0.7, 1.45, 25, 0.8},
                                         {0.4, 0, 11, 150, 0.25},
                                         {0.4, 0, 19, 300, 0.15}}};

double speedLimitMps(const GraphEdge &edge, Line::Mode mode)
{
    constexpr std::array byClassMps{25.0, 13.5, 12.5, 12.0, 9.0, 4.5};
    const double topMps = manners[std::size_t(mode)].topMps;
    if (mode == Line::Mode::Motor)
        return byClassMps[std::min(std::size_t(edge.road->roadClass), byClassMps.size() - 1)];
    return edge.road->roadClass == osm::RoadClass::Steps ? topMps / 2 : topMps;
}

void slowForBends(Line &line)
{
    constexpr double sidewaysMps2 = 2.2;
    constexpr double brakingMps2 = 1.6;
    const int last = int(line.points.size()) - 1;
    for (int i = last; i >= 0; --i) {
        Line::Point &point = line.points[std::size_t(i)];
        const Vec2 in = (line.at(i) - line.at(std::max(i - 2, 0))).xy();
        const Vec2 out = (line.at(std::min(i + 2, last)) - line.at(i)).xy();
        point.bendPerM =
            i == 0 || i == last ? 0 : float(std::atan2(cross(in, out), dot(in, out)) / 2);
        const double nextMps = line.points[std::size_t(std::min(i + 1, last))].limitMps;
        point.limitMps = float(
            std::min({double(point.limitMps), std::sqrt(nextMps * nextMps + 2 * brakingMps2),
                      std::sqrt(sidewaysMps2 / std::max(std::abs(double(point.bendPerM)), 1e-4))}));
    }
}

} // namespace

LineShaper::LineShaper(const RoadGraph &graph, const Tract &tract, osm::Travel travel,
                       osm::Side side)
    : m_graph(graph), m_tract(tract), m_travel(travel), m_side(side)
{
    std::vector<osm::Box> boxes;
    for (const osm::StopLine &stop : tract.stopLines())
        boxes.push_back(osm::Box::around(stop.center.xy(), stop.halfWidthM + crossingReachM));
    m_stopLines = osm::BoxIndex(boxes);
}

LineShaper::Lane LineShaper::laneAt(const GraphEdge &edge, double leftM, Line::Mode mode) const
{
    const Obstacles &obstacles = m_tract.obstacles();
    const std::vector<Vec3> center = edge.lengthM > 0.01 ? resampled(edge.points, 1) : edge.points;
    Lane lane{{}, leftM};
    for (std::ptrdiff_t i = 0; i < std::ssize(center); ++i) {
        const Vec2 ahead = normalized((sampleAt(center, i + 2) - sampleAt(center, i - 2)).xy());
        Vec3 point = center[i] + atHeight(leftOf(ahead) * leftM, 0);
        if (!m_tract.square().owns(point.xy()))
            point.z = center[i].z; // it is cut off later, and no cell is made for it
        else if (mode < Line::Mode::Tram)
            point.z = obstacles.surfaceM(edge.road->id, point);
        else if (!edge.road->isBridge)
            point.z = obstacles.groundM(point.xy());
        lane.points.push_back(point);
    }
    return lane;
}

/// Those who meet keep to their right, and all keep clear of lamps and benches where they can.
LineShaper::Lane LineShaper::walkwayOf(const GraphEdge &edge, bool isLeft) const
{
    constexpr double apartM = 0.46;
    const osm::Road &road = *edge.road;
    const double halfM = road.widthM / 2;
    std::vector<double> choicesM{isLeft ? -apartM : -std::max(apartM, 0.65 * halfM), -apartM};
    if (road.roadClass < osm::RoadClass::Service) {
        const double left = isLeft ? 1 : -1;
        const bool hasSidewalk = road.margins.sidewalksM[isLeft == edge.isBackward] > 0;
        choicesM = {left * (halfM + 1.6) - apartM, left * (halfM + (isLeft ? 0.45 : 1.4)),
                    left * (halfM + 0.45)};
        if (!hasSidewalk)
            choicesM = {left * (halfM + (isLeft ? -0.3 : 0.5))};
    }
    Lane best;
    std::ptrdiff_t fewest = std::numeric_limits<std::ptrdiff_t>::max();
    for (std::size_t i = 0; i < choicesM.size() && fewest > 0; ++i) {
        Lane lane = laneAt(edge, choicesM[i], Line::Mode::Foot);
        const std::ptrdiff_t hits = std::ranges::count_if(lane.points, [&](const Vec3 &point) {
            return m_tract.square().owns(point.xy()) && m_tract.blocks(point, 0.3, Tract::Slim);
        });
        if (hits < fewest) {
            fewest = hits;
            best = std::move(lane);
        }
    }
    return best;
}

const LineShaper::Lane &LineShaper::laneOf(int index, Line::Mode mode, int variant)
{
    const GraphEdge &edge = m_graph.edge(index);
    const int choice = mode == Line::Mode::Foot    ? Itinerary::walksLeft(variant)
                       : mode == Line::Mode::Motor ? variant % laneCount(*edge.road)
                                                   : 0;
    const auto [entry, isNew] = m_lanes.try_emplace({index, choice});
    if (isNew && mode == Line::Mode::Foot) {
        entry->second = walkwayOf(edge, choice == 1);
    } else if (isNew) {
        const double leftM = LaneUse::of(edge, m_travel, m_side, choice).leftM(*edge.road);
        entry->second = laneAt(edge, mode < Line::Mode::Tram ? leftM : 0, mode);
    }
    return entry->second;
}

LineShaper::Sketch LineShaper::sketch(const Itinerary &itinerary, Line::Mode mode)
{
    const Manner &manner = manners[std::size_t(mode)];
    Sketch all;
    std::vector<std::pair<double, double>> gaps; // where it goes straight from one lane to the next
    const Lane *before = nullptr;
    for (const int index : itinerary.edges) {
        const GraphEdge &edge = m_graph.edge(index);
        const Lane &lane = laneOf(index, mode, itinerary.variant);
        if (before) {
            const double turn = -osm::radians(turnBetweenDeg(*all.edges.back(), edge));
            const double insideM = std::max({0.0, turn > 0 ? lane.leftM : -lane.leftM,
                                             turn > 0 ? before->leftM : -before->leftM});
            const double shiftM =
                std::abs(lane.leftM - before->leftM) * std::max(0.0, std::cos(turn));
            gaps.emplace_back(double(all.points.size()) - 0.5,
                              0.6 + std::tan(std::abs(turn) / 2) * (insideM + manner.cornerM)
                                  + shiftM * (0.5 + manner.cornerM));
        }
        all.points.insert(all.points.end(), lane.points.begin(), lane.points.end());
        all.edges.resize(all.points.size(), &edge);
        before = &lane;
    }
    std::vector<bool> isDropped(all.points.size());
    for (const auto &[middle, half] : gaps) {
        for (auto i = std::size_t(std::max(1.0, std::ceil(middle - half)));
             double(i) < middle + half && i + 1 < isDropped.size(); ++i)
            isDropped[i] = true;
    }
    Sketch kept;
    for (std::size_t i = 0; i < isDropped.size(); ++i) {
        if (!isDropped[i]) {
            kept.points.push_back(all.points[i]);
            kept.edges.push_back(all.edges[i]);
        }
    }
    return kept;
}

void LineShaper::findHalts(Line &line) const
{
    constexpr int stride = 12;
    const int count = int(line.points.size());
    for (int first = 1; first < count; first += stride) {
        for (const std::uint32_t index :
             m_stopLines.touching(osm::Box::around(line.at(first).xy(), stride))) {
            const osm::StopLine &stop = m_tract.stopLines()[index];
            const Vec2 ahead = osm::directionOf(stop.bearingDeg);
            const bool isAcross = line.mode == Line::Mode::Foot;
            const auto isBeyond = [&](int i) {
                const Vec3 offset = line.at(i) - stop.center;
                const double aheadM = dot(offset.xy(), ahead);
                return aheadM > 0 && aheadM < crossingReachM && std::abs(offset.z) < 3
                       && std::abs(cross(ahead, offset.xy())) < stop.halfWidthM + 0.3;
            };
            for (int i = first; i < std::min(first + stride, count); ++i) {
                const double alignment = dot((line.at(i) - line.at(i - 1)).xy(), ahead);
                if (isBeyond(i) && !isBeyond(i - 1)
                    && (isAcross ? std::abs(alignment) < 0.6 : alignment > 0.6))
                    line.halts.push_back({i - 1, int(index), isAcross});
            }
        }
    }
    std::ranges::stable_sort(line.halts, {}, &Line::Halt::point);
}

std::vector<Line> LineShaper::shape(const Itinerary &itinerary, const Line &line)
{
    constexpr double borderM = 2; // keeps the actors of two tracts apart
    const Manner &manner = manners[std::size_t(line.mode)];
    const Sketch rough = sketch(itinerary, line.mode);
    const std::vector<double> distancesM = distancesAlong(rough.points);
    if (distancesM.back() < manner.shortestM)
        return {};
    const std::vector<Vec3> even = resampled(rough.points, 1);
    std::vector<Vec3> points = blurred(even, 2 + 1.3 * manner.cornerM);

    const osm::Box inside = m_tract.square().grown(-borderM);
    const auto isPassable = [&](std::size_t i) {
        return inside.contains(points[i].xy())
               && std::abs(points[i].z - points[i > 0 ? i - 1 : i].z) < manner.steepest
               && !m_tract.blocks(points[i], manner.halfWidthM, Tract::Bulky);
    };
    std::vector<Line> lines;
    Line piece = line;
    piece.origin = inside.center();
    piece.suitsBuses = true;
    const Line blank = piece;
    for (std::size_t i = 0; i <= points.size(); ++i) {
        if (i < points.size() && isPassable(i)) {
            const double position =
                positionOf(distancesM, distancesM.back() * double(i) / double(points.size() - 1));
            const GraphEdge &edge =
                *rough.edges[std::min(std::size_t(position), rough.edges.size() - 1)];
            const Vec2 at = points[i].xy() - piece.origin;
            piece.points.push_back({float(at.x), float(at.y), float(points[i].z), 0,
                                    float(speedLimitMps(edge, line.mode))});
            piece.suitsBuses = piece.suitsBuses && line.mode == Line::Mode::Motor
                               && edge.road->roadClass <= osm::RoadClass::Tertiary
                               && !m_tract.blocks(points[i], 1.25, Tract::Bulky);
            continue;
        }
        if (double(piece.points.size()) >= manner.shortestM) {
            piece.seed += 0x9e3779b9 * i;
            slowForBends(piece);
            findHalts(piece);
            lines.push_back(std::move(piece));
        }
        piece = blank;
    }
    return lines;
}

} // namespace tour
