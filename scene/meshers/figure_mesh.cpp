#include "scene/meshers/figure_mesh.h"

#include <ranges>

namespace scene {

namespace {

using osm::Motion;
using osm::Part;

/// Adds one part, or its mirror image.
class PartMesher {
public:
    PartMesher(const Part &part, double mirror, bool isNear, Mesh &mesh)
        : m_part(part),
          m_mirror(mirror),
          m_sides(isNear ? part.sides
                         : std::min(part.sides, std::max(part.shape == Part::Shape::Ball ? 5 : 4,
                                                         part.sides / 2))),
          m_mesh(mesh)
    {
    }

    void add()
    {
        if (m_part.shape == Part::Shape::Hull)
            addHull();
        else if (m_part.shape == Part::Shape::Rod)
            addRod();
        else
            addBall();
    }

private:
    std::uint32_t addVertex(Vec3 position, Vec3 normal, std::size_t end = 0)
    {
        constexpr double strideM = 1.5; // of two steps
        constexpr double pedalTurnM = 4.6;
        const Motion motion = m_part.motion;
        Paint paint{Color::fromSrgb(m_part.color), float(int(m_part.finish) + 16 * int(motion))};
        Vec2 uv = m_part.swingsM[end];
        if (motion == Motion::Roll || motion == Motion::Steer) {
            uv = {m_part.hub.z, -m_part.hub.y};
            paint.detail = {float(1 / m_part.hub.z), float(m_mirror * m_part.hub.x)};
        } else if (motion != Motion::Still) {
            paint.detail = {
                float(2 * std::numbers::pi / (motion == Motion::Stride ? strideM : pedalTurnM)),
                m_mirror > 0 ? 0 : std::numbers::pi_v<float>};
        }
        position.x *= m_mirror;
        normal.x *= m_mirror;
        return m_mesh.addVertex(position, normalized(normal), paint, uv);
    }

    void addTriangle(std::uint32_t a, std::uint32_t b, std::uint32_t c)
    {
        m_mesh.addTriangle(a, m_mirror > 0 ? b : c, m_mirror > 0 ? c : b);
    }

    void addFace(const std::vector<Vec3> &corners, std::size_t end = 0)
    {
        Vec3 normal;
        for (std::size_t i = 2; i < corners.size(); ++i)
            normal = normal + cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
        const std::uint32_t first = m_mesh.vertices.size();
        for (const Vec3 &corner : corners)
            addVertex(corner, normal, end);
        for (std::uint32_t i = 2; i < corners.size(); ++i)
            addTriangle(first, first + i - 1, first + i);
    }

    void addHull()
    {
        std::vector<Vec3> right;
        std::vector<Vec3> left;
        for (const Vec3 &point : m_part.points) {
            right.push_back({m_part.size.x + point.x, point.y, point.z});
            left.push_back({m_part.size.x - point.x, point.y, point.z});
        }
        for (std::size_t i = 0; i < right.size(); ++i) {
            const std::size_t next = (i + 1) % right.size();
            addFace({right[i], left[i], left[next], right[next]});
        }
        addFace(right);
        std::ranges::reverse(left);
        addFace(left);
    }

    void addRod()
    {
        constexpr double cappedM = 0.07;
        const Vec3 span = m_part.points[1] - m_part.points[0];
        const Vec3 axis = normalized(span);
        // Its first corner points down, or back if it is upright.
        const Vec3 down = std::abs(axis.z) > 0.9 ? Vec3{0, -1, 0} : Vec3{0, 0, -1};
        const Vec3 u = normalized(down - axis * dot(down, axis));
        const Vec3 v = cross(axis, u);
        const std::array radiiM{m_part.size.x, m_part.size.y};
        const bool isPlate = length(span) < 0.01;
        std::array<std::vector<Vec3>, 2> rims;
        const std::uint32_t first = m_mesh.vertices.size();
        for (int side = 0; side < m_sides; ++side) {
            const double angle =
                2 * std::numbers::pi * (side + (m_sides % 2 == 0 ? 0.5 : 0)) / m_sides;
            const Vec3 out = u * std::cos(angle) + v * std::sin(angle);
            for (std::size_t end = 0; end < 2; ++end) {
                rims[end].push_back(m_part.points[end] + out * radiiM[end]);
                if (!isPlate)
                    addVertex(rims[end].back(), out * length(span) + axis * (radiiM[0] - radiiM[1]),
                              end);
            }
        }
        if (isPlate)
            return addFace(rims[0]);
        for (int side = 0; side < m_sides; ++side) {
            const std::uint32_t here = first + 2 * side;
            const std::uint32_t next = first + 2 * ((side + 1) % m_sides);
            addTriangle(here, next, here + 1);
            if (radiiM[1] > 0)
                addTriangle(next, next + 1, here + 1);
        }
        std::ranges::reverse(rims[0]);
        for (std::size_t end = 0; end < 2; ++end) {
            if (radiiM[end] > cappedM && m_part.points[end].z > 0
                && m_part.finish != osm::Finish::Cloth)
                addFace(rims[end], end);
        }
    }

    void addBall()
    {
        const int bands = std::max(2, (m_sides + 1) / 2);
        const std::uint32_t first = m_mesh.vertices.size();
        const Vec3 &radii = m_part.size;
        for (int band = 0; band <= bands; ++band) {
            const double angle = std::numbers::pi * band / bands;
            for (int side = 0; side < m_sides; ++side) {
                const Vec3 out = atHeight(
                    osm::directionOf(-360.0 * side / m_sides) * std::sin(angle), -std::cos(angle));
                addVertex(m_part.points[0]
                              + Vec3{out.x * radii.x, out.y * radii.y, out.z * radii.z},
                          out);
                const std::uint32_t here = first + band * m_sides + side;
                const std::uint32_t next = first + band * m_sides + (side + 1) % m_sides;
                if (band > 0 && band < bands)
                    addTriangle(here, next, here + m_sides);
                if (band < bands - 1)
                    addTriangle(next, next + m_sides, here + m_sides);
            }
        }
    }

    const Part &m_part;
    double m_mirror;
    int m_sides;
    Mesh &m_mesh;
};

void addPatch(Vec2 center, Vec2 halfM, double heightM, const Paint &paint, Mesh &mesh)
{
    const std::uint32_t first = mesh.vertices.size();
    for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
        mesh.addVertex(atHeight(center + Vec2{corner.x * halfM.x, corner.y * halfM.y}, heightM),
                       {0, 0, 1}, paint, corner);
    mesh.addTriangle(first, first + 1, first + 2);
    mesh.addTriangle(first, first + 2, first + 3);
}

} // namespace

Mesh meshFigure(const osm::Figure &figure, bool isNear)
{
    Mesh mesh;
    for (const Part &part : figure) {
        if (part.isFine && !isNear)
            continue;
        PartMesher(part, 1, isNear, mesh).add();
        if (part.isPaired)
            PartMesher(part, -1, isNear, mesh).add();
    }
    return mesh;
}

Mesh meshDecal(const osm::Figure &figure)
{
    const auto [low, high] = extentOf(figure);
    const double softM = 0.3 * std::min(high.x, 1.0);
    Mesh mesh;
    addPatch(mix(low, high, 0.5).xy(), (high - low).xy() / 2 + Vec2{softM, softM}, 0.05,
             {{}, 0, {float(high.z), 0}}, mesh);
    if (std::ranges::count(figure, osm::Finish::Headlight, &Part::finish) > 0) {
        const double halfM = std::min(1 + 9 * high.x, 9.0);
        addPatch({0, high.y + halfM}, {0.38 * halfM, halfM}, 0.16, {{}, 1}, mesh);
    }
    return mesh;
}

} // namespace scene
