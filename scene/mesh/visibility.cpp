#include "scene/mesh/visibility.h"

namespace scene {

BuildingCounter::BuildingCounter(const TownMesh &mesh, const osm::Terrain &terrain)
{
    constexpr double groundToleranceM = 0.01;
    for (const Chunk &chunk : mesh.chunks) {
        Group group;
        for (const Surface surface : {Surface::Wall, Surface::Roof}) {
            for (const Vertex &vertex : chunk[surface].vertices) {
                const Vec3 point = fromRenderAxes(vertex.position);
                if (point.z > terrain.heightAt(point.xy()) + groundToleranceM) {
                    group.vertices.push_back(point);
                    group.bounds.add(point);
                }
            }
        }
        if (!group.vertices.empty())
            m_groups.push_back(std::move(group));
    }
}

BuildingCounts BuildingCounter::count(const View &view) const
{
    constexpr double nearbyM = 60;
    const Frustum frustum(view);
    const Vec2 forward = (view.target - view.eye).xy();
    const osm::Box nearby = osm::Box::around(view.target.xy(), nearbyM);
    BuildingCounts counts;
    for (const auto &[bounds, vertices] : m_groups) {
        counts.all += vertices.size();
        if (frustum.touches(bounds))
            counts.inView +=
                std::ranges::count_if(vertices, [&](const Vec3 &v) { return frustum.contains(v); });
        if (!nearby.intersects({bounds.min.xy(), bounds.max.xy()}))
            continue;
        for (const Vec3 &vertex : vertices) {
            const Vec2 offset = (vertex - view.target).xy();
            if (dot(offset, offset) <= nearbyM * nearbyM)
                ++(cross(forward, offset) > 0 ? counts.left : counts.right);
        }
    }
    return counts;
}

} // namespace scene
