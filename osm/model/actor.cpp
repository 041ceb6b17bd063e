#include "osm/model/actor.h"

namespace osm {

namespace {

using namespace parts;
using enum Finish;

/// On both sides, with the tire's outside `halfTrackM` from the middle.
Figure axle(double aheadM, double radiusM, double halfTrackM, bool steers)
{
    const Vec3 hub{halfTrackM - 0.1, aheadM, radiusM};
    const auto out = [&](double byM) { return Vec3{halfTrackM + byM, aheadM, radiusM}; };
    const auto turning = [&](const Part &part) { return part.rolling(hub, steers).paired(); };
    const Vec3 spoke{0, 0, 0.6 * radiusM};
    return {
        turning(rod(out(-0.22), out(0), radiusM, black, 12)),
        turning(plate(out(0.004), {1, 0, 0}, 0.62 * radiusM, steel)),
        turning(rod(out(0) - spoke, out(0) + spoke, 0.04, iron, 3)).fine(),
        plate(out(-0.028) + Vec3{0, 0, 0.03}, {1, 0, 0}, 1.17 * radiusM, black).paired().fine()};
}

Figure lights(double frontM, double backM, double halfM, double frontUpM, double backUpM)
{
    return {box({halfM, frontM, frontUpM}, {0.36, 0.1, 0.13}, 0xe8ecef).of(Headlight).paired(),
            box({halfM, backM, backUpM}, {0.38, 0.1, 0.13}, 0x9a1414).of(Taillight).paired(),
            box({0, backM - 0.02, 0.52}, {0.5, 0.08, 0.11}, 0xe6e4da).fine()};
}

// clang-format off
Figure car()
{
    return Figure{
        hull({{0.87, -2.05, 0.22}, {0.87, 2, 0.22}, {0.84, 2.15, 0.44}, {0.8, 2.1, 0.7},
              {0.87, 1, 0.92}, {0.87, -1.95, 0.98}, {0.84, -2.13, 0.88}, {0.86, -2.15, 0.44}}, white).of(Lacquer),
        hull({{0.82, -1.92, 0.95}, {0.82, 1.02, 0.89}, {0.66, 0.25, 1.42}, {0.66, -1.35, 1.44}}, pane).of(Glass),
        hull({{0.68, -1.44, 1.41}, {0.68, 0.31, 1.39}, {0.6, 0.12, 1.48}, {0.6, -1.3, 1.5}}, white).of(Lacquer),
        rod({0.81, 0.98, 0.9}, {0.65, 0.26, 1.41}, 0.045, white).of(Lacquer).paired().fine(),
        rod({0.82, -0.4, 0.92}, {0.66, -0.45, 1.42}, 0.05, white).of(Lacquer).paired().fine(),
        rod({0.76, -1.84, 0.95}, {0.61, -1.36, 1.42}, 0.09, white).of(Lacquer).paired().fine(),
        box({0.95, 0.72, 0.93}, {0.17, 0.08, 0.11}, black).paired().fine(),
        box({0, 2.11, 0.3}, {1.15, 0.1, 0.24}, black).fine(),
        box({0, -2.08, 0.2}, {1.66, 0.18, 0.2}, black).fine()}
        + lights(2.08, -2.11, 0.6, 0.58, 0.74) + axle(1.32, 0.33, 0.9, true) + axle(-1.3, 0.33, 0.9, false);
}

Figure van()
{
    return Figure{
        hull({{0.94, -2.55, 0.28}, {0.94, 2.45, 0.28}, {0.92, 2.58, 0.5}, {0.9, 2.52, 0.98}, {0.94, 1.85, 1.24},
              {0.86, 1.2, 2.05}, {0.86, 0.7, 2.18}, {0.86, -2.5, 2.18}, {0.94, -2.57, 1.24}}, white).of(Lacquer),
        hull({{0.95, 0.45, 1.3}, {0.95, 1.84, 1.3}, {0.89, 1.33, 1.93}, {0.89, 0.45, 1.93}}, pane).of(Glass),
        box({0.42, -2.53, 1.4}, {0.62, 0.08, 0.48}, pane).of(Glass).paired(),
        box({0, 2.53, 0.3}, {1.7, 0.16, 0.36}, black).fine(),
        box({0, -2.54, 0.26}, {1.8, 0.14, 0.22}, black).fine()}
        + lights(2.51, -2.55, 0.68, 0.78, 0.9) + axle(1.7, 0.36, 0.97, true) + axle(-1.5, 0.36, 0.97, false);
}

/// Of a bus, a tram or a train: a band of windows between a colored skirt and a pale roof.
Figure coach(double halfLengthM, double halfM, double floorM, double sillM, double headM, double noseM)
{
    const double endM = halfLengthM - noseM;
    Figure figure{
        hull({{halfM, 0.1 - halfLengthM, floorM}, {halfM, halfLengthM - 0.1, floorM},
              {halfM, halfLengthM, sillM}, {halfM, -halfLengthM, sillM}}, white).of(Lacquer),
        hull({{halfM - 0.03, 0.03 - halfLengthM, sillM}, {halfM - 0.03, halfLengthM - 0.03, sillM},
              {halfM - 0.08, endM - 0.03, headM}, {halfM - 0.08, 0.03 - endM, headM}}, pane).of(Window),
        hull({{halfM - 0.04, -endM, headM}, {halfM - 0.04, endM, headM},
              {halfM - 0.25, endM - 0.3, headM + 0.5}, {halfM - 0.25, 0.3 - endM, headM + 0.5}}, 0xe4e2dc),
        box({0, 0, headM + 0.5}, {1.4, 0.7 * halfLengthM, 0.2}, steel)};
    const int bays = int(endM / 0.8);
    for (int i = 0; i <= bays; ++i)
        figure.push_back(box({0, mix(0.12 - endM, endM - 0.12, double(i) / bays), sillM},
                             {2 * halfM - 0.02, 0.16, headM - sillM}, black).fine());
    for (const double share : {-0.35, 0.6})
        figure.push_back(box({0, share * halfLengthM, floorM + 0.1}, {2 * halfM + 0.03, 1.2, sillM - floorM}, pane).of(Glass));
    return figure + lights(halfLengthM - 0.05, 0.05 - halfLengthM, halfM - 0.35, floorM + 0.45, floorM + 0.55);
}

Figure bogies(double aheadM, double heightM)
{
    return {box({0, aheadM, 0.03}, {1.9, 2.4, heightM}, black), box({0, -aheadM, 0.03}, {1.9, 2.4, heightM}, black)};
}

Figure head(const Vec3 &center, const Part &cover)
{
    return {ball(center, {0.095, 0.105, 0.125}, white).of(Skin), cover};
}

Figure walker()
{
    constexpr Motion stride = Motion::Stride;
    return Figure{
        cone({0.095, 0, 0.95}, {0.095, 0.03, 0.5}, 0.095, 0.07, white, 5).of(Cloth).swinging(stride, {}, {0.2, 0.04}).paired(),
        cone({0.095, 0.03, 0.5}, {0.095, -0.03, 0.05}, 0.07, 0.05, white, 5).of(Cloth).swinging(stride, {0.2, 0.04}, {0.34, 0.11}).paired(),
        box({0.095, 0.03, 0}, {0.1, 0.26, 0.08}, black).swinging(stride, {0.34, 0.11}, {}).paired().fine(),
        hull({{0.19, -0.12, 0.86}, {0.19, 0.12, 0.86}, {0.2, 0.13, 1.32}, {0.19, 0.05, 1.48},
              {0.19, -0.08, 1.48}, {0.2, -0.13, 1.32}}, white).of(Tinted),
        cone({0.22, -0.01, 1.44}, {0.26, 0.03, 0.92}, 0.06, 0.045, white, 4).of(Tinted).swinging(stride, {}, {-0.2, 0}).paired(),
        ball({0.26, 0.04, 0.87}, {0.04, 0.045, 0.06}, white, 4).of(Skin).swinging(stride, {-0.21, 0}, {}).paired().fine()}
        + head({0, 0.01, 1.61}, ball({0, -0.02, 1.65}, {0.103, 0.108, 0.105}, 0x3b2a1e).fine());
}

Figure spokedWheel(double aheadM, bool steers)
{
    constexpr int steps = 10;
    const Vec3 hub{0, aheadM, 0.34};
    const auto rim = [&](int step) {
        const Vec2 out = directionOf(360.0 * step / steps) * 0.325;
        return hub + Vec3{0, out.x, out.y};
    };
    Figure wheel;
    for (int step = 0; step < steps; ++step)
        wheel.push_back(rod(rim(step), rim(step + 1), 0.032, black, 3).rolling(hub, steers));
    for (const int step : {0, 2})
        wheel.push_back(rod(rim(step), rim(step + steps / 2), 0.01, steel, 3).rolling(hub, steers).fine());
    return wheel;
}

Figure cyclist()
{
    constexpr Motion pedal = Motion::Pedal;
    const Vec3 crank{0, -0.08, 0.3};
    const Vec3 saddle{0, -0.27, 0.92};
    const Vec3 stem{0, 0.36, 0.95};
    return Figure{
        rod(crank, saddle, 0.025, steel, 3), rod(crank, stem, 0.028, steel, 3), rod(saddle, stem, 0.022, steel, 3).fine(),
        rod({0, -0.53, 0.34}, saddle, 0.018, steel, 3).fine(), rod({0, -0.53, 0.34}, crank, 0.018, steel, 3).fine(),
        rod({0, 0.53, 0.34}, stem, 0.022, steel, 3), rod({-0.27, 0.38, 1.02}, {0.27, 0.38, 1.02}, 0.02, black, 3).fine(),
        box({0, 0.45, 0.9}, {0.07, 0.07, 0.06}, white).of(Headlight), box({0, -0.42, 0.82}, {0.08, 0.04, 0.07}, 0x9a1414).of(Taillight),
        cone({0.1, -0.28, 0.99}, {0.14, 0.08, 0.76}, 0.1, 0.07, white, 5).of(Cloth).swinging(pedal, {}, {0.03, 0.14}).paired(),
        cone({0.14, 0.08, 0.76}, {0.13, -0.1, 0.33}, 0.065, 0.045, white, 5).of(Cloth).swinging(pedal, {0.03, 0.14}, {0.16, 0.16}).paired(),
        box({0.13, -0.06, 0.28}, {0.1, 0.24, 0.07}, black).swinging(pedal, {0.16, 0.16}, {}).paired().fine(),
        hull({{0.18, -0.41, 0.98}, {0.18, -0.17, 0.97}, {0.21, 0.12, 1.36}, {0.19, 0.04, 1.5}, {0.21, -0.15, 1.44}}, white).of(Tinted),
        cone({0.22, 0, 1.42}, {0.24, 0.38, 1.04}, 0.06, 0.04, white, 4).of(Tinted).paired()}
        + head({0, 0.12, 1.6}, ball({0, 0.1, 1.66}, {0.115, 0.145, 0.09}, 0xe9e9e4))
        + spokedWheel(0.53, true) + spokedWheel(-0.53, false);
}
// clang-format on

} // namespace

const std::vector<ActorType> &actorTypes()
{
    static const std::vector<QRgb> clothes{0xb8423a, 0x2f5d8f, 0xd9b44a, 0x3d6b4f, 0xe2ddd2,
                                           0x2c3038, 0x8a5a7c, 0xc9763b, 0x7fa3bd, 0x76695a};
    static const std::vector<ActorType> types{
        {"car",
         4.3,
         1.8,
         1,
         190,
         {0xe9e9e6, 0xdedfdc, 0xaeb3b8, 0x8b9096, 0x555a60, 0x25272b, 0x202329, 0x9c2622, 0x27405f,
          0x4d6657, 0xb9ab8e, 0x6f2530, 0x7b98ad},
         car()},
        {"van", 5.2, 1.9, 1, 190, {0xecece8, 0xe4e4e0, 0xb4b8bc, 0xdcb42e, 0x35506e}, van()},
        {"bus",
         10.6,
         2.4,
         1,
         260,
         {0xb92a26, 0xe0b527, 0x2f7f6a},
         coach(5.3, 1.2, 0.3, 1.3, 2.5, 0.15) + axle(3.3, 0.48, 1.23, true)
             + axle(-2.9, 0.48, 1.23, false)},
        {"tram",
         8.6,
         2.2,
         3,
         260,
         {0xe6bb22},
         coach(4.25, 1.1, 0.25, 1.2, 2.6, 0.3) + bogies(2.4, 0.3)
             + Figure{rod({0, 0.6, 3.3}, {0, -0.7, 4.3}, 0.025, iron, 3).fine(),
                      rod({0, -0.7, 4.3}, {0, 0.2, 5.3}, 0.025, iron, 3).fine()}},
        {"train",
         17,
         2.7,
         4,
         400,
         {0xb2302b, 0x2e5286, 0xc9c9c4},
         coach(8.35, 1.35, 0.7, 2, 3.1, 0.4) + bogies(5.6, 0.75)},
        {"cyclist", 1.8, 0.6, 1, 110, clothes, cyclist()},
        {"walker", 0.6, 0.5, 1, 90, clothes, walker()},
    };
    return types;
}

} // namespace osm
