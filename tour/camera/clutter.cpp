#include "tour/camera/clutter.h"

#include "osm/geometry/outline.h"

namespace tour {

Clutter::Clutter(const osm::Box &box, const Obstacles &obstacles) : m_box(box)
{
    constexpr double poleM = 0.3;
    const osm::PropKind *car = &osm::propKind("parked_car");
    for (const osm::CellId id : cellsTouching(box)) {
        const auto cell = obstacles.town().atlas->cell(id);
        for (const osm::Prop &prop : cell->props) {
            if (!box.contains(prop.foot.xy()))
                continue;
            if (prop.kind == car)
                add({.coaches = {{prop.foot, atHeight(osm::directionOf(prop.bearingDeg), 0)}}});
            else if (const auto [low, high] = extentOf(prop.kind->figure);
                     low.z < 0.5 && high.z > 1)
                m_posts.push_back({prop.foot.xy(), poleM, prop.foot.z + high.z * prop.scale.z});
        }
        for (const osm::Tree &tree : cell->trees) {
            if (box.contains(tree.foot.xy()))
                m_posts.push_back({tree.foot.xy(), poleM, tree.foot.z + tree.heightM});
        }
        for (const osm::Barrier &barrier : cell->barriers) {
            for (std::size_t i = 1;
                 i < barrier.line.size() && barrier.kind <= osm::Barrier::Kind::Wall; ++i)
                addRow(barrier.line[i - 1], barrier.line[i], 0.6,
                       cell->terrain.heightAt(barrier.line[i]) + barrier.heightM);
        }
    }
}

void Clutter::add(const osm::Actor &actor)
{
    const osm::ActorType &type = typeOf(actor.kind);
    const double heightM = extentOf(type.figure).second.z;
    for (const auto &[position, forward] : actor.coaches) {
        const Vec2 half = forward.xy() * (std::max(type.lengthM - type.widthM, 0.0) / 2);
        addRow(position.xy() - half, position.xy() + half, 0.55 * type.widthM,
               position.z + heightM);
    }
}

void Clutter::addRow(Vec2 from, Vec2 to, double radiusM, double topM)
{
    for (const Vec2 point : pointsAlong(from, to, 1.5 * radiusM)) {
        if (m_box.contains(point))
            m_posts.push_back({point, radiusM, topM});
    }
}

bool Clutter::crowds(const Vec3 &eye) const
{
    return std::ranges::any_of(m_posts, [&](const Post &post) {
        return post.topM > eye.z - 1 && distance(post.center, eye.xy()) < post.radiusM + 1.5;
    });
}

double Clutter::loomingIn(const Pose &pose, double fovDeg) const
{
    constexpr double foregroundM = 10;
    const Vec3 eye = pose.eye();
    const double lowestSlope =
        std::tan(osm::radians(std::max(-pose.elevationDeg - fovDeg / 2, -80.0)));
    double looming = 0;
    for (const Post &post : m_posts) {
        const Vec2 way = post.center - eye.xy();
        const double awayM = length(way);
        if (awayM < foregroundM && post.topM > eye.z + lowestSlope * awayM
            && std::abs(osm::turnDeg(pose.azimuthDeg + 180, bearingDeg(way))) < 0.8 * fovDeg)
            looming += std::min(post.topM - eye.z - lowestSlope * awayM, 2.0)
                       * (1 / awayM - 1 / foregroundM);
    }
    return std::min(looming, 1.0);
}

bool Clutter::hides(const Vec3 &point, const Vec3 &eye) const
{
    const osm::Box sight = boundsOf(std::array{point, eye}).grown(1);
    return std::ranges::any_of(m_posts, [&](const Post &post) {
        if (!sight.contains(post.center))
            return false;
        const Vec3 passing = mix(eye, point, nearestFraction(post.center, eye.xy(), point.xy()));
        return passing.z < post.topM && distance(passing.xy(), post.center) < post.radiusM;
    });
}

} // namespace tour
