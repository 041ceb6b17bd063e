#include "scene/materials/paint.h"

namespace scene {

bool Facade::hasBalconiesIn(int bay) const
{
    const int every = style().balconyEvery;
    return hasBalconies && every > 0 && std::min(bay, bays - 1 - bay) % every == int(every > 1);
}

Paint wallPaint(Color color, const Facade &facade)
{
    // Three words of 24 bits, which a float holds exactly.
    const auto centimeters = [](double meters) {
        return std::clamp(int(std::lround(100 * meters)), 1, 4095);
    };
    const int kind = (int(facade.family) * osm::FacadeVariant::count + facade.variant)
                     | int(facade.material) << 9 | int(facade.hasWindows) << 12
                     | int(facade.hasShops) << 13 | int(facade.hasBalconies) << 14
                     | int(facade.hasGableWindow) << 15 | facade.storeys << 16;
    return {color,
            float(kind),
            {float(facade.doors | facade.bays << 16),
             float(centimeters(facade.bayM) | centimeters(facade.storeyM) << 12)}};
}

osm::WallMaterial wallMaterialOf(const Paint &paint)
{
    return osm::WallMaterial(int(paint.code) >> 9 & 7);
}

Vec2 metersOnWall(const Vertex &vertex)
{
    const int sizes = int(vertex.paint.detail[1]);
    return {vertex.uv[0] * 0.01 * (sizes & 4095), vertex.uv[1] * 0.01 * (sizes >> 12)};
}

std::vector<float> facadeTable()
{
    using enum osm::FacadeFamily;
    std::vector<float> table;
    const auto add = [&](auto... values) { table.insert(table.end(), {float(values)...}); };
    for (std::size_t row = 0; row < osm::facadeStyles().size(); ++row) {
        const auto family = osm::FacadeFamily(row);
        for (int index = 0; index < osm::FacadeVariant::count; ++index) {
            const osm::FacadeVariant &style = variantOf(family, index);
            add(style.windowM, style.sill, style.head, style.tallestWindowM());
            add(style.corniceM, style.surroundM, style.balconyEvery, style.hasShutters);
            add(Color::fromSrgb(style.paintColor).packed(), style.hasDarkFrames, int(style.arch),
                int(style.isRusticated) + 2 * int(family >= Church));
            // The last says what is inside, and what stone it has.
            add(style.recessM, style.panesAcross, style.panesHigh,
                family == Church || family == Tower  ? 1
                : family == Alpine || family == Farm ? 2
                                                     : 0);
        }
    }
    return table;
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
