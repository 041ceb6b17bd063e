#include "scene/meshers/solids.h"

namespace scene {
namespace {

void addBends(const Vec3 &from, const Vec3 &to, const osm::Terrain &terrain, double toleranceM,
              std::vector<Vec3> &points)
{
    constexpr double probeM = 1.5;
    const int probes = terrain.isFlat() ? 0 : int(distance(from, to) / probeM);
    Vec3 worst;
    double worstM = 0;
    for (int i = 1; i < probes; ++i) {
        const Vec3 chord = mix(from, to, double(i) / probes);
        const double groundM = terrain.heightAt(chord.xy());
        if (std::abs(groundM - chord.z) > worstM) {
            worstM = std::abs(groundM - chord.z);
            worst = atHeight(chord.xy(), groundM);
        }
    }
    if (worstM <= toleranceM) {
        points.push_back(to);
        return;
    }
    addBends(from, worst, terrain, toleranceM, points);
    addBends(worst, to, terrain, toleranceM, points);
}

/// To the left of the line at one of its points, and longer at a bend so that the width holds.
Vec2 miterAt(const std::vector<Vec3> &line, std::size_t i)
{
    const Vec2 in = normalized(line[i].xy() - line[i > 0 ? i - 1 : i].xy());
    const Vec2 out = normalized(line[std::min(i + 1, line.size() - 1)].xy() - line[i].xy());
    return leftOf(in + out) / std::max(1 + dot(in, out), 0.5);
}

void addPost(const Vec3 &foot, double heightM, const Paint &paint, Mesh &mesh)
{
    constexpr double radiusM = 0.05;
    constexpr std::array<Vec3, 3> outward{{{1, 0, 0}, {-0.5, 0.866, 0}, {-0.5, -0.866, 0}}};
    const std::uint32_t first = mesh.vertices.size();
    for (const Vec3 &normal : outward) {
        mesh.addVertex(foot + normal * radiusM - Vec3{0, 0, 0.1}, normal, paint);
        mesh.addVertex(foot + normal * radiusM + Vec3{0, 0, heightM}, normal, paint);
    }
    for (std::uint32_t side = 0; side < 6; side += 2) {
        const std::uint32_t next = first + (side + 2) % 6;
        mesh.addTriangle(first + side, next, next + 1);
        mesh.addTriangle(first + side, next + 1, first + side + 1);
    }
}

} // namespace

std::vector<Vec3> drape(const osm::Polyline &line, const osm::Terrain &terrain, double toleranceM)
{
    std::vector<Vec3> points{atHeight(line.front(), terrain.heightAt(line.front()))};
    for (std::size_t i = 1; i < line.size(); ++i)
        addBends(Vec3(points.back()), atHeight(line[i], terrain.heightAt(line[i])), terrain,
                 toleranceM, points);
    return points;
}

void addWallUnder(const osm::Edge &top, double fromFootM, double toFootM, const Paint &paint,
                  Mesh &mesh)
{
    mesh.addFace({atHeight(top.from.xy(), std::min(fromFootM, top.from.z)),
                  atHeight(top.to.xy(), std::min(toFootM, top.to.z)), top.to, top.from},
                 paint);
}

void addSweep(const std::vector<Vec3> &line, const std::vector<Vec2> &section, const Paint &paint,
              Mesh &mesh)
{
    const auto corner = [&](std::size_t i, std::size_t k) {
        return line[i] + atHeight(miterAt(line, i) * section[k].x, section[k].y);
    };
    for (std::size_t i = 1; i < line.size(); ++i) {
        for (std::size_t k = 1; k < section.size(); ++k)
            mesh.addFace({corner(i - 1, k - 1), corner(i, k - 1), corner(i, k), corner(i - 1, k)},
                         paint);
    }
    const std::size_t last = line.size() - 1;
    for (std::size_t k = 2; k < section.size(); ++k) {
        mesh.addFace({corner(0, 0), corner(0, k - 1), corner(0, k)}, paint);
        mesh.addFace({corner(last, 0), corner(last, k), corner(last, k - 1)}, paint);
    }
}

void addSkin(int sides, int bands, bool isClosed,
             const std::function<Vec3(double, double)> &pointAt, const Paint &paint, Mesh &mesh)
{
    const auto first = std::uint32_t(mesh.vertices.size());
    for (int band = 0; band <= bands; ++band) {
        for (int side = 0; side < sides; ++side) {
            const double aroundDeg = -360 * (side + 0.5 * band) / sides;
            const double up = double(band) / bands;
            const double inner = std::clamp(up, 0.02, 0.98);
            const Vec3 normal =
                cross(pointAt(aroundDeg - 5, inner) - pointAt(aroundDeg + 5, inner),
                      pointAt(aroundDeg, inner + 0.02) - pointAt(aroundDeg, inner - 0.02));
            mesh.addVertex(pointAt(aroundDeg, up), normalized(normal), paint);
            const std::uint32_t here = first + band * sides + side;
            const std::uint32_t next = first + band * sides + (side + 1) % sides;
            if (band < bands && (band > 0 || !isClosed))
                mesh.addTriangle(here, next, here + sides);
            if (band < bands - int(isClosed))
                mesh.addTriangle(next, next + sides, here + sides);
        }
    }
}

void addFence(const std::vector<Vec3> &line, double heightM, const Paint &paint, Mesh &mesh)
{
    constexpr double postSpacingM = 2.8;
    constexpr double railM = 0.07;
    double aheadM = 0;
    for (std::size_t i = 1; i < line.size(); ++i) {
        for (const double share : {0.5, 1.0}) {
            const Vec3 from = line[i - 1] + Vec3{0, 0, heightM * share};
            const Vec3 to = line[i] + Vec3{0, 0, heightM * share};
            addWallUnder({from, to}, from.z - railM, to.z - railM, paint, mesh);
            addWallUnder({to, from}, to.z - railM, from.z - railM, paint, mesh);
        }
        const double lengthM = distance(line[i - 1], line[i]);
        for (; aheadM < lengthM; aheadM += postSpacingM)
            addPost(mix(line[i - 1], line[i], aheadM / lengthM), heightM, paint, mesh);
        aheadM -= lengthM;
    }
}

} // namespace scene
