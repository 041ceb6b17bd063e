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

Timetable::Timetable(std::shared_ptr<const LinePlan> plan, SignalPlan lights,
                     std::vector<Trip> trips)
    : m_plan(std::move(plan)), m_lights(std::move(lights)), m_trips(std::move(trips))
{
    for (std::uint32_t index = 0; index < m_trips.size(); ++index) {
        const Trip &trip = m_trips[index];
        const auto frontAt = [&](int page) {
            return linearAt(trip.frontsM, (page * pageS - trip.startS) / stepS);
        };
        const double endS = trip.startS + stepS * double(trip.frontsM.size());
        for (int page = int(std::floor(trip.startS / pageS)); page * pageS < endS; ++page) {
            const Vec2 middle = trip.line->along((frontAt(page) + frontAt(page + 1)) / 2).xy()
                                - m_plan->square.center();
            const double radiusM =
                (frontAt(page + 1) - frontAt(page)) / 2 + typeOf(trip.kind).lengthM + 1;
            m_pages[page].push_back({float(middle.x), float(middle.y), float(radiusM), index});
        }
    }
}

void Timetable::addBustle(double timeS, const osm::Crop &around, double rangeScale,
                          osm::Bustle &bustle) const
{
    for (int i = 0; const osm::StopLine &line : m_plan->stopLines) {
        if (around.contains(line.signal.xy()))
            bustle.lights.push_back(
                {line.signal, line.bearingDeg + 180, m_lights.colorAt(i, timeS)});
        ++i;
    }
    const auto page = m_pages.find(int(std::floor(timeS / pageS)));
    if (page == m_pages.end())
        return;
    const Vec2 center = around.center - m_plan->square.center();
    for (const Entry &entry : page->second) {
        const double nearestM = distance(Vec2{entry.x, entry.y}, center) - entry.radiusM;
        if (nearestM > around.radiusM)
            continue;
        const Trip &trip = m_trips[entry.trip];
        const double reachM = std::min(around.radiusM, rangeScale * typeOf(trip.kind).rangeM);
        const double step = (timeS - trip.startS) / stepS;
        if (nearestM > reachM || step < 0 || step >= double(trip.frontsM.size() - 1))
            continue;
        if (osm::Actor actor = actorOf(trip, step);
            distance(actor.coaches.front().position.xy(), around.center) <= reachM)
            bustle.actors.push_back(std::move(actor));
    }
}

} // namespace tour
