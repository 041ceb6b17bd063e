#include "scene/meshers/guidance_meshes.h"

namespace scene {

void addRibbon(const std::vector<Vec3> &path, double fromM, double spacingM,
               const std::function<Paint(double)> &paintAt, Mesh &mesh)
{

    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec3 &before = path[i > 0 ? i - 1 : i];
        const Vec3 &after = path[std::min(i + 1, path.size() - 1)];
        const Vec3 left = atHeight(leftOf(normalized((after - before).xy())), 0);
        const double alongM = fromM + double(i) * spacingM;
        const Paint paint = paintAt(alongM);
        const std::uint32_t first = mesh.addVertex(path[i], left, paint, {-1, alongM});
        mesh.addVertex(path[i], -left, paint, {1, alongM});
        if (i > 0) {
            mesh.addTriangle(first - 2, first - 1, first);
            mesh.addTriangle(first - 1, first + 1, first);
        }
    }
}

Mesh arrowMesh()
{
    const Paint rim{Color::fromSrgb(0xffffff)};
    const Paint body{Color::fromSrgb(0x1467f0)};
    const Vec3 peak{0, -0.35, 0.95};
    const auto outline = [](double grown, double z) {
        return std::array<Vec3, 4>{{{0, 1.9 + 2.4 * grown, z},
                                    {-1.05 - 1.8 * grown, -1.35 - 2 * grown, z},
                                    {0, -0.65 - grown, z},
                                    {1.05 + 1.8 * grown, -1.35 - 2 * grown, z}}};
    };
    const auto inner = outline(0, 0.42);
    const auto outer = outline(0.17, 0.36);
    const auto foot = outline(0.17, 0.16);
    Mesh mesh;
    for (int i = 0; i < 4; ++i) {
        const int next = (i + 1) % 4;
        mesh.addFace({inner[i], inner[next], peak}, body);
        mesh.addFace({outer[i], outer[next], inner[next], inner[i]}, rim);
        mesh.addFace({foot[i], foot[next], outer[next], outer[i]}, rim);
    }
    return mesh;
}

Mesh skyMesh()
{
    Mesh mesh;
    mesh.addFace({{-1, 0, -1}, {3, 0, -1}, {-1, 0, 3}}, {});
    return mesh;
}

} // namespace scene
