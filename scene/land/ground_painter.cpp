#include "scene/land/ground_painter.h"

#include "osm/model/heightfield.h"

#include <ranges>

namespace scene {

GroundPainter::GroundPainter(const osm::Town &town)
    : m_field(town.terrain.field()),
      m_radiusM(town.radiusM),
      m_rim(osm::groundOutline(town.radiusM).outer),
      m_recent(1024)
{
}

osm::Ring GroundPainter::withinRim(const osm::Ring &convex) const
{
    osm::Ring kept = convex;
    osm::Ring spare;
    for (std::size_t i = 0; i < m_rim.size() && !kept.empty(); ++i) {
        osm::keepLeft(kept, m_rim[i], m_rim[(i + 1) % m_rim.size()], spare);
        std::swap(kept, spare);
    }
    return kept;
}

std::uint32_t GroundPainter::vertexAt(Vec2 point, const Paint &paint, const Finish &finish)
{
    Mesh &mesh = layerOf(paint);
    const Vec3 position = atHeight(point, m_field ? m_field->heightAt(point) : 0);
    Vertex vertex{toRenderAxes(position), {0, 1, 0}, paint, {}};
    if (finish)
        finish(point, vertex);
    const auto hash = std::size_t(std::int64_t(point.x * 131.3 + point.y * 7919.7));
    std::uint32_t &recent = m_recent[hash % m_recent.size()];
    if (recent < mesh.vertices.size()) {
        const Vertex &old = mesh.vertices[recent];
        if (old.position == vertex.position && old.paint.color == vertex.paint.color
            && old.paint.code == paint.code && old.uv == vertex.uv)
            return recent;
    }
    if (m_field)
        vertex.normal = toRenderAxes(m_field->normalAt(point));
    mesh.vertices.push_back(vertex);
    return recent = mesh.vertices.size() - 1;
}

void GroundPainter::lay(const osm::Ring &convex, const Paint &paint, const Finish &finish)
{
    const auto addFan = [&](const osm::Ring &part) {
        const std::uint32_t first = vertexAt(part[0], paint, finish);
        std::uint32_t previous = vertexAt(part[1], paint, finish);
        for (std::size_t i = 2; i < part.size(); ++i) {
            const std::uint32_t next = vertexAt(part[i], paint, finish);
            if (cross(part[i - 1] - part[0], part[i] - part[0]) > 1e-6)
                layerOf(paint).addTriangle(first, previous, next);
            previous = next;
        }
    };
    const auto addDraped = [&](const osm::Ring &inside) {
        if (m_field)
            m_field->cut(inside, std::ref(addFan));
        else
            addFan(inside);
    };
    if (std::ranges::all_of(convex, [&](Vec2 p) { return dot(p, p) <= m_radiusM * m_radiusM; }))
        addDraped(convex);
    else if (const osm::Ring inside = withinRim(convex); !inside.empty())
        addDraped(inside);
}

void GroundPainter::raise(const std::vector<Vec3> &convex, const Paint &paint, const Finish &finish)
{
    Mesh &mesh = layerOf(paint);
    const Vec3 normal = normalized(cross(convex[1] - convex[0], convex[2] - convex[0]));
    if (normal.z <= 0)
        return;
    const std::uint32_t first = mesh.vertices.size();
    for (const Vec3 &corner : convex) {
        mesh.addVertex(corner, normal, paint);
        if (finish)
            finish(corner.xy(), mesh.vertices.back());
    }
    for (std::uint32_t i = 2; i < convex.size(); ++i)
        mesh.addTriangle(first, first + i - 1, first + i);
}

Mesh GroundPainter::mesh() const
{
    std::size_t vertices = 0;
    for (const Mesh &layer : m_layers)
        vertices += layer.vertices.size();
    Mesh all;
    all.vertices.reserve(vertices);
    for (const Mesh &layer : m_layers | std::views::reverse)
        all.append(layer);
    return all;
}

} // namespace scene
