#include "tour/traffic/timetable.h"

#include "tour/curves/samples.h"

namespace tour {

namespace {

osm::Actor actorOf(const Timetable::Trip &trip, double step)
{
    constexpr double instant = 0.1; // of a step
    const osm::ActorType &type = typeOf(trip.kind);
    const Line &line = *trip.line;
    const double frontM = splineAt(trip.frontsM, step);
    const double lastStep = double(trip.frontsM.size() - 1);
    osm::Actor actor{.id = trip.id,
                     .kind = trip.kind,
                     .speedMps = std::max(
                         0.0, (splineAt(trip.frontsM, std::min(step + instant, lastStep)) - frontM)
                                  / (instant * Timetable::stepS)),
                     .traveledM = frontM,
                     .size = osm::smoothstep(0, 2, std::min(step, lastStep - step)),
                     .tint = trip.tint};
    const double baseM = std::max(0.4 * type.lengthM, 0.5);
    for (int coach = 0; coach < type.coaches; ++coach) {
        const double middleM = frontM - (coach + 0.5) * type.lengthM;
        const Vec3 front = line.along(middleM + baseM);
        const Vec3 back = line.along(middleM - baseM);
        actor.coaches.push_back({mix(front, back, 0.5), normalized(front - back)});
    }
    const auto bendAt = [&](double alongM) {
        return line.points[std::size_t(std::clamp(alongM, 0.0, double(line.points.size() - 1)))]
            .bendPerM;
    };
    actor.bendPerM = std::lerp(bendAt(frontM - 1), bendAt(frontM), frontM - std::floor(frontM));
    return actor;
}

} // namespace

void Timetable::addBustle(double timeS, Vec2 center, double radiusM, osm::Bustle &bustle) const
{
    constexpr double longestM = 80;
    const osm::Box near = osm::Box::around(center, radiusM + longestM);
    for (const Trip &trip : trips) {
        const double step = (timeS - trip.startS) / stepS;
        if (step < 0 || step >= double(trip.frontsM.size() - 1)
            || !near.contains(trip.line->along(trip.frontsM[std::size_t(step)]).xy()))
            continue;
        if (osm::Actor actor = actorOf(trip, step);
            distance(actor.coaches.front().position.xy(), center) <= radiusM)
            bustle.actors.push_back(std::move(actor));
    }
    for (int i = 0; const osm::StopLine &line : plan->stopLines) {
        if (distance(line.signal.xy(), center) <= radiusM)
            bustle.lights.push_back({line.signal, line.bearingDeg + 180, lights.colorAt(i, timeS)});
        ++i;
    }
}

} // namespace tour
