#include "scene/meshers/fittings.h"

namespace scene {
namespace {

osm::Part tinted(const osm::Part &part)
{
    return part.of(osm::Finish::Tinted);
}

osm::Part tintedBox(const osm::Vec3 &base, const osm::Vec3 &size)
{
    return tinted(osm::parts::box(base, size, osm::parts::white));
}

/// From afar it has every other bar.
osm::Figure railedBalcony(double depthM, double barM, int bars, QRgb rail, QRgb floor)
{
    using namespace osm::parts;
    constexpr double heightM = 0.95;
    const double frontM = depthM - 0.04;
    osm::Figure figure{
        box({0, depthM / 2, -0.12}, {1, depthM, 0.12}, floor),
        box({0, frontM, heightM}, {1, 0.03 + 2 * barM, 0.025 + 2 * barM}, rail),
        box({0.49, frontM / 2, heightM}, {0.02, frontM, 0.025 + 2 * barM}, rail).paired()};
    for (int i = 0; i <= bars; ++i) {
        const osm::Part bar =
            box({0.98 * (double(i) / bars - 0.5), frontM, 0}, {barM, 0.022, heightM}, rail);
        figure.push_back(i % 2 == 0 ? bar : bar.fine());
    }
    for (const double share : {0.25, 0.5, 0.75})
        figure.push_back(
            box({0.49, share * frontM, 0}, {0.01, 2 * barM, heightM}, rail).paired().fine());
    return figure;
}

} // namespace

const std::vector<FittingType> &fittingTypes()
{
    using namespace osm::parts;
    constexpr QRgb cement = 0x9d9a92;
    static const std::vector<FittingType> types{
        {"sill", 50, {tintedBox({0, 0.05, -0.08}, {1, 0.14, 0.08})}},
        {"hood",
         70,
         {tinted(
             hull({{0.45, 0, 0}, {0.5, 0.17, 0.09}, {0.5, 0.17, 0.14}, {0.5, 0, 0.17}}, white))}},
        {"pediment",
         70,
         {tinted(
             hull({{0.45, 0, 0}, {0.5, 0.18, 0.08}, {0.01, 0.18, 0.36}, {0.01, 0, 0.36}}, white))}},
        {"iron balcony", 120, railedBalcony(0.6, 0.011, 12, 0x25282a, 0xb5b0a4)},
        {"timber balcony", 135, railedBalcony(1, 0.026, 14, 0x5a3d24, 0x4d3520)},
        {"concrete balcony",
         300,
         {box({0, 0.62, -0.14}, {1, 1.28, 0.14}, 0xb9b6ae),
          tintedBox({0, 1.24, 0}, {1, 0.08, 0.92}),
          tintedBox({0.49, 0.6, 0}, {0.02, 1.2, 0.92}).paired()}},
        {"pilaster",
         200,
         {tintedBox({0, 0.05, 0}, {0.5, 0.16, 0.97}),
          tintedBox({0, 0.08, 0.97}, {0.66, 0.26, 0.03})}},
        {"column",
         400,
         {tintedBox({0, 0.15, 0}, {1.3, 1.3, 0.1}),
          tinted(cone({0, 0.2, 0.1}, {0, 0.2, 0.96}, 0.5, 0.42, white, 12)),
          tintedBox({0, 0.15, 0.96}, {1.15, 1.2, 0.04})}},
        {"buttress",
         400,
         {tinted(hull({{0.42, 0, 0}, {0.42, 1.1, 0}, {0.42, 1.1, 0.42}, {0.42, 0, 0.55}}, white)),
          tinted(
              hull({{0.38, 0, 0.4}, {0.38, 0.65, 0.4}, {0.38, 0.65, 0.88}, {0.38, 0, 1}}, white))}},
        {"downpipe", 60, {rod({0, 0.08, 0}, {0, 0.08, 1}, 0.05, 0x6d7173, 5)}},
        {"doorstep", 50, {box({0, 0.12, -0.6}, {1, 0.36, 0.78}, cement)}},
        {"dormer",
         380,
         {tinted(hull({{0.6, -1, -0.3}, {0.6, 0, -0.3}, {0.6, 0, 1.1}, {0.6, -1, 1.1}}, 0xb4b4b4)),
          tinted(hull({{0.76, -1, 1.08}, {0.76, 0.08, 1.08}, {0.01, 0.02, 1.45}, {0.01, -1, 1.45}},
                      white)),
          box({0, 0, 0.02}, {1.14, 0.02, 1.06}, 0xcfcbc0),
          box({0.24, 0.005, 0.17}, {0.42, 0.025, 0.8}, pane).of(osm::Finish::Glass).paired()}},
        {"stack",
         300,
         {tintedBox({0, -0.3, -1.2}, {1.5, 0.5, 2.1}),
          box({0, -0.3, 0.9}, {1.62, 0.62, 0.08}, cement),
          rod({0.4, -0.3, 0.98}, {0.4, -0.3, 1.35}, 0.11, 0x9c5a3c, 5).paired().fine()}},
        {"stair head",
         700,
         {tintedBox({}, {2.8, 4, 2.3}), box({0, 0, 2.3}, {3.05, 4.25, 0.14}, 0x7d7f80),
          box({0, 2, 0.05}, {0.9, 0.06, 1.95}, iron).fine()}},
        {"cooler",
         600,
         {box({0, 0, 0.15}, {1.5, 2.8, 1.1}, 0xa9adae), box({}, {1.2, 2.5, 0.15}, iron).fine(),
          plate({0, 0.68, 1.27}, {0, 0, 1}, 0.5, black, 8),
          plate({0, -0.68, 1.27}, {0, 0, 1}, 0.5, black, 8),
          box({0.3, -3, 0.1}, {0.5, 3.2, 0.45}, 0x969b9d)}},
        {"skylight",
         500,
         {box({}, {1.5, 2.6, 0.25}, 0xb4b4ae),
          hull({{0.66, -1.2, 0.25}, {0.66, 1.2, 0.25}, {0.02, 0.8, 0.65}, {0.02, -0.8, 0.65}},
               0x5d7482)
              .of(osm::Finish::Glass)}},
    };
    return types;
}

} // namespace scene
