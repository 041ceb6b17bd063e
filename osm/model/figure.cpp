#include "osm/model/figure.h"

namespace osm {

Part Part::of(Finish material) const
{
    Part part = *this;
    part.finish = material;
    return part;
}

Part Part::fine() const
{
    Part part = *this;
    part.isFine = true;
    return part;
}

Part Part::paired() const
{
    Part part = *this;
    part.isPaired = true;
    return part;
}

Part Part::rolling(const Vec3 &axle, bool steers) const
{
    Part part = *this;
    part.motion = steers ? Motion::Steer : Motion::Roll;
    part.hub = axle;
    return part;
}

Part Part::swinging(Motion how, Vec2 fromM, Vec2 toM) const
{
    Part part = *this;
    part.motion = how;
    part.swingsM = {fromM, toM};
    return part;
}

Figure operator+(Figure figure, const Figure &more)
{
    figure.insert(figure.end(), more.begin(), more.end());
    return figure;
}

std::pair<Vec3, Vec3> extentOf(const Figure &figure)
{
    Vec3 low{1e9, 1e9, 1e9};
    Vec3 high = -low;
    for (const Part &part : figure) {
        for (std::size_t i = 0; i < part.points.size(); ++i) {
            Vec3 point = part.points[i];
            Vec3 reach = part.size;
            if (part.shape == Part::Shape::Hull) {
                reach = {std::exchange(point.x, part.size.x), 0, 0};
            } else if (part.shape == Part::Shape::Rod) {
                const Vec3 axis = normalized(part.points[1] - part.points[0]);
                const auto across = [](double along) {
                    return std::sqrt(std::abs(1 - along * along));
                };
                reach = Vec3{across(axis.x), across(axis.y), across(axis.z)}
                        * (i == 0 ? part.size.x : part.size.y);
            }
            const Vec3 from = point - reach;
            const Vec3 to = point + reach;
            low = {std::min({low.x, from.x, part.isPaired ? -to.x : to.x}), std::min(low.y, from.y),
                   std::min(low.z, from.z)};
            high = {std::max(high.x, to.x), std::max(high.y, to.y), std::max(high.z, to.z)};
        }
    }
    return figure.empty() ? std::pair<Vec3, Vec3>() : std::pair(low, high);
}

namespace parts {

Part hull(std::vector<Vec3> side, QRgb color, double middleM)
{
    return {Part::Shape::Hull, std::move(side), {middleM, 0, 0}, color};
}

Part box(const Vec3 &base, const Vec3 &size, QRgb color)
{
    const auto corner = [&](double ahead, double up) {
        return Vec3{size.x / 2, base.y + ahead * size.y / 2, base.z + up * size.z};
    };
    return hull({corner(-1, 0), corner(1, 0), corner(1, 1), corner(-1, 1)}, color, base.x);
}

Part rod(const Vec3 &from, const Vec3 &to, double radiusM, QRgb color, int sides)
{
    return cone(from, to, radiusM, radiusM, color, sides);
}

Part cone(const Vec3 &from, const Vec3 &to, double fromM, double toM, QRgb color, int sides)
{
    return {Part::Shape::Rod, {from, to}, {fromM, toM, 0}, color, sides};
}

Part post(Vec2 foot, double heightM, double radiusM, QRgb color, int sides)
{
    return rod(atHeight(foot, -0.4), atHeight(foot, heightM), radiusM, color, sides);
}

Part plate(const Vec3 &center, const Vec3 &facing, double radiusM, QRgb color, int sides)
{
    return cone(center, center + facing * 0.004, radiusM, 0, color, sides);
}

Part ball(const Vec3 &center, const Vec3 &radii, QRgb color, int sides)
{
    return {Part::Shape::Ball, {center}, radii, color, sides};
}

} // namespace parts

} // namespace osm
