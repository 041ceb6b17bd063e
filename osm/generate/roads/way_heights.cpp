#include "osm/generate/roads/way_heights.h"

#include "osm/model/heightfield.h"

#include <functional>

namespace osm {
namespace {

bool isOnGround(const Way &way)
{
    return !way.isBridge && !way.isTunnel;
}

/// A vertex whose height follows from its neighbors'.
struct Follower {
    std::uint32_t vertex = 0;
    std::vector<std::pair<std::uint32_t, double>> shares;
};

/// Weighted so that an even slope stays as it is. A path never pulls at a street or track.
template <typename Test>
Follower followerAt(const WayGraph &graph, std::uint32_t vertex, Test isLeading)
{
    const bool ignoresPaths = graph.countArms(vertex, [&](const Way &way) {
        return isLeading(way) && way.kind != WayKind::Path;
    }) > 0;
    Follower follower{vertex, {}};
    double sum = 0;
    for (const Arm &arm : graph.armsAt(vertex)) {
        if (isLeading(*arm.way) && (!ignoresPaths || arm.way->kind != WayKind::Path))
            sum += follower.shares.emplace_back(arm.neighbor, 1 / arm.lengthM).second;
    }
    for (auto &[neighbor, share] : follower.shares)
        share /= sum;
    return follower;
}

/// Moves each follower toward the mean of its neighbors, and gives the largest move.
double relax(const std::vector<Follower> &followers, double strength, std::vector<double> &heightsM)
{
    double largestM = 0;
    for (const auto &[vertex, shares] : followers) {
        double moveM = -heightsM[vertex];
        for (const auto &[neighbor, share] : shares)
            moveM += heightsM[neighbor] * share;
        heightsM[vertex] += moveM * strength;
        largestM = std::max(largestM, std::abs(moveM));
    }
    return largestM;
}

void smoothOnGround(const WayGraph &graph, std::vector<double> &heightsM)
{
    constexpr int rounds = 20; // evens out bumps up to about 100 m long
    std::vector<Follower> followers;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        if (Follower follower = followerAt(graph, vertex, isOnGround); follower.shares.size() > 1)
            followers.push_back(std::move(follower));
    }
    for (int round = 0; round < rounds; ++round)
        relax(followers, 1, heightsM);
}

bool isSpan(const Way &way)
{
    return way.isBridge || way.isBored;
}

/// Whether the vertex hangs between the ends of a bridge or tunnel. A path that joins a road bridge
/// does not hold it down.
bool isSpanned(const WayGraph &graph, std::uint32_t vertex)
{
    const int mainSpans = graph.countArms(
        vertex, [](const Way &way) { return isSpan(way) && way.kind != WayKind::Path; });
    const int anchors = graph.countArms(vertex, [&](const Way &way) {
        return isOnGround(way) && (mainSpans < 2 || way.kind != WayKind::Path);
    });
    return anchors == 0 && graph.countArms(vertex, isSpan) > 1;
}

void spanBetweenEnds(const WayGraph &graph, std::vector<double> &heightsM)
{
    // Overshooting makes a span of hundreds of points settle in hundreds of rounds.
    constexpr double overshoot = 1.95;
    constexpr int maxRounds = 1500;
    std::vector<Follower> followers;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        if (isSpanned(graph, vertex))
            followers.push_back(followerAt(graph, vertex, isSpan));
    }
    for (int round = 0; round < maxRounds; ++round) {
        if (relax(followers, overshoot, heightsM) < 1e-4)
            break;
    }
}

std::vector<double> groundHeightsM(const WayGraph &graph, const Terrain &terrain)
{
    std::vector<double> heightsM(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex)
        heightsM[vertex] = terrain.heightAt(graph.pointAt(vertex).at);
    return heightsM;
}

/// The ground at a bridge's end is seldom quite as planned. Only the deck nearby follows it, since
/// a cell at the other end cannot know.
double easingM(const WayGraph &graph, std::uint32_t start, const std::vector<bool> &spanned,
               const std::vector<double> &groundM)
{
    constexpr double reachM = 28;
    double sumM = 0;
    double weights = 0;
    std::vector<std::uint32_t> reached{start};
    for (std::size_t i = 0; i < reached.size(); ++i) {
        for (const Arm &arm : graph.armsAt(reached[i])) {
            const WayPoint &point = graph.pointAt(arm.neighbor);
            const double weight = 1 - distance(point.at, graph.pointAt(start).at) / reachM;
            if (!isSpan(*arm.way) || weight <= 0 || std::ranges::count(reached, arm.neighbor) > 0)
                continue;
            if (spanned[arm.neighbor]) {
                reached.push_back(arm.neighbor);
            } else {
                sumM += weight * (groundM[arm.neighbor] - point.heightM);
                weights += weight;
            }
        }
    }
    return sumM / std::max(weights, 1.0);
}

void storeHeights(const std::vector<double> &heightsM, Ways &ways)
{
    for (Way &way : ways) {
        for (WayPoint &point : way.points)
            point.heightM = heightsM[point.vertex];
    }
}

} // namespace

void planHeights(Ways &ways, const WayGraph &graph, const Terrain &terrain)
{
    std::vector<double> heightsM = groundHeightsM(graph, terrain);
    smoothOnGround(graph, heightsM);
    spanBetweenEnds(graph, heightsM);
    storeHeights(heightsM, ways);
}

void seatWays(Ways &ways, const WayGraph &graph, const Terrain &terrain)
{
    std::vector<double> groundM(graph.size());
    std::vector<bool> spanned(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        const WayPoint &point = graph.pointAt(vertex);
        groundM[vertex] =
            terrain.field()->covers(point.at) ? terrain.heightAt(point.at) : point.heightM;
        spanned[vertex] = isSpanned(graph, vertex);
    }
    std::vector<double> heightsM = groundM;
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        if (!spanned[vertex])
            continue;
        heightsM[vertex] = graph.pointAt(vertex).heightM + easingM(graph, vertex, spanned, groundM);
        if (graph.countArms(vertex, std::mem_fn(&Way::isBored)) == 0)
            heightsM[vertex] = std::max(heightsM[vertex], groundM[vertex]);
    }
    storeHeights(heightsM, ways);
}

} // namespace osm
