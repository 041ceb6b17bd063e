#include "scene/meshers/mesh_roof.h"

#include "scene/materials/paint.h"
#include "scene/materials/roof_accent.h"

namespace scene {
namespace {

template <typename PaintOf>
void addRoofSurface(const osm::RoofSurface &surface, double eavesM, Mesh &mesh, PaintOf paintOf)
{
    const std::uint32_t first = mesh.vertices.size();
    for (const auto &[position, normal, onSlopeM] : surface.corners)
        mesh.addVertex(position + Vec3{0, 0, eavesM}, normal, paintOf(normal.z), onSlopeM);
    for (const std::uint32_t index : surface.indices)
        mesh.indices.push_back(first + index);
}

} // namespace

void meshRoof(const osm::Volume &volume, Mesh &mesh)
{
    using osm::RoofMaterial;
    const osm::Roof &roof = volume.roof;
    const Color color = Color::fromSrgb(roof.color);
    const bool keepsHue = roof.isColorTagged || roof.material != RoofMaterial::Membrane
                          || roof.shape != osm::RoofShape::Flat;
    addRoofSurface(roof.surface, volume.eavesM(), mesh, [&](double upness) {
        // Tiles need a slope, so the top of a deep mansard is sheet metal.
        constexpr Color zinc{0.23F, 0.22F, 0.21F};
        if (roof.shape == osm::RoofShape::Mansard && upness > 0.97 && !roof.isColorTagged)
            return roofPaint(osm::mix(zinc, color, 0.07), {upness, volume.heightM, true},
                             RoofMaterial::Metal);
        return roofPaint(color, {upness, volume.heightM, keepsHue}, roof.material);
    });

    if (roof.parapet.indices.empty())
        return;
    const Color coping = osm::mix(Color::fromSrgb(volume.wallColor), color, 0.35);
    addRoofSurface(roof.parapet, volume.eavesM(), mesh, [&](double upness) {
        return roofPaint(coping, {upness, volume.heightM, true}, RoofMaterial::Membrane);
    });
}

} // namespace scene
