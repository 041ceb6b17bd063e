#include "app/tileserver/server/canopy.h"

#include "osm/base/palette.h"
#include "osm/base/random.h"

#include <QImage>

namespace app {
namespace {

constexpr double crownSpacingM = 9;
constexpr double gapBrightness = 0.36;
constexpr double meanBrightness = 0.66;

/// One crown stands somewhere near each whole point; `point` is in units of their spacing.
double canopyBrightness(osm::Vec2 point)
{
    double brightness = gapBrightness;
    for (int corner = 0; corner < 4; ++corner) {
        const std::int64_t x = std::int64_t(std::floor(point.x)) + corner % 2;
        const std::int64_t y = std::int64_t(std::floor(point.y)) + corner / 2;
        osm::Random random(x * 0x1'0000'0001 + y);
        const osm::Vec2 crown{x + random.between(-0.3, 0.3), y + random.between(-0.3, 0.3)};
        const double height = 1 - dot(point - crown, point - crown) / (0.7 * 0.7);
        brightness =
            std::max(brightness, osm::mix(gapBrightness, random.between(0.65, 1.1), height));
    }
    return brightness;
}

} // namespace

void paintCanopy(QImage &image, osm::Vec2 originPx, double pxPerM)
{
    const QRgb wood = osm::paletteColor("wood");
    const double spacingPx = crownSpacingM * pxPerM;
    const double contrast = std::min(std::sqrt(spacingPx / 3), 1.0); // tiny crowns blur together
    for (int y = 0; y < image.height(); ++y) {
        uchar *pixel = image.scanLine(y);
        for (int x = 0; x < image.width(); ++x, pixel += 4) {
            if (qRgb(pixel[0], pixel[1], pixel[2]) != wood)
                continue;
            const osm::Vec2 point = (originPx + osm::Vec2{x + 0.5, y + 0.5}) / spacingPx;
            const double brightness = osm::mix(meanBrightness, canopyBrightness(point), contrast);
            for (int channel = 0; channel < 3; ++channel)
                pixel[channel] = uchar(std::min(pixel[channel] * brightness, 255.0));
        }
    }
}

} // namespace app
