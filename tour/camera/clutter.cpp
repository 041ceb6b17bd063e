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
            if (prop.kind == car)
                addCar(prop.foot, osm::directionOf(prop.bearingDeg));
            else if (const auto [low, high] = extentOf(prop.kind->figure);
                     box.contains(prop.foot.xy()) && low.z < 0.5 && high.z > 1)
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

void Clutter::addCar(const Vec3 &foot, Vec2 forward)
{
    addRow(foot.xy() - forward * 1.4, foot.xy() + forward * 1.4, 1, foot.z + 1.5);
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
