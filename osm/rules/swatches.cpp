#include "osm/rules/swatches.h"

#include "osm/base/random.h"

#include <map>

namespace osm::buildings {
namespace {

using Swatches = std::vector<QRgb>; // a color that is listed twice is twice as common

const Swatches &wallSwatches(WallMaterial material, Climate climate)
{
    using enum WallMaterial;
    static const Swatches warmPlaster{0xeee8da, 0xeee8da, 0xe9e2d2, 0xe8d8b4, 0xe2c488,
                                      0xdcb49a, 0xd9cfbc, 0xc9917a, 0xb4c3c9, 0xe6d2b8};
    static const Swatches paintedTimber{0x8f3a2d, 0x8f3a2d, 0x9a4132, 0x873629, 0xdfbc6c,
                                        0xe6cf94, 0xece7da, 0xece7da, 0xaeb9b8, 0xd9d3c0};
    static const std::map<WallMaterial, Swatches> swatches{
        {Plaster,
         {0xe6dcc6, 0xe9e2d3, 0xe2d0a8, 0xdbc08e, 0xd6c5ad, 0xdab8a0, 0xcdc8bc, 0xc4c7b2,
          0xe4d6bb}},
        {Brick, {0x96604a, 0x875442, 0xa27055, 0xb3966c, 0x7e5a4a}},
        {Stone, {0xc4b89f, 0xb5ab97, 0xccc0a5, 0xa69e8e}},
        {Wood, {0x96785a, 0x85694f, 0xa98d6b}},
        {Concrete, {0xc9c5bb, 0xbdbab2, 0xd4cfc3}},
        {Metal, {0xb4b8b8, 0xc5c6c0, 0x9fa8ac, 0xc9c2b0}},
        {Glass, {0x6f93a8, 0x6a9099, 0x7f9cb0}},
    };
    if (material == Plaster && climate == Climate::Warm)
        return warmPlaster;
    return material == Wood && climate == Climate::Cold ? paintedTimber : swatches.at(material);
}

const Swatches &roofSwatches(RoofMaterial material, Climate climate)
{
    using enum RoofMaterial;
    static const Swatches warmTiles{0xa66448, 0xad6d4e, 0x9c5c44, 0xa87358,
                                    0x94604a, 0xb17c5c, 0x8a5e4c};
    static const std::map<RoofMaterial, Swatches> swatches{
        {Membrane, {0x8c8a86, 0x7c7e83, 0x948c84, 0x80858c, 0x93928e, 0x74767a}},
        {Tiles, {0x985842, 0x8e5240, 0xa1644a, 0x805044, 0x99644f}},
        {Slate, {0x55585e, 0x4a4c51, 0x63646a, 0x5a5350}},
        {Metal, {0x8a9094, 0x767c80, 0x9a9c98}},
        {Glass, {0x9db4bd}},
        {Plants, {0x76895a, 0x828d5e}},
    };
    return material == Tiles && climate == Climate::Warm ? warmTiles : swatches.at(material);
}

QRgb shadeOf(const Swatches &swatches, Random random)
{
    const QRgb color = random.pick(swatches);
    const double gain = random.between(0.95, 1.04);
    return qRgb(int(qRed(color) * gain), int(qGreen(color) * gain), int(qBlue(color) * gain));
}

} // namespace

QRgb wallSwatch(WallMaterial material, Climate climate, std::uint64_t seed)
{
    return shadeOf(wallSwatches(material, climate), Random(seed));
}

QRgb roofSwatch(RoofMaterial material, Climate climate, std::uint64_t seed)
{
    return shadeOf(roofSwatches(material, climate), Random(seed));
}

} // namespace osm::buildings
