#pragma once

#include "osm/geometry/vec.h"

#include <QRgb>
#include <array>
#include <cstdint>
#include <limits>
#include <vector>

namespace scene {

using osm::Vec2;
using osm::Vec3;

/// Linear, not sRGB.
struct Color {
    float red = 0;
    float green = 0;
    float blue = 0;

    static Color fromSrgb(QRgb rgb);
    Color operator*(double k) const { return {float(red * k), float(green * k), float(blue * k)}; }
    Color operator+(Color o) const { return {red + o.red, green + o.green, blue + o.blue}; }
    Color operator-(Color o) const { return *this + o * -1; }
    double luminance() const { return 0.2126 * red + 0.7152 * green + 0.0722 * blue; }
    /// To eight bits a channel, in one float. unpackedColor() in the shaders undoes it.
    float packed() const;
    static Color unpacked(float packed);
    friend bool operator==(Color, Color) = default;
};

inline Color product(Color a, Color b)
{
    return {a.red * b.red, a.green * b.green, a.blue * b.blue};
}

/// How a surface looks; paint.h says what `code` and `detail` mean on each.
struct Paint {
    Color color;
    float code = 0;
    std::array<float, 2> detail{};
};

/// Positions and normals are in the renderer's axes: x east, y up, z south.
struct Vertex {
    std::array<float, 3> position;
    std::array<float, 3> normal;
    Paint paint;
    std::array<float, 2> uv;
};

inline std::array<float, 3> toRenderAxes(const Vec3 &v)
{
    return {float(v.x), float(v.z), float(-v.y)};
}

inline Vec3 fromRenderAxes(const std::array<float, 3> &v)
{
    return {v[0], -v[2], v[1]};
}

/// In the town's axes, with z up.
struct Bounds {
    static constexpr double infinity = std::numeric_limits<double>::infinity();
    Vec3 min{infinity, infinity, infinity};
    Vec3 max{-infinity, -infinity, -infinity};

    void add(const Vec3 &point);
};

/// Indexed triangles, counterclockwise seen from the front. Its methods take the town's axes.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
    Vec2 origin; ///< vertices count from it, since a float is too coarse for a region

    Vec3 positionOf(const Vertex &vertex) const
    {
        return fromRenderAxes(vertex.position) + atHeight(origin, 0);
    }

    std::uint32_t addVertex(const Vec3 &position, const Vec3 &normal, const Paint &paint,
                            Vec2 uv = {});
    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c);

    /// A flat, convex face.
    void addFace(std::initializer_list<Vec3> corners, const Paint &paint);
    void append(const Mesh &other);

    std::size_t triangleCount() const { return indices.size() / 3; }
    Bounds bounds() const;
};

} // namespace scene
