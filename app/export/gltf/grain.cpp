#include "app/export/gltf/grain.h"

#include "osm/base/random.h"
#include <QColorSpace>

namespace app {
namespace {

constexpr int grainBlocks = 8; ///< along each side of the picture

} // namespace

const Grain &Grain::of(osm::WallMaterial material)
{
    static constexpr auto grains = std::to_array<Grain>({
        {"Plaster", {0.4, 0.4}, {0, 0}, 0, 0.025},
        {"Brick", {0.25, 0.078}, {0.06, 0.18}, 0.4, 0.4, true},
        {"Stone", {0.95, 0.42}, {0.025, 0.05}, -0.4, 0.17, true},
        {"Boards", {0.19, 4}, {0.14, 0}, -0.36, 0.06},
        {"Concrete", {6, 3}, {0.01, 0.02}, -0.4, 0.12},
        {"Sheet metal", {0.19, 4}, {0.14, 0}, -0.36, 0, false, 0.55},
        {"Curtain wall", {1, 1}, {0.08, 0.2}, 0.6, 0.25, false, 0.2},
    });
    return grains[std::size_t(material)];
}

const Grain &Grain::of(osm::RoofMaterial material)
{
    static constexpr auto grains = std::to_array<Grain>({
        {"Roofing felt", {9, 1.4}, {0.008, 0.06}, -0.25, 0.1, true},
        {"Roof tiles", {0.3, 0.38}, {0.12, 0.2}, -0.32, 0.22, true, 0.8},
        {"Slates", {0.3, 0.38}, {0.08, 0.2}, -0.32, 0.22, true, 0.6},
        {"Metal roof", {0.7, 4}, {0.1, 0}, -0.3, 0.03, false, 0.5},
        {"Glass roof", {1.5, 2.5}, {0.07, 0.04}, 0.6, 0.1, false, 0.3},
        {"Green roof", {0.3, 0.3}, {0, 0}, 0, 0.3, true, 1},
    });
    return grains[std::size_t(material)];
}

osm::Vec2 Grain::sizeM() const
{
    return blockM * grainBlocks;
}

double Grain::dimming() const
{
    return 1 / (1 + std::max(jointShade, 0.0) + variety / 2);
}

QImage Grain::image() const
{
    constexpr int blockPx = 64;
    QImage image(grainBlocks * blockPx, grainBlocks * blockPx, QImage::Format_RGBX32FPx4);
    image.setColorSpace(QColorSpace::SRgbLinear);
    const auto inJoint = [](double at, double share) {
        return std::clamp(blockPx * (share - std::fmod(at, 1)) + 0.5, 0.0, 1.0);
    };
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const int row = y / blockPx;
            const osm::Vec2 at{(x + 0.5) / blockPx + (isStaggered ? 0.5 * (row % 2) : 0),
                               (y + 0.5) / blockPx};
            const double chance =
                osm::Random(std::uint64_t(row) * grainBlocks + int(at.x) % grainBlocks)
                    .between(-0.5, 0.5);
            const double joints = std::max(inJoint(at.x, joint.x), inJoint(at.y, joint.y));
            const auto shade =
                float(dimming() * (1 + osm::mix(variety * chance, jointShade, joints)));
            image.setPixelColor(x, y, QColor::fromRgbF(shade, shade, shade));
        }
    }
    image.convertToColorSpace(QColorSpace::SRgb);
    image.setColorSpace({}); // glTF allows no profile
    return image.convertToFormat(QImage::Format_RGB888);
}

} // namespace app
