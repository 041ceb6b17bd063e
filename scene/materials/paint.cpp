#include "scene/materials/paint.h"

namespace scene {

Paint wallPaint(Color color, const Facade &facade)
{
    // 24 bits, which a float holds exactly.
    const int code = int(facade.use) | int(facade.material) << 3 | int(facade.hasWindows) << 6
                     | int(facade.hasDoor) << 7 | int(facade.hasShops) << 8
                     | std::clamp(facade.storeys, 1, 127) << 9 | facade.variation << 16;
    return {color, float(code), {float(facade.lengthM), float(facade.eavesM)}};
}

Paint roofPaint(Color color, const AccentedSurface &surface, osm::RoofMaterial material)
{
    return {color, float(material), {0, accented(color, surface, 1).packed()}};
}

Color roofColorOf(const Paint &paint, double accent)
{
    return osm::mix(paint.color, Color::unpacked(paint.detail[1]), accent);
}

Paint groundPaint(Color color, GroundPattern pattern, int layer)
{
    return {color, float(pattern), {float(layer), 0}};
}

Paint structurePaint(Color color, StructurePattern pattern)
{
    return {color, float(pattern), {}};
}

} // namespace scene
