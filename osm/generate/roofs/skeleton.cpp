#include "osm/generate/roofs/skeleton.h"

#include "osm/base/random.h"

#include <queue>

namespace osm::roofs {
namespace {

constexpr double tieBreakM = 2e-4;
constexpr double sameNodeM = 3e-3;

/// The outline as it shrinks. Time is the distance that a moving edge has covered.
class Wavefront {
public:
    Wavefront(const Polygon &polygon, const std::vector<bool> &fixed, std::uint64_t seed)
    {
        Random random(seed);
        addRing(polygon.outer, fixed, random);
        for (const Ring &hole : polygon.holes)
            addRing(hole, fixed, random);
        for (int i = 0; i < int(m_corners.size()); ++i)
            launch(i);
    }

    /// False if the outline does not vanish.
    bool shrink()
    {
        const std::size_t cornerLimit = 8 * m_edges.size();
        while (m_aliveCount > 0 && !m_events.empty() && m_corners.size() < cornerLimit) {
            const Event event = m_events.top();
            m_events.pop();
            if (!m_corners[event.corner].isAlive())
                continue;
            if (event.isSplit)
                split(event.corner, event.other, event.time);
            else if (m_corners[event.corner].next == event.other)
                collapse(event.corner, event.other, event.time);
        }
        return m_aliveCount == 0;
    }

    /// Follows the corners' tracks from the edge's end back to its start.
    std::optional<SkeletonFace> face(int edge) const
    {
        const Edge &swept = m_edges[edge];
        SkeletonFace face{m_nodes[edge]};
        int node = swept.endNode;
        for (std::size_t step = 0; node != edge; ++step) {
            const auto track = std::ranges::find(swept.tracks, node, &std::pair<int, int>::first);
            if (track == swept.tracks.end() || step > swept.tracks.size())
                return std::nullopt;
            if (m_nodes[node] != face.back() && m_nodes[node] != face.front())
                face.push_back(m_nodes[node]);
            node = track->second;
        }
        return face;
    }

private:
    struct Edge {
        Vec2 start;
        Vec2 direction;
        double speed = 1;
        int endNode = 0;
        std::vector<int> startCorners;           // one for each piece that it has been split into
        std::vector<std::pair<int, int>> tracks; // from node to node, around its face
    };
    struct Corner {
        Vec3 birth;
        int node = 0;
        int edgeIn = 0;
        int edgeOut = 0;
        int previous = 0;
        int next = 0;
        Vec2 velocity;

        bool isAlive() const { return next >= 0; }
        Vec2 at(double time) const { return birth.xy() + velocity * (time - birth.z); }
    };
    struct Event {
        double time = 0;
        bool isSplit = false;
        int corner = 0;
        int other = 0; // the edge that is split, or the next corner
        friend auto operator<=>(const Event &, const Event &) = default;
    };

    void addRing(const Ring &ring, const std::vector<bool> &fixed, Random &random)
    {
        const int first = int(m_corners.size());
        const int count = int(ring.size());
        for (int i = 0; i < count; ++i) {
            const Vec2 shifted = ring[i] + directionOf(random.between(0, 360)) * tieBreakM;
            const int previous = first + (i + count - 1) % count;
            m_nodes.push_back(atHeight(ring[i], 0));
            m_corners.push_back({atHeight(shifted, 0), first + i, previous, first + i, previous,
                                 first + (i + 1) % count});
        }
        for (int i = first; i < first + count; ++i) {
            const int next = m_corners[i].next;
            const Vec2 start = m_corners[i].birth.xy();
            m_edges.push_back({start, normalized(m_corners[next].birth.xy() - start),
                               fixed[i] ? 0.0 : 1.0, next});
        }
        for (int i = first; i < first + count; ++i)
            m_corners[i].velocity = velocityOf(m_corners[i]);
    }

    Vec2 velocityOf(const Corner &corner) const
    {
        const Edge &in = m_edges[corner.edgeIn];
        const Edge &out = m_edges[corner.edgeOut];
        const double cosine = dot(in.direction, out.direction);
        if (in.speed == out.speed && cosine > 0)
            return leftOf(in.direction + out.direction) * (in.speed / (1 + cosine));
        const double sine = cross(in.direction, out.direction);
        return sine == 0 ? Vec2{} : (out.direction * in.speed - in.direction * out.speed) / sine;
    }

    void launch(int index)
    {
        const Corner &corner = m_corners[index];
        ++m_aliveCount;
        m_edges[corner.edgeOut].startCorners.push_back(index);
        foreseeCollapse(index);
        if (cross(m_edges[corner.edgeIn].direction, m_edges[corner.edgeOut].direction) < 0)
            foreseeSplits(index);
    }

    void foreseeCollapse(int index)
    {
        const Corner &from = m_corners[index];
        const Corner &to = m_corners[from.next];
        const Vec2 direction = m_edges[from.edgeOut].direction;
        const double now = std::max(from.birth.z, to.birth.z);
        const double shrinkRate = dot(from.velocity - to.velocity, direction);
        const double lengthM = std::max(0.0, dot(to.at(now) - from.at(now), direction));
        if (shrinkRate > 0)
            m_events.push({now + lengthM / shrinkRate, false, index, from.next});
    }

    void foreseeSplits(int index)
    {
        const Corner &corner = m_corners[index];
        for (int i = 0; i < int(m_edges.size()); ++i) {
            const Edge &edge = m_edges[i];
            const double gapM =
                cross(edge.direction, corner.birth.xy() - edge.start) - edge.speed * corner.birth.z;
            const double closingRate = edge.speed - cross(edge.direction, corner.velocity);
            if (i != corner.edgeIn && i != corner.edgeOut && gapM > 0 && closingRate > 0)
                m_events.push({corner.birth.z + gapM / closingRate, true, index, i});
        }
    }

    void collapse(int first, int second, double time)
    {
        const Corner from = m_corners[first];
        const Corner to = m_corners[second];
        const Corner &slower = length(from.velocity) < length(to.velocity) ? from : to;
        const Vec3 place = atHeight(slower.at(time), time);
        const int node = addNode(place);
        retire(first, node);
        retire(second, node);
        if (from.previous == to.next)
            retire(to.next, node);
        else if (from.previous != second)
            insert(place, node, from.previous, to.next);
    }

    void split(int index, int edge, double time)
    {
        const Corner corner = m_corners[index];
        const Vec2 point = corner.at(time);
        const Vec2 direction = m_edges[edge].direction;
        const auto isHit = [&](int start) {
            const Corner &from = m_corners[start];
            // Running into the edge next to its own is that edge's collapse.
            return from.isAlive() && start != corner.next && from.next != corner.previous
                   && dot(point - from.at(time), direction) >= 0
                   && dot(m_corners[from.next].at(time) - point, direction) >= 0;
        };
        const auto hit = std::ranges::find_if(m_edges[edge].startCorners, isHit);
        if (hit == m_edges[edge].startCorners.end())
            return;
        const int start = *hit;
        const int end = m_corners[start].next;
        const int node = addNode(atHeight(point, time));
        retire(index, node);
        insert(atHeight(point, time), node, corner.previous, end);
        insert(atHeight(point, time), node, start, corner.next);
    }

    void insert(const Vec3 &birth, int node, int previous, int next)
    {
        const int index = int(m_corners.size());
        Corner corner{birth,    node, m_corners[previous].edgeOut, m_corners[next].edgeIn,
                      previous, next};
        corner.velocity = velocityOf(corner);
        m_corners.push_back(corner);
        m_corners[previous].next = index;
        m_corners[next].previous = index;
        launch(index);
        foreseeCollapse(previous);
    }

    void retire(int index, int node)
    {
        Corner &corner = m_corners[index];
        m_edges[corner.edgeIn].tracks.emplace_back(corner.node, node);
        m_edges[corner.edgeOut].tracks.emplace_back(node, corner.node);
        corner.next = -1;
        --m_aliveCount;
    }

    /// Events that would have been one without the tie-breaking get one position.
    int addNode(const Vec3 &place)
    {
        const auto same =
            std::find_if(m_nodes.begin() + std::ssize(m_edges), m_nodes.end(),
                         [&](const Vec3 &node) { return distance(node, place) < sameNodeM; });
        m_nodes.push_back(same == m_nodes.end() ? place : Vec3(*same));
        return int(m_nodes.size()) - 1;
    }

    std::vector<Edge> m_edges;
    std::vector<Corner> m_corners;
    std::vector<Vec3> m_nodes; // the first are the edges' starts
    std::priority_queue<Event, std::vector<Event>, std::greater<>> m_events;
    int m_aliveCount = 0;
};

} // namespace

std::optional<std::vector<SkeletonFace>>
straightSkeleton(const Polygon &polygon, const std::vector<bool> &fixed, std::uint64_t seed)
{
    Wavefront wavefront(polygon, fixed, seed);
    if (!wavefront.shrink())
        return std::nullopt;
    std::vector<SkeletonFace> faces;
    for (int edge = 0; edge < int(fixed.size()); ++edge) {
        std::optional<SkeletonFace> face = wavefront.face(edge);
        if (!face)
            return std::nullopt;
        faces.push_back(std::move(*face));
    }
    return faces;
}

} // namespace osm::roofs
