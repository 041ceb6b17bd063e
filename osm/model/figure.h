#pragma once

#include "osm/geometry/vec.h"

#include <QRgb>

#include <array>
#include <vector>

namespace osm {

/// What a part is made of. Those that are tinted multiply their color with that of each copy.
enum class Finish {
    Matte,
    Tinted,
    Lacquer, ///< tinted and glossy
    Board,   ///< tinted, and lit at night
    Stripes, ///< tinted and white
    Glow,    ///< tinted, and always lit
    Leaves,  ///< tinted
    Glass,
    Window, ///< lit at night
    Lantern,
    Headlight,
    Taillight,
    Skin, ///< these two vary from copy to copy
    Cloth,
};

/// How a part follows the distance that its figure has traveled.
enum class Motion { Still, Roll, Steer, Stride, Pedal };

/// One simple solid, in meters: x to the right, y ahead and z up.
struct Part {
    enum class Shape { Hull, Rod, Ball };

    Shape shape = Shape::Hull;
    /// A hull's side view, counterclockwise from the right, each with its half width as x; a rod's
    /// two ends; a ball's center.
    std::vector<Vec3> points;
    /// A hull's middle as x; a rod's radii at its ends as x and y; a ball's radii.
    Vec3 size;
    QRgb color = 0;
    int sides = 6;
    Finish finish = Finish::Matte;
    Motion motion = Motion::Still;
    Vec3 hub; ///< what it rolls about
    std::array<Vec2, 2>
        swingsM{};         ///< how far each end goes ahead and up, in a stride or on a pedal
    bool isFine = false;   ///< drawn only from nearby
    bool isPaired = false; ///< its mirror image is drawn too

    Part of(Finish material) const;
    Part fine() const;
    Part paired() const;
    Part rolling(const Vec3 &axle, bool steers) const;
    Part swinging(Motion how, Vec2 fromM, Vec2 toM) const;
};

/// A model that is drawn many times. It stands on its origin.
using Figure = std::vector<Part>;

Figure operator+(Figure figure, const Figure &more);

/// From its lowest corner to its highest.
std::pair<Vec3, Vec3> extentOf(const Figure &figure);

namespace parts {

constexpr QRgb white = 0xffffff;
constexpr QRgb black = 0x1c1d1f;
constexpr QRgb iron = 0x3f4548;
constexpr QRgb steel = 0xa4a9ad;
constexpr QRgb pane = 0x27323b;

Part hull(std::vector<Vec3> side, QRgb color, double middleM = 0);
/// `base` is the middle of its underside.
Part box(const Vec3 &base, const Vec3 &size, QRgb color);
Part rod(const Vec3 &from, const Vec3 &to, double radiusM, QRgb color, int sides = 4);
Part cone(const Vec3 &from, const Vec3 &to, double fromM, double toM, QRgb color, int sides = 8);
/// It reaches into the ground, which may slope.
Part post(Vec2 foot, double heightM, double radiusM, QRgb color, int sides = 5);
/// Flat, and seen from one side.
Part plate(const Vec3 &center, const Vec3 &facing, double radiusM, QRgb color, int sides = 10);
Part ball(const Vec3 &center, const Vec3 &radii, QRgb color, int sides = 7);

} // namespace parts

} // namespace osm
