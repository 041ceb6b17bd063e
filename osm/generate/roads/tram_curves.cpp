#include "osm/generate/roads/tram_curves.h"

namespace osm {

void smoothTramTracks(Ways &ways, const WayGraph &graph)
{
    constexpr int rounds = 4;
    struct Bend {
        std::uint32_t vertex;
        const Arm *before;
        const Arm *after;
    };
    std::vector<Bend> bends;
    std::vector<Vec2> places(graph.size());
    for (std::uint32_t vertex = 0; vertex < graph.size(); ++vertex) {
        places[vertex] = graph.pointAt(vertex).at;
        // At a switch or a crossing, the straightest track leads.
        double straightest = -0.5;
        Bend bend{vertex, nullptr, nullptr};
        for (const Arm &a : graph.armsAt(vertex)) {
            for (const Arm &b : graph.armsAt(vertex)) {
                if (a.way->kind == WayKind::Tram && b.way->kind == WayKind::Tram
                    && dot(a.direction(), b.direction()) < straightest) {
                    straightest = dot(a.direction(), b.direction());
                    bend = {vertex, &a, &b};
                }
            }
        }
        if (bend.before)
            bends.push_back(bend);
    }
    for (int round = 0; round < rounds && !bends.empty(); ++round) {
        const std::vector<Vec2> old = places;
        for (const auto &[vertex, before, after] : bends) {
            const Vec2 chord = mix(old[before->neighbor], old[after->neighbor],
                                   before->lengthM / (before->lengthM + after->lengthM));
            places[vertex] = mix(old[vertex], chord, 0.6);
        }
    }
    for (Way &way : ways) {
        for (std::size_t i = 0; way.kind == WayKind::Tram && i < way.points.size(); ++i)
            way.points[i].at = places[way.points[i].vertex];
    }
}

} // namespace osm
