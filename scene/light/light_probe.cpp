#include "scene/light/light_probe.h"

#include <QFloat16>

namespace scene {
namespace {

constexpr std::uint32_t probeLevels = 6;
constexpr std::uint32_t probeSidePx = 1 << (probeLevels - 1);

/// In the order and orientation of a cube map's faces; s and t run from -1 to 1.
Vec3 cubeDirection(int face, float s, float t)
{
    const std::array<std::array<float, 3>, 6> directions{
        {{1, -t, -s}, {-1, -t, s}, {s, 1, t}, {s, -1, -t}, {s, -t, 1}, {-s, -t, -1}}};
    return normalized(fromRenderAxes(directions[face]));
}

/// Sharp sky at blur 0, and the light on a matte face at blur 1. See ambientLight() in light.glsl.
Color probeColor(const Daylight &light, const Vec3 &direction, double blur)
{
    const double sunSide = std::max(0.0, dot(direction, light.sunDirection));
    const Color matte = osm::mix(light.groundLight, light.skyLight, direction.z / 2 + 0.5)
                        + light.glow * (0.15 * sunSide);
    const Color sky = osm::mix(light.horizon, light.zenith, std::sqrt(std::max(0.0, direction.z)));
    const Color sharp = osm::mix(light.groundLight, sky, osm::smoothstep(-0.1, 0.1, direction.z));
    return osm::mix(sharp, matte, blur);
}

template <typename Value>
void appendRaw(QByteArray &bytes, std::initializer_list<Value> values)
{
    bytes.append(reinterpret_cast<const char *>(values.begin()), values.size() * sizeof(Value));
}

} // namespace

QByteArray lightProbeKtx(const Daylight &daylight)
{
    constexpr std::uint32_t byteOrderMark = 0x04030201;
    constexpr std::uint32_t glHalfFloat = 0x140b;
    constexpr std::uint32_t glRgba = 0x1908;
    constexpr std::uint32_t glRgba16f = 0x881a;
    const QByteArray bakerVersion = QByteArray("QT_IBL_BAKER_VERSION") + '\0' + '1' + '\0';
    const std::uint32_t keyBytes = bakerVersion.size();
    const std::uint32_t paddedKeyBytes = (keyBytes + 3) / 4 * 4;

    QByteArray ktx("\xabKTX 11\xbb\r\n\x1a\n");
    appendRaw<std::uint32_t>(ktx,
                             {byteOrderMark, glHalfFloat, 2, glRgba, glRgba16f, glRgba, probeSidePx,
                              probeSidePx, 0, 0, 6, probeLevels, 4 + paddedKeyBytes, keyBytes});
    ktx += bakerVersion.leftJustified(paddedKeyBytes, '\0');
    for (std::uint32_t level = 0; level < probeLevels; ++level) {
        const std::uint32_t sidePx = probeSidePx >> level;
        const auto centered = [&](std::uint32_t pixel) { return (2 * pixel + 1.0F) / sidePx - 1; };
        appendRaw<std::uint32_t>(ktx, {std::uint32_t(sidePx * sidePx * 4 * sizeof(qfloat16))});
        for (int face = 0; face < 6; ++face) {
            for (std::uint32_t pixel = 0; pixel < sidePx * sidePx; ++pixel) {
                const Vec3 direction =
                    cubeDirection(face, centered(pixel % sidePx), centered(pixel / sidePx));
                const Color color = probeColor(daylight, direction, level / (probeLevels - 1.0));
                appendRaw(ktx, {qfloat16(color.red), qfloat16(color.green), qfloat16(color.blue),
                                qfloat16(1)});
            }
        }
    }
    return ktx;
}

} // namespace scene
