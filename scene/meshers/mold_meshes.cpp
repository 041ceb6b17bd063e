#include "scene/meshers/mold_meshes.h"

#include "osm/base/random.h"

namespace scene {
namespace {

const Color foliage = Color::fromSrgb(0x6f924c);
const Color needles = Color::fromSrgb(0x41683f);
const Color bark = Color::fromSrgb(0x5e4d3f);

Paint moldPaint(Color color, MoldPart part)
{
    return {color, float(part), {}};
}

/// A closed surface from `pointAt(aroundDeg, up)`, with `up` from 0 at the bottom to 1 at the top.
template <typename Shape>
void addSurface(Mesh &mesh, int sides, int bands, const Shape &pointAt, Color color, MoldPart part)
{
    const std::uint32_t first = mesh.vertices.size();
    for (int band = 0; band <= bands; ++band) {
        for (int side = 0; side < sides; ++side) {
            const double aroundDeg = -360 * (side + 0.5 * band) / sides;
            const double up = double(band) / bands;
            const double inner = std::clamp(up, 0.02, 0.98);
            const Vec3 normal =
                cross(pointAt(aroundDeg - 5, inner) - pointAt(aroundDeg + 5, inner),
                      pointAt(aroundDeg, inner + 0.02) - pointAt(aroundDeg, inner - 0.02));
            mesh.addVertex(pointAt(aroundDeg, up), normalized(normal), moldPaint(color, part));
        }
    }
    for (int band = 0; band < bands; ++band) {
        for (int side = 0; side < sides; ++side) {
            const std::uint32_t here = first + band * sides + side;
            const std::uint32_t next = first + band * sides + (side + 1) % sides;
            if (band > 0 || part != MoldPart::Crown)
                mesh.addTriangle(here, next, here + sides);
            if (band < bands - 1 || part != MoldPart::Crown)
                mesh.addTriangle(next, next + sides, here + sides);
        }
    }
}

void addPole(Mesh &mesh, const Vec3 &from, const Vec3 &to, double radius, int sides, Color color)
{
    const auto pointAt = [&](double aroundDeg, double up) {
        return osm::mix(from, to, up)
               + atHeight(osm::directionOf(aroundDeg) * (radius * (1 - 0.35 * up)), 0);
    };
    addSurface(mesh, sides, 1, pointAt, color, MoldPart::Plain);
}

/// Loose leaves over a crown. They break up its outline, and take its shading.
template <typename Shape>
void addLeaves(Mesh &mesh, int count, double size, const Shape &pointAt, Color color)
{
    osm::Random random(count);
    const auto anyDirection = [&] {
        return normalized(
            Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)});
    };
    const auto squashed = [](const Vec3 &v) { return Vec3{v.x, v.y, v.z * (1 - crownBase) / 2}; };
    for (int leaf = 0; leaf < count; ++leaf) {
        const double aroundDeg = random.between(0, 360);
        const double up = std::acos(random.between(-1, 0.9)) / -std::numbers::pi + 1;
        const Vec3 onCrown = pointAt(aroundDeg, 1 - up);
        const Vec3 outward = normalized(Vec3{onCrown.x, onCrown.y, (onCrown.z - 0.6) * 3});
        const Vec3 middle = onCrown + squashed(outward * random.between(0, 0.16));
        const Vec3 facing = normalized(outward + anyDirection() * 1.2);
        const Vec3 along = normalized(cross(facing, anyDirection())) * size;
        const Vec3 across = cross(facing, along) * 0.7;
        const Vec3 normal = normalized(outward + anyDirection() * 0.55 + Vec3{0, 0, 0.25});
        Paint paint = moldPaint(color * random.between(0.8, 1.35), MoldPart::Leaf);
        const std::uint32_t first = mesh.vertices.size();
        for (const Vec3 &corner : {along, across - along * 0.6, -across - along * 0.6}) {
            const auto offset = toRenderAxes(squashed(corner));
            paint.detail[0] = offset[2];
            mesh.addVertex(middle + squashed(corner), normal, paint, {offset[0], offset[1]});
        }
        mesh.addTriangle(first, first + 1, first + 2);
        mesh.addTriangle(first, first + 2, first + 1);
    }
}

Vec3 broadleafCrown(double aroundDeg, double up)
{
    const double latitude = (up - 0.5) * std::numbers::pi;
    const Vec3 unit =
        atHeight(osm::directionOf(aroundDeg) * std::cos(latitude), std::sin(latitude));
    const double lumps = std::sin(4.1 * unit.x + 1) * std::sin(3.7 * unit.y + 2.5 * unit.z)
                         + 0.6 * std::sin(6.3 * unit.z + 5.1 * unit.x * unit.y + 3 * unit.y);
    const Vec3 point = unit * (0.86 + 0.1 * lumps);
    return atHeight(point.xy() * (1 - 0.14 * point.z),
                    osm::mix(crownBase, 1.0, 0.48 + point.z * 0.54));
}

Vec3 coniferCrown(double aroundDeg, double up)
{
    constexpr double skirt = 0.125;
    const double rise = std::max(0.0, (up - skirt) / (1 - skirt));
    const double tiers = 1 + 0.1 * std::cos(rise * 7 * std::numbers::pi)
                         + 0.06 * std::sin(osm::radians(3 * aroundDeg) + 9 * rise);
    const double radius = std::min(up / skirt, 1 - rise) * 0.85 * tiers;
    return atHeight(osm::directionOf(aroundDeg) * radius, osm::mix(crownBase / 2, 1.0, rise));
}

} // namespace

Mesh broadleafMesh(int simplicity)
{
    Mesh mesh;
    constexpr std::array sides{12, 8, 5};
    constexpr std::array bands{9, 5, 3};
    addSurface(mesh, sides[simplicity], bands[simplicity], broadleafCrown, foliage,
               MoldPart::Crown);
    if (simplicity < 2)
        addPole(mesh, {0, 0, -0.05}, {0.02, 0, 0.5}, 0.07, 6 - 3 * simplicity, bark);
    if (simplicity == 0) {
        for (const double aroundDeg : {20, 150, 260})
            addPole(mesh, {0, 0, 0.2 + aroundDeg / 5000},
                    atHeight(osm::directionOf(aroundDeg) * 0.42, 0.47), 0.035, 3, bark);
        addLeaves(mesh, 800, 0.075, broadleafCrown, foliage);
    }
    return mesh;
}

Mesh coniferMesh(int simplicity)
{
    Mesh mesh;
    constexpr std::array sides{9, 6, 5};
    const auto cone = [](double aroundDeg, double up) {
        return coniferCrown(aroundDeg, up <= 0.5 ? up / 4 : 1.75 * up - 0.75);
    };
    if (simplicity < 2)
        addSurface(mesh, sides[simplicity], 8, coniferCrown, needles, MoldPart::Crown);
    else
        addSurface(mesh, sides[simplicity], 2, cone, needles, MoldPart::Crown);
    if (simplicity < 2)
        addPole(mesh, {0, 0, -0.05}, {0, 0, 0.3}, 0.09, 6 - 3 * simplicity, bark);
    if (simplicity == 0)
        addLeaves(mesh, 380, 0.09, coniferCrown, needles);
    return mesh;
}

Mesh blockMesh(bool isPitched)
{
    constexpr double foot = -0.7;
    const double eaves = isPitched ? 0.7 : 1;
    const Paint wall = moldPaint({}, MoldPart::Plain);
    const Paint roof = moldPaint({}, MoldPart::Roof);
    Mesh mesh;
    for (const double side : {-1, 1}) {
        mesh.addFace(
            {{side, -side, foot}, {side, side, foot}, {side, side, eaves}, {side, -side, eaves}},
            wall);
        if (isPitched) {
            mesh.addFace({{side, side, foot},
                          {-side, side, foot},
                          {-side, side, eaves},
                          {0, side, 1},
                          {side, side, eaves}},
                         wall);
            mesh.addFace({{side, -side, eaves}, {side, side, eaves}, {0, side, 1}, {0, -side, 1}},
                         roof);
        } else {
            mesh.addFace(
                {{side, side, foot}, {-side, side, foot}, {-side, side, 1}, {side, side, 1}}, wall);
        }
    }
    if (!isPitched)
        mesh.addFace({{-1, -1, 1}, {1, -1, 1}, {1, 1, 1}, {-1, 1, 1}}, roof);
    return mesh;
}

Mesh ballMesh()
{
    const auto pointAt = [](double aroundDeg, double up) {
        const double angle = std::numbers::pi * up;
        return atHeight(osm::directionOf(aroundDeg) * std::sin(angle), (1 - std::cos(angle)) / 2);
    };
    Mesh mesh;
    addSurface(mesh, 10, 6, pointAt, {}, MoldPart::Plain);
    return mesh;
}

} // namespace scene
