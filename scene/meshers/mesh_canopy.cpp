#include "scene/meshers/mesh_canopy.h"

#include "scene/materials/paint.h"

#include <meshoptimizer.h>

namespace scene {

namespace {

constexpr double crownsM = 12;

/// Drops the vertices that the shape can do without, but none that it shares with a neighbor.
void simplify(Mesh &mesh, double toleranceM)
{
    std::vector<std::uint32_t> &indices = mesh.indices;
    std::vector<Vertex> &vertices = mesh.vertices;
    indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(),
                                    vertices.front().position.data(), vertices.size(),
                                    sizeof(Vertex), 0, float(toleranceM),
                                    meshopt_SimplifyLockBorder | meshopt_SimplifyErrorAbsolute));
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), vertices.size());
    vertices.resize(meshopt_optimizeVertexFetch(vertices.data(), indices.data(), indices.size(),
                                                vertices.data(), vertices.size(), sizeof(Vertex)));
}

} // namespace

Mesh meshCanopy(const osm::Massing &massing)
{
    static const Paint paint = structurePaint(Color::fromSrgb(0x44603a), StructurePattern::Canopy);
    const osm::Grid &isWood = massing.isWood;
    const int side = isWood.width();
    const double stepM = massing.square.size().x / (side - 1);
    Mesh mesh{.origin = massing.square.center()};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const auto groundM = [&](int right, int up) {
                return massing.groundM.at(std::clamp(x + right, 0, side - 1),
                                          std::clamp(y + up, 0, side - 1));
            };
            const auto spanM = [&](int at) { return stepM * (at == 0 || at == side - 1 ? 1 : 2); };
            const Vec3 normal{(groundM(-1, 0) - groundM(1, 0)) / spanM(x),
                              (groundM(0, -1) - groundM(0, 1)) / spanM(y), 1};
            mesh.addVertex(atHeight(massing.square.min + Vec2{x * stepM, y * stepM},
                                    groundM(0, 0) + (isWood.at(x, y) > 0 ? crownsM : -crownsM)),
                           normalized(normal), paint);
            const int here = y * side + x;
            if (x == 0 || y == 0)
                continue;
            for (const std::array<int, 3> &corners :
                 {std::array{here - side - 1, here - side, here},
                  {here - side - 1, here, here - 1}}) {
                if (std::ranges::any_of(corners, [&](int corner) { return isWood[corner] > 0; }))
                    mesh.addTriangle(corners[0], corners[1], corners[2]);
            }
        }
    }
    if (mesh.indices.empty())
        return {};
    simplify(mesh, stepM / 16);
    return mesh;
}

} // namespace scene
