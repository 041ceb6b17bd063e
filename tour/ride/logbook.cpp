#include "tour/ride/logbook.h"

#include "tour/ride/heights.h"
#include "tour/ride/progress.h"
#include <algorithm>
#include <cmath>

namespace tour {
namespace {

using Value = Reading::Value;

constexpr double entrySpacingM = 10;

Value between(Value from, Value to, double share)
{
    if (from && to)
        return osm::mix(*from, *to, share);
    return share < 0.5 ? from : to;
}

Value sumOf(Value one, Value other)
{
    return one || other ? Value(one.value_or(0) + other.value_or(0)) : Value();
}

template <typename Items, typename Read>
Value meanOf(const Items &items, const Read &read)
{
    double sum = 0;
    int count = 0;
    for (const auto &item : items) {
        if (const Value value = std::invoke(read, item)) {
            sum += *value;
            ++count;
        }
    }
    return count > 0 ? Value(sum / count) : Value();
}

/// Programs write 0 where they have no height.
Value plausibleHeightOf(const Fix &fix)
{
    return fix.elevationM != 0 && fix.elevationM > -450 && fix.elevationM < 9000 ? fix.elevationM
                                                                                 : Value();
}

Value pulseOf(const Fix &fix)
{
    return fix.heartRateBpm > 0 && fix.heartRateBpm < 255 ? fix.heartRateBpm : Value();
}

struct Outing {
    std::span<const Fix> fixes;
    std::span<const Progress> progress;
};

/// Two or more, with climb and descent counted from the first.
std::vector<Logbook::Entry> entriesOf(const Outing &outing, const Route &route,
                                      const Logbook::TerrainHeight &terrainM)
{
    const auto &[fixes, progress] = outing;
    const double lengthM = progress.back().distanceM - progress.front().distanceM;
    const int steps = std::max(1, int(std::lround(lengthM / entrySpacingM)));
    const double spacingM = std::max(lengthM / steps, 1.0);
    const auto indexAt = [&](double distanceM) {
        return std::size_t(
            std::ranges::lower_bound(outing.progress, distanceM, {}, &Progress::distanceM)
            - outing.progress.begin());
    };
    const bool hasPower = std::ranges::any_of(fixes, [](const Fix &fix) { return fix.powerW > 0; });

    std::vector<Logbook::Entry> entries;
    std::vector<HeightSample> samples;
    std::vector<Vec2> points;
    for (int step = 0; step <= steps; ++step) {
        Logbook::Entry &entry = entries.emplace_back();
        entry.distanceM = progress.front().distanceM + lengthM * step / steps;
        const std::size_t to =
            step == steps ? fixes.size() - 1 : std::min(indexAt(entry.distanceM), fixes.size() - 1);
        const std::size_t from = to - std::min<std::size_t>(to, 1);
        const double stepM = progress[to].distanceM - progress[from].distanceM;
        const double share = stepM > 0 ? (entry.distanceM - progress[from].distanceM) / stepM : 1;
        entry.routeM = osm::mix(progress[from].routeM, progress[to].routeM, share);
        entry.movingS = osm::mix(progress[from].movingS, progress[to].movingS, share);
        entry.timeS = between(fixes[from].timeS, fixes[to].timeS, share);

        // Close fixes are averaged, and sparse ones are joined.
        const std::size_t nearest = indexAt(entry.distanceM - spacingM / 2);
        const auto near = fixes.subspan(nearest, indexAt(entry.distanceM + spacingM / 2) - nearest);
        const auto sensed = [&](const auto &read) {
            return near.size() > 1 && step > 0 && step < steps
                       ? meanOf(near, read)
                       : between(std::invoke(read, outing.fixes[from]),
                                 std::invoke(read, outing.fixes[to]), share);
        };
        entry.heartRateBpm = sensed(pulseOf);
        entry.powerW = hasPower ? sensed(&Fix::powerW) : Value();
        // A road is where the terrain has it, and a fix may lie on the slope beside it.
        points.push_back(route.pointAt(entry.routeM).xy());
        samples.push_back({sensed(plausibleHeightOf), terrainM(points.back(), true),
                           route.runAt(entry.routeM).isOffGround});
    }

    const Heights heights = heightsOf(samples, spacingM, [&](std::size_t index, bool isRough) {
        return terrainM(points[index], isRough);
    });
    for (std::size_t i = 0; i < heights.elevationsM.size(); ++i) {
        entries[i].elevationM = heights.elevationsM[i];
        entries[i].climbM = heights.climbsM[i];
        entries[i].descentM = heights.descentsM[i];
    }
    return entries;
}

} // namespace

Logbook::Logbook(const Fixes &fixes, const Route &route, const osm::Projection &projection,
                 const TerrainHeight &terrainM)
{
    const std::vector<Progress> progress = progressOf(fixes, route, projection);
    const auto firstTimed =
        std::ranges::find_if(fixes, [](const Fix &fix) { return fix.timeS.has_value(); });
    // One time for all is no clock.
    const bool isTimed = progress.back().movingS > 0;
    Entry before;
    for (std::size_t first = 0, end = 1; first < fixes.size(); first = end++) {
        while (end < fixes.size() && !progress[end].startsOuting)
            ++end;
        if (first == 0 || fixes[first].startsFile)
            m_files.push_back({progress[first].routeM});
        m_files.back().toM = progress[end - 1].routeM;

        const Outing outing{std::span(fixes).subspan(first, end - first),
                            std::span(progress).subspan(first, end - first)};
        for (Entry &entry : entriesOf(outing, route, terrainM)) {
            entry.outing = int(first);
            entry.climbM = sumOf(entry.climbM, before.climbM);
            entry.descentM = sumOf(entry.descentM, before.descentM);
            if (!isTimed)
                entry.timeS = entry.movingS = std::nullopt;
            if (isTimed)
                entry.elapsedS =
                    std::max(entry.timeS.value_or(0) - firstTimed->timeS.value_or(0),
                             m_entries.empty() ? 0 : m_entries.back().elapsedS.value_or(0));
            m_entries.push_back(entry);
        }
        before = m_entries.back();
    }
}

std::pair<std::size_t, double> Logbook::positionOf(double routeM) const
{
    const auto next = std::ranges::upper_bound(m_entries.begin() + 1, m_entries.end() - 1, routeM,
                                               {}, &Entry::routeM);
    const double stepM = next->routeM - next[-1].routeM;
    return {next - m_entries.begin() - 1,
            stepM > 0 ? std::clamp((routeM - next[-1].routeM) / stepM, 0.0, 1.0) : 1};
}

std::span<const Logbook::Entry> Logbook::around(std::size_t index, double spanM) const
{
    const auto reach = std::size_t(spanM / 2 / entrySpacingM);
    const auto outing =
        std::ranges::equal_range(m_entries, m_entries[index].outing, {}, &Entry::outing);
    const auto here = m_entries.begin() + std::ptrdiff_t(index);
    return {here - std::min(std::ptrdiff_t(reach), here - outing.begin()),
            here + std::min(std::ptrdiff_t(reach) + 2, outing.end() - here)};
}

Reading Logbook::at(double routeM, double spanM) const
{
    constexpr double shortestSpanM = 80;
    const auto [index, share] = positionOf(routeM);
    const Entry &from = m_entries[index];
    const Entry &to = m_entries[index + 1];
    Reading reading{osm::mix(from.distanceM, to.distanceM, share)};
    for (const auto value : {&Reading::elapsedS, &Reading::movingS, &Reading::climbM,
                             &Reading::descentM, &Reading::timeS, &Reading::elevationM})
        reading.*value = between(from.*value, to.*value, share);
    if (from.outing != to.outing && share > 0 && share < 1)
        return reading;

    const std::span<const Entry> near =
        around(index + (share < 1 ? 0 : 1), std::max(spanM, shortestSpanM));
    const Reading passed = near.back().since(near.front());
    if (passed.movingS > 0)
        reading.speedMps = passed.distanceM / passed.movingS.value_or(1);
    if (passed.elevationM && near.front().elevationM && passed.distanceM > 0)
        reading.gradePercent =
            100 * (*passed.elevationM - near.front().elevationM.value_or(0)) / passed.distanceM;
    reading.heartRateBpm = meanOf(near, &Reading::heartRateBpm);
    reading.powerW = meanOf(near, &Reading::powerW);
    return reading;
}

std::optional<double> Logbook::steadyTimeS(double routeM, double spanM) const
{
    const Reading here = at(routeM);
    if (!here.timeS)
        return std::nullopt;
    double restS = 0;
    int count = 0;
    for (const Entry &entry : around(positionOf(routeM).first, spanM)) {
        if (entry.timeS) {
            restS += *entry.timeS - entry.movingS.value_or(0);
            ++count;
        }
    }
    return count > 0 ? restS / count + here.movingS.value_or(0) : here.timeS;
}

double Logbook::routeMAtDistance(double distanceM) const
{
    const auto next = std::ranges::upper_bound(m_entries.begin() + 1, m_entries.end() - 1,
                                               distanceM, {}, &Entry::distanceM);
    const double stepM = std::max(next->distanceM - next[-1].distanceM, 1e-9);
    return osm::mix(next[-1].routeM, next->routeM,
                    std::clamp((distanceM - next[-1].distanceM) / stepM, 0.0, 1.0));
}

std::optional<double> Logbook::routeMAtTime(double timeS) const
{
    for (std::size_t i = 1; i < m_entries.size(); ++i) {
        const Entry &from = m_entries[i - 1];
        const Entry &to = m_entries[i];
        if (!from.timeS || !to.timeS || timeS < *from.timeS || timeS > *to.timeS)
            continue;
        if (std::ranges::count(m_files, to.routeM, &Stretch::fromM) > 0 && from.outing != to.outing)
            return std::nullopt;
        return osm::mix(from.routeM, to.routeM,
                        (timeS - *from.timeS) / std::max(*to.timeS - *from.timeS, 1e-9));
    }
    return std::nullopt;
}

} // namespace tour
