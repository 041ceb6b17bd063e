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

CellTexture::CellTexture()
{
    constexpr int cells = 32;
    QByteArray texels;
    for (int y = 0; y < noiseSidePx; ++y) {
        for (int x = 0; x < noiseSidePx; ++x) {
            const Vec2 point = Vec2{x + 0.5, y + 0.5} * (double(cells) / noiseSidePx);
            Vec2 nearest{9, 9};
            double secondNearest = 9;
            double shade = 0;
            for (int around = 0; around < 9; ++around) {
                const int column = int(point.x) + around % 3 - 1;
                const int row = int(point.y) + around / 3 - 1;
                osm::Random random(std::uint64_t((row + cells) % cells) * cells
                                   + (column + cells) % cells);
                const Vec2 off =
                    point - Vec2{column + random.between(0.1, 0.9), row + random.between(0.1, 0.9)};
                secondNearest = std::min(secondNearest, std::max(length(off), length(nearest)));
                if (length(off) < length(nearest)) {
                    nearest = off;
                    shade = random.between(0, 1);
                }
            }
            for (const double value : {std::sqrt(secondNearest - length(nearest)),
                                       0.5 + 0.7 * nearest.x, 0.5 + 0.7 * nearest.y, shade})
                texels.append(char(std::clamp(int(255 * value), 0, 255)));
        }
    }
    setFormat(RGBA8);
    setSize({noiseSidePx, noiseSidePx});
    setTextureData(texels);
}

FacadeTexture::FacadeTexture()
{
    const std::vector<float> table = facadeTable();
    setFormat(RGBA32F);
    setSize({facadeTexels, int(table.size()) / (4 * facadeTexels)});
    setTextureData(
        {reinterpret_cast<const char *>(table.data()), qsizetype(table.size() * sizeof(float))});
}

PrecipitationGeometry::PrecipitationGeometry()
{
    constexpr int count = 7000;
    osm::Random random(count);
    Mesh mesh;
    for (std::uint32_t first = 0; first < 4 * count; first += 4) {
        const Vec3 place{random.between(0, 1), random.between(0, 1), random.between(0, 1)};
        for (const Vec2 corner : {Vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
            mesh.addVertex(place, {0, 0, 1}, {}, corner);
        mesh.addTriangle(first, first + 1, first + 2);
        mesh.addTriangle(first, first + 2, first + 3);
    }
    setMesh(PackedMesh(mesh));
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
