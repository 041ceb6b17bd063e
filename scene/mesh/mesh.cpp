#include "scene/mesh/mesh.h"

namespace scene {

Color Color::fromSrgb(QRgb rgb)
{
    const auto linear = [](int channel) {
        const double value = channel / 255.0;
        return float(value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
    };
    return {linear(qRed(rgb)), linear(qGreen(rgb)), linear(qBlue(rgb))};
}

float Color::packed() const
{
    const auto level = [](float linear) {
        return std::round(255 * std::sqrt(std::clamp(linear, 0.0F, 1.0F)));
    };
    return level(red) * 65536 + level(green) * 256 + level(blue);
}

Color Color::unpacked(float packed)
{
    const auto linear = [](int level) { return float(level * level) / (255 * 255); };
    const auto rgb = QRgb(packed);
    return {linear(qRed(rgb)), linear(qGreen(rgb)), linear(qBlue(rgb))};
}

void Bounds::add(const Vec3 &point)
{
    min = {std::min(min.x, point.x), std::min(min.y, point.y), std::min(min.z, point.z)};
    max = {std::max(max.x, point.x), std::max(max.y, point.y), std::max(max.z, point.z)};
}

std::uint32_t Mesh::addVertex(const Vec3 &position, const Vec3 &normal, const Paint &paint, Vec2 uv)
{
    vertices.push_back({toRenderAxes(position - atHeight(origin, 0)),
                        toRenderAxes(normal),
                        paint,
                        {float(uv.x), float(uv.y)}});
    return vertices.size() - 1;
}

void Mesh::addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c)
{
    indices.insert(indices.end(), {a, b, c});
}

void Mesh::addFace(std::initializer_list<Vec3> corners, const Paint &paint)
{
    const Vec3 *corner = corners.begin();
    Vec3 areaNormal;
    for (std::size_t i = 2; i < corners.size(); ++i)
        areaNormal = areaNormal + cross(corner[i - 1] - corner[0], corner[i] - corner[0]);
    if (areaNormal == Vec3())
        return;
    const Vec3 normal = normalized(areaNormal);
    const std::uint32_t first = vertices.size();
    for (const Vec3 &position : corners)
        addVertex(position, normal, paint);
    for (std::uint32_t i = 2; i < corners.size(); ++i)
        addTriangle(first, first + i - 1, first + i);
}

void Mesh::append(const Mesh &other)
{
    const std::uint32_t first = vertices.size();
    for (const Vertex &vertex : other.vertices)
        vertices.emplace_back(vertex).position =
            toRenderAxes(other.positionOf(vertex) - atHeight(origin, 0));
    for (const std::uint32_t index : other.indices)
        indices.push_back(first + index);
}

Bounds Mesh::bounds() const
{
    Bounds all;
    for (const Vertex &vertex : vertices)
        all.add(positionOf(vertex));
    return all;
}

} // namespace scene
