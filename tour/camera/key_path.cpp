#include "tour/camera/key_path.h"

#include "osm/base/error.h"
#include "tour/camera/limits.h"
#include "tour/camera/manual.h"

#include <QCoreApplication>

namespace tour {
namespace {

bool turnsAbout(const Pose &a, const Pose &b)
{
    constexpr double widestDeg = 120;
    return std::abs(osm::turnDeg(a.azimuthDeg, b.azimuthDeg)) > widestDeg;
}

/// No faster than the slower side can take without overshooting its other key.
Vec3 velocityBetween(const Vec3 &beforeMps, const Vec3 &afterMps)
{
    const Vec3 mean = (beforeMps + afterMps) / 2;
    return normalized(mean) * std::min({length(mean), 2 * length(beforeMps), 2 * length(afterMps)});
}

/// It leaves alone an eye that runs down a narrow street, or under a tree or a bridge.
double riseToPassM(const Vec3 &before, const Vec3 &eye, const Vec3 &after, double fromKeyM,
                   const Obstacles &obstacles)
{
    // A key may lie on a roof or against a wall, so the room asked for shrinks toward it.
    const double overRoofM = std::min(3.0, 0.5 + fromKeyM / 4);
    const double wallGapM = std::min(0.4, fromKeyM / 10);
    if (obstacles.isHighAbove(eye, distance(before, after) + overRoofM))
        return 0;

    double heightM = obstacles.floorM(eye) + limits::lowestAltitudeM;
    const auto avoid = [&](const Solid &solid) {
        const bool isPassing =
            solid.building && !solid.building->passages.empty()
            && (isInPassage(*solid.building, before) || isInPassage(*solid.building, after));
        if (solid.kind != Solid::Kind::Round && !isPassing)
            heightM = std::max(heightM, solid.topM + overRoofM);
    };
    const Surroundings surroundings = obstacles.along(before.xy(), after.xy(), wallGapM);
    for (const Solid *solid : surroundings.solids) {
        if (solid->holds(eye, wallGapM))
            avoid(*solid);
    }
    for (const Slab &slab : surroundings.cut(before.xy(), after.xy())) {
        if (slab.entry(before.z, after.z))
            avoid(*slab.solid);
    }
    return heightM - eye.z;
}

} // namespace

KeyPath::KeyPath(const std::vector<Key> &keys, const Obstacles &obstacles)
{
    for (const Key &key : keys)
        m_knots.push_back({key.atS, raisedClear(key.view.poseAmong(obstacles), obstacles),
                           key.fovDeg ? Lens{0, *key.fovDeg} : Lens()});

    constexpr double farthestM = 20'000; // every cell between two keys is searched
    for (std::size_t i = 1; i < keys.size(); ++i) {
        if (distance(m_knots[i - 1].pose.eye(), m_knots[i].pose.eye()) > farthestM)
            throw osm::Error(QCoreApplication::translate(
                                 "tour", "Key %1 is more than %2 km from the one before.")
                                 .arg(i + 1)
                                 .arg(farthestM / 1000));
    }

    for (std::size_t i = 0; i < keys.size() && keys.size() > 1; ++i) {
        Knot &knot = m_knots[i];
        const std::size_t next = std::min(i + 1, keys.size() - 1);
        const std::size_t previous = std::max<std::size_t>(i, 1) - 1;
        if (keys[i].eases.value_or(previous == i || next == i)
            || turnsAbout(m_knots[previous].pose, knot.pose)
            || turnsAbout(knot.pose, m_knots[next].pose))
            continue;
        const auto velocityOf = [&](const auto &pointOf) {
            const auto meanFrom = [&](std::size_t from) {
                const Knot &a = m_knots[from];
                const Knot &b = m_knots[from + 1];
                return (std::invoke(pointOf, b.pose) - std::invoke(pointOf, a.pose))
                       / (b.atS - a.atS);
            };
            return velocityBetween(meanFrom(previous), meanFrom(next - 1));
        };
        knot.eyeMps = velocityOf(&Pose::eye);
        knot.targetMps = velocityOf(&Pose::target);
    }
    for (std::size_t i = 0; i + 1 < m_knots.size(); ++i)
        clear(i, obstacles);
}

std::pair<Pose, Lens> KeyPath::at(double timeS) const
{
    const auto next = std::ranges::upper_bound(m_knots, timeS, {}, &Knot::atS);
    if (next == m_knots.begin() || next == m_knots.end()) {
        const Knot &held = next == m_knots.begin() ? *next : m_knots.back();
        return {held.pose, held.lens};
    }
    const Knot &last = *std::prev(next);
    const double fraction = (timeS - last.atS) / (next->atS - last.atS);
    return {between(next - m_knots.begin() - 1, fraction),
            last.lens.toward(next->lens, osm::smoothstep(0, 1, fraction))};
}

Pose KeyPath::between(std::size_t index, double fraction) const
{
    const Knot &a = m_knots[index];
    const Knot &b = m_knots[index + 1];
    const double moved = a.crane.movedAt(fraction);
    const double share = osm::smoothstep(0, 1, moved);
    const auto curve = [&](const Vec3 &from, const Vec3 &fromMps, const Vec3 &to,
                           const Vec3 &toMps) {
        return mix(from, to, share)
               + (fromMps * (1 - moved) - toMps * moved)
                     * (moved * (1 - moved) * a.crane.movingShare() * (b.atS - a.atS));
    };
    Vec3 eye = curve(a.pose.eye(), a.eyeMps, b.pose.eye(), b.eyeMps);
    Vec3 target = curve(a.pose.target, a.targetMps, b.pose.target, b.targetMps);

    if (turnsAbout(a.pose, b.pose)) {
        // Whichever moves more swings around the other, rather than through it.
        const Vec3 back =
            Pose{{},
                 a.pose.azimuthDeg + share * osm::turnDeg(a.pose.azimuthDeg, b.pose.azimuthDeg),
                 osm::mix(a.pose.elevationDeg, b.pose.elevationDeg, share),
                 osm::mix(a.pose.distanceM, b.pose.distanceM, share)}
                .eye();
        if (distance(a.pose.eye(), b.pose.eye()) < distance(a.pose.target, b.pose.target))
            target = eye - back;
        else
            eye = target + back;
    }
    return Pose::lookingAt(target, eye + Vec3{0, 0, a.onward.atM(fraction)});
}

/// A lift can run into something overhead, which the next round then clears.
void KeyPath::clear(std::size_t index, const Obstacles &obstacles)
{
    constexpr int mostRounds = 6;
    for (int round = 0; round < mostRounds; ++round) {
        std::vector<Vec3> eyes(Lift::checks + 1);
        for (int i = 0; i <= Lift::checks; ++i)
            eyes[i] = between(index, double(i) / Lift::checks).eye();
        std::vector<double> needsM(Lift::checks);
        for (int i = 1; i < Lift::checks; ++i) {
            const double fromKeyM = std::min(distance(eyes[i].xy(), eyes.front().xy()),
                                             distance(eyes[i].xy(), eyes.back().xy()));
            needsM[i] = riseToPassM(eyes[i - 1], eyes[i], eyes[i + 1], fromKeyM, obstacles);
        }
        if (std::ranges::max(needsM) < 0.01)
            return;
        const auto isBlocked = [&](const auto &first) {
            return *std::max_element(first, first + Lift::checks / 7) > 1;
        };
        Knot &knot = m_knots[index];
        if (round == 0)
            knot.crane = {knot.eyeMps == Vec3() && isBlocked(needsM.begin()),
                          m_knots[index + 1].eyeMps == Vec3() && isBlocked(needsM.rbegin())};
        if (round > 0 || knot.crane.movingShare() == 1)
            knot.onward.add(needsM);
    }
}

} // namespace tour
