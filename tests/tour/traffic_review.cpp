#include "tests/tour/traffic_review.h"

#include "osm/geometry/outline.h"

namespace testing {

namespace {

constexpr double watchedM = 150;

osm::TurnedBox bodyOf(const osm::Actor &actor, const osm::Stance &coach)
{
    const osm::ActorType &type = typeOf(actor.kind);
    // A walker is round, and only as deep as a chest.
    const double share = actor.kind == osm::ActorKind::Walker ? 0.65 : 0.95;
    return {coach.position.xy(), normalized(coach.forward.xy()), share * type.lengthM / 2,
            share * type.widthM / 2};
}

bool bodiesOverlap(const osm::TurnedBox &a, const osm::TurnedBox &b)
{
    return std::ranges::all_of(
        std::array{a.axis, leftOf(a.axis), b.axis, leftOf(b.axis)}, [&](osm::Vec2 axis) {
            const auto halfM = [&](const osm::TurnedBox &box) {
                return box.halfLengthM * std::abs(dot(box.axis, axis))
                       + box.halfWidthM * std::abs(cross(box.axis, axis));
            };
            return std::abs(dot(a.center - b.center, axis)) < halfM(a) + halfM(b);
        });
}

bool collide(const osm::Actor &a, const osm::Actor &b)
{
    for (const osm::Stance &one : a.coaches) {
        for (const osm::Stance &other : b.coaches) {
            if (distance(one.position, other.position) < 20
                && std::abs(one.position.z - other.position.z) < 2
                && bodiesOverlap(bodyOf(a, one), bodyOf(b, other)))
                return true;
        }
    }
    return false;
}

} // namespace

LivingTown::LivingTown(const Stage &stage, const tour::Route &planned)
    : obstacles(std::make_shared<tour::Obstacles>(stage.obstacles())),
      route(std::make_shared<tour::Route>(planned)),
      tour(std::make_shared<tour::Tour>(obstacles, route,
                                        tour::TourOptions{.kind = tour::TourOptions::Kind::Drive})),
      traffic(obstacles, route, tour)
{
}

osm::Bustle LivingTown::bustleAt(double timeS, double busyness) const
{
    return traffic.bustleAt({tour->at(timeS).pose.target.xy(), watchedM}, timeS, busyness);
}

TrafficReview reviewTraffic(const LivingTown &town, double busyness)
{
    constexpr double stepS = 0.2;
    TrafficReview review;
    std::map<std::uint64_t, osm::Actor> before;
    for (int step = 0; step * stepS < town.tour->durationS(); ++step) {
        const tour::Moment moment = town.tour->at(step * stepS);
        const auto fault = [&](const osm::Actor &actor, const QString &what) {
            const osm::LatLon place =
                town.obstacles->town().projection().toLatLon(actor.coaches.front().position.xy());
            if (review.faults.size() < 8)
                review.faults += QString::asprintf(
                    "%.1f s, %.6f,%.6f: a %s %s", moment.timeS, place.lat, place.lon,
                    std::string(typeOf(actor.kind).name).c_str(), qPrintable(what));
        };
        const auto isNear = [&](const osm::Actor &actor) {
            return distance(actor.coaches.front().position.xy(), moment.pose.target.xy())
                   < watchedM - 12;
        };
        const std::vector<osm::Actor> actors = town.bustleAt(moment.timeS, busyness).actors;
        std::map<std::uint64_t, osm::Actor> now;
        for (const osm::Actor &actor : actors) {
            ++review.sightings[QString::fromUtf8(typeOf(actor.kind).name)];
            const osm::Stance &front = actor.coaches.front();
            if (town.obstacles->isInsideBuilding(front.position + osm::Vec3{0, 0, 0.8}))
                fault(actor, "is in a building");
            if (collide(actor, town.traffic.ownActor(moment)))
                fault(actor, "hits our vehicle");
            for (const auto &[id, other] : now) {
                if (collide(actor, other))
                    fault(actor, "hits a " + QString::fromUtf8(typeOf(other.kind).name));
            }
            if (const auto was = before.extract(actor.id)) {
                const osm::Vec3 move = front.position - was.mapped().coaches.front().position;
                if (length(move.xy())
                        > 0.1 + 1.3 * stepS * std::max(actor.speedMps, was.mapped().speedMps)
                    || std::abs(move.z) > 0.6 + 0.3 * length(move.xy()))
                    fault(actor, QString("jumps %1 m, %2 m up").arg(length(move)).arg(move.z));
            } else if (step > 0 && isNear(actor)) {
                fault(actor, "appears");
            }
            now[actor.id] = actor;
        }
        for (const auto &[id, actor] : before) {
            if (isNear(actor))
                fault(actor, "vanishes");
        }
        before = std::move(now);
    }
    return review;
}

} // namespace testing
