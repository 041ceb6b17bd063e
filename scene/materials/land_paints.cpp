#include "scene/materials/land_paints.h"

#include "osm/base/palette.h"

#include <map>

namespace scene {

static_assert(int(osm::Layer::Rail) == topGroundLayer);

Color landColor(const char *name)
{
    return Color::fromSrgb(osm::paletteColor(name));
}

Paint coverPaint(osm::Cover cover, osm::Layer layer)
{
    using osm::Cover;
    using enum GroundPattern;
    static const auto looks = [] {
        const std::map<Cover, GroundPattern> patterns{
            {Cover::Farmland, Grass}, {Cover::Grass, Grass},    {Cover::Wetland, Grass},
            {Cover::Scrub, Grass},    {Cover::Wood, Grass},     {Cover::Pitch, Grass},
            {Cover::Rock, Gravel},    {Cover::Ballast, Gravel}, {Cover::Gravel, Gravel},
            {Cover::Paving, Slabs},   {Cover::Setts, Setts},    {Cover::Asphalt, Asphalt},
            {Cover::Lane, Asphalt}};
        std::array<std::pair<Color, GroundPattern>, std::size_t(Cover::Marking) + 1> all;
        for (std::size_t i = 0; i < all.size(); ++i) {
            const auto pattern = patterns.find(Cover(i));
            all[i] = {landColor(colorName(Cover(i))),
                      pattern == patterns.end() ? Plain : pattern->second};
        }
        return all;
    }();
    const auto &[color, pattern] = looks[std::size_t(cover)];
    return groundPaint(color, pattern, int(layer));
}

} // namespace scene
