#include "scene/quick/assets.h"

#include "osm/base/palette.h"
#include "osm/base/random.h"
#include "scene/materials/paint.h"
#include "scene/meshers/guidance_meshes.h"
#include "scene/quick/culling.h"

namespace scene {
namespace {

constexpr int noiseSidePx = 256;

/// From -1 to 1, with `cells` features a side.
double valueNoise(int x, int y, int cells)
{
    const int cellPx = noiseSidePx / cells;
    const auto corner = [&](int right, int down) {
        const int index = (y / cellPx + down) % cells * cells + (x / cellPx + right) % cells;
        return osm::Random(index * 1009 + cells).between(-1, 1);
    };
    const double across = osm::smoothstep(0, cellPx, x % cellPx);
    return osm::mix(osm::mix(corner(0, 0), corner(1, 0), across),
                    osm::mix(corner(0, 1), corner(1, 1), across),
                    osm::smoothstep(0, cellPx, y % cellPx));
}

} // namespace

NoiseTexture::NoiseTexture()
{
    QByteArray texels;
    for (int y = 0; y < noiseSidePx; ++y) {
        for (int x = 0; x < noiseSidePx; ++x) {
            std::array<double, 7> octave{};
            for (int i = 0; i < 7; ++i)
                octave[i] = valueNoise(x + 37 * i, y + 59 * i, 4 << i);
            for (const double value : {0.5 * octave[0] + 0.3 * octave[1] + 0.17 * octave[2]
                                           + 0.09 * octave[3] + 0.04 * octave[4],
                                       0.6 * octave[2] + 0.3 * octave[3] + 0.1 * octave[5],
                                       0.65 * octave[4] + 0.35 * octave[5], octave[6]})
                texels.append(char(std::clamp(int(128 + 127 * value), 0, 255)));
        }
    }
    setFormat(RGBA8);
    setSize({noiseSidePx, noiseSidePx});
    setTextureData(texels);
}

SkyGeometry::SkyGeometry()
{
    setMesh(PackedMesh(skyMesh()));
}

ArrowGeometry::ArrowGeometry()
{
    setMesh(PackedMesh(arrowMesh()));
}

QColor SceneConstants::ground()
{
    return osm::paletteColor("ground");
}

QColor SceneConstants::water()
{
    return osm::paletteColor("water");
}

double SceneConstants::cascadeReachM()
{
    return Culling::cascadeReachM;
}

double SceneConstants::tilesFromShare()
{
    return scene::tilesFromShare;
}

int SceneConstants::groundLayers()
{
    return topGroundLayer + 1;
}

} // namespace scene
