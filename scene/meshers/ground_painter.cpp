#include "scene/meshers/ground_painter.h"

#include "osm/model/heightfield.h"

#include <ranges>

namespace scene {

GroundPainter::GroundPainter(const osm::Cell &cell) : m_field(cell.terrain.field())
{
    m_mesh.origin = cell.square.center();
}

void GroundPainter::dip(const Paint &paint, Finish finish)
{
    if (finish || m_finish || paint.color != m_paint.color || paint.code != m_paint.code
        || paint.detail != m_paint.detail)
        m_firstShared = m_mesh.vertices.size();

    m_paint = paint;
    m_finish = std::move(finish);
}

std::uint32_t GroundPainter::addVertex(const Vec3 &position, const Vec3 &normal)
{
    const Vec3 lift{0, 0, m_field ? m_paint.detail[0] * layerStepM : 0};
    const std::uint32_t index = m_mesh.addVertex(position + lift, normal, m_paint);
    if (m_finish)
        m_finish(position.xy(), m_mesh.vertices.back());
    return index;
}

void GroundPainter::addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c)
{
    for (const std::uint32_t index : {a, b, c})
        m_layers[std::size_t(m_paint.detail[0])].push_back(index);
}

std::uint32_t GroundPainter::vertexAt(Vec2 point)
{
    const auto hash = std::size_t(std::int64_t(point.x * 131.3 + point.y * 7919.7));
    std::uint32_t &recent = m_recent[hash % m_recent.size()];
    if (recent >= m_firstShared && recent < m_mesh.vertices.size()) {
        const std::array<float, 3> &known = m_mesh.vertices[recent].position;
        if (known[0] == float(point.x - m_mesh.origin.x)
            && known[2] == float(m_mesh.origin.y - point.y))
            return recent;
    }
    recent = m_field
                 ? addVertex(atHeight(point, m_field->heightAt(point)), m_field->normalAt(point))
                 : addVertex(atHeight(point, 0), {0, 0, 1});
    return recent;
}

void GroundPainter::lay(const osm::Ring &convex)
{
    const auto addFan = [&](osm::ConvexView part) {
        const std::uint32_t first = vertexAt(part[0]);
        std::uint32_t previous = vertexAt(part[1]);
        for (std::size_t i = 2; i < part.size(); ++i) {
            const std::uint32_t next = vertexAt(part[i]);
            if (cross(part[i - 1] - part[0], part[i] - part[0]) > 1e-6)
                addTriangle(first, previous, next);
            previous = next;
        }
    };
    if (m_field)
        m_field->cut(convex, std::ref(addFan));
    else
        addFan(convex);
}

void GroundPainter::raise(const std::vector<Vec3> &convex)
{
    const Vec3 normal = normalized(cross(convex[1] - convex[0], convex[2] - convex[0]));
    if (normal.z <= 0)
        return;
    const std::uint32_t first = m_mesh.vertices.size();
    for (const Vec3 &corner : convex)
        addVertex(corner, normal);
    for (std::uint32_t i = 2; i < convex.size(); ++i)
        addTriangle(first, first + i - 1, first + i);
}

void GroundPainter::hang(const std::vector<Vec3> &line, double depthM)
{
    constexpr Vec3 up{0, 0, 1};
    for (std::size_t i = 0; i < line.size(); ++i) {
        const std::uint32_t top = addVertex(line[i], up);
        addVertex(line[i] - up * depthM, up);
        if (i > 0) {
            addTriangle(top - 1, top + 1, top);
            addTriangle(top - 1, top, top - 2);
        }
    }
}

Mesh GroundPainter::takeMesh()
{
    for (const std::vector<std::uint32_t> &indices : m_layers | std::views::reverse)
        m_mesh.indices.insert(m_mesh.indices.end(), indices.begin(), indices.end());
    return std::move(m_mesh);
}

} // namespace scene
