#include "scene/materials/guesses.h"

namespace scene {
namespace {

std::pair<QRgb, QRgb> wallAndRoofColors(Guesses guesses, const osm::Bases &bases)
{
    const QRgb wall = colorOf(wallBasis(guesses, bases));
    return {wall, guesses == Guesses::Color ? colorOf(bases[osm::Attribute::RoofColor]) : wall};
}

} // namespace

osm::Basis wallBasis(Guesses guesses, const osm::Bases &bases)
{
    using enum osm::Attribute;
    return bases[guesses == Guesses::Height ? Height
                 : guesses == Guesses::Roof ? RoofShape
                                            : WallColor];
}

QRgb colorOf(osm::Basis basis)
{
    return std::array<QRgb, 3>{0xfff26b1d, 0xff2f86e0, 0xff6fe06a}[std::size_t(basis)];
}

void showGuesses(Guesses guesses, osm::Cell &cell)
{
    for (osm::Building &building : cell.buildings) {
        for (osm::Volume &volume : building.volumes) {
            std::tie(volume.wallColor, volume.roof.color) =
                wallAndRoofColors(guesses, volume.bases);
            volume.wallMaterial = osm::WallMaterial::Plaster;
            volume.roof.material = osm::RoofMaterial::Membrane;
            volume.roof.isColorTagged = true;
            for (osm::Prism &prism : volume.prisms)
                prism.color = volume.wallColor;
        }
    }
}

void showGuesses(Guesses guesses, osm::Massing &massing)
{
    for (osm::Block &block : massing.blocks)
        std::tie(block.wallColor, block.roofColor) = wallAndRoofColors(guesses, block.bases);
}

} // namespace scene
