#include "scene/meshers/block_mesh.h"

#include "scene/meshers/solids.h"

namespace scene {
namespace {

Paint blockPaint(Color color, BlockPart part)
{
    return {color, float(part), {}};
}

} // namespace

Mesh blockMesh(bool isPitched)
{
    constexpr double foot = -0.7;
    const double eaves = isPitched ? 0.7 : 1;
    const Paint wall = blockPaint({}, BlockPart::Plain);
    const Paint roof = blockPaint({}, BlockPart::Roof);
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
    addSkin(10, 6, true, pointAt, blockPaint({}, BlockPart::Plain), mesh);
    return mesh;
}

} // namespace scene
