#pragma once

#include "osm/model/network.h"
#include "tour/camera/pose.h"

#include <optional>
#include <unordered_map>

namespace tour {

/// A stretch of one road between two junctions, in one direction.
struct GraphEdge {
    const osm::Road *road = nullptr;
    const osm::WayRules *rules = nullptr;
    std::vector<Vec3> points;
    double lengthM = 0;
    int from = 0;
    int to = 0;
    int reverse = -1; ///< the same stretch the other way, if that is allowed
    double startBearingDeg = 0;
    double endBearingDeg = 0;
    bool isBackward = false; ///< against the order of the way's nodes
    bool isLimited = false;  ///< by its access tags, or by a gate at its end
};

/// A part of an edge.
struct Leg {
    int edge = 0;
    double fromM = 0;
    double toM = 0;
};

/// The branching routes that a search has tried. Each step knows the one before it.
class Trail {
public:
    struct Step {
        Leg leg;
        int previous = -1;
    };

    int add(const Leg &leg, int previous);
    const Step &operator[](int step) const { return m_steps[step]; }
    std::vector<Leg> legsTo(int step) const;

private:
    std::vector<Step> m_steps;
};

/// The roads that one way of traveling may use. They join only where they share a node.
class RoadGraph {
public:
    /// The network must outlive it. Without a way of traveling, every road is open in both
    /// directions.
    RoadGraph(const osm::Network &network, std::optional<osm::Travel> travel);

    const std::vector<GraphEdge> &edges() const { return m_edges; }
    const GraphEdge &edge(int index) const { return m_edges[index]; }
    int nodeCount() const { return int(m_nodes.size()); }
    const std::vector<int> &exits(int node) const { return m_nodes[node].exits; }

    /// Whether more than two stretches meet there.
    bool isJunction(int node) const { return m_nodes[node].degree > 2; }
    bool isViaWay(int edge) const { return m_byViaWay.contains(wayOf(edge)); }

    /// Whether a route may go on from a step into an exit of the node it ends at. It may never turn
    /// back there.
    bool allows(const Trail &trail, int step, int exit) const;

private:
    struct Node {
        std::int64_t id = 0;
        osm::Access access = osm::Access::Open;
        int degree = 0;
        std::vector<int> exits;
    };
    using Restrictions = std::unordered_multimap<std::int64_t, const osm::TurnRestriction *>;

    void addStretch(GraphEdge edge, osm::WayRules::Flow flow);
    std::int64_t wayOf(int edge) const { return m_edges[edge].road->id.number; }
    bool breaksAtStart(const osm::TurnRestriction &restriction, int edge, int exit) const;
    bool breaksOnViaWay(const osm::TurnRestriction &restriction, const Trail &trail, int step,
                        int exit) const;

    std::vector<GraphEdge> m_edges;
    std::vector<Node> m_nodes;
    Restrictions m_byFromWay;
    Restrictions m_byViaWay;
};

/// Positive to the right.
inline double turnBetweenDeg(const GraphEdge &from, const GraphEdge &to)
{
    return osm::turnDeg(from.endBearingDeg, to.startBearingDeg);
}

double lengthOf(const std::vector<Leg> &legs);

} // namespace tour
