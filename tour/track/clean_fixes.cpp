#include "tour/track/clean_fixes.h"

#include "tour/track/leaps.h"
#include "tour/track/standstills.h"
#include "tour/track/steps.h"

#include <QCoreApplication>
#include <set>
#include <span>

namespace tour {
namespace {

constexpr double shortestGapM = 50;

template <typename Test>
int dropIf(Fixes &fixes, Test isDropped)
{
    std::vector<bool> marks;
    for (const Fix &fix : fixes)
        marks.push_back(isDropped(fix));
    return dropMarked(fixes, marks);
}

/// A merged file can hold the same ride twice.
int dropRepeats(Fixes &fixes)
{
    if (fixes.empty() || fixes.front().timeS == fixes[fixes.size() / 3].timeS)
        return 0; // one time for all is no clock, and laps would look like repeats
    std::set<std::tuple<double, double, double>> seen;
    return dropIf(fixes, [&](const Fix &fix) {
        return fix.timeS && !seen.emplace(*fix.timeS, fix.place.lat, fix.place.lon).second;
    });
}

/// Whole runs are sorted, and only if they do not overlap in time: a clock that was set back, or a
/// route that was reversed with its times, keeps the order of the file.
bool sortByTime(Fixes &fixes)
{
    if (!std::ranges::all_of(fixes, [](const Fix &fix) { return fix.timeS.has_value(); }))
        return false;
    std::vector<std::span<Fix>> runs;
    std::size_t backwardSteps = 0;
    for (std::size_t first = 0, i = 1; i <= fixes.size(); ++i) {
        const bool isBackward = i < fixes.size() && fixes[i].timeS < fixes[i - 1].timeS;
        backwardSteps += isBackward;
        if (i == fixes.size() || isBackward || fixes[i].startsSegment) {
            runs.emplace_back(&fixes[first], i - first);
            first = i;
        }
    }
    std::ranges::stable_sort(runs, {}, [](std::span<Fix> run) { return *run.front().timeS; });
    Fixes sorted;
    for (const std::span<Fix> run : runs)
        sorted.insert(sorted.end(), run.begin(), run.end());
    if (backwardSteps == 0 || 2 * backwardSteps >= fixes.size()
        || !std::ranges::is_sorted(sorted, {}, &Fix::timeS))
        return false;
    fixes = std::move(sorted);
    return true;
}

void markGaps(Fixes &fixes)
{
    constexpr double shortestPauseS = 30;
    std::vector<double> stepsS;
    std::vector<double> stepsM;
    for (std::size_t i = 1; i < fixes.size(); ++i) {
        stepsM.push_back(metersBetween(fixes[i - 1], fixes[i]));
        if (const auto seconds = secondsBetween(fixes[i - 1], fixes[i]); seconds > 0)
            stepsS.push_back(*seconds);
    }
    const double usualS = quantileOf(stepsS, 0.5);
    const double usualM = quantileOf(stepsM, 0.5);
    // A receiver logs by the clock. A planner's times follow from the lengths of its steps.
    const bool isLogged = quantileOf(stepsS, 0.9) <= 1.5 * usualS;
    for (std::size_t i = 1; i < fixes.size(); ++i) {
        const double meters = stepsM[i - 1];
        const std::optional<double> seconds = secondsBetween(fixes[i - 1], fixes[i]);
        if (meters < shortestGapM)
            continue;
        const bool isLong = seconds > std::max(shortestPauseS, 8 * usualS);
        const double pace =
            isLong ? meters / *seconds / std::max(0.1, speedAroundMps(fixes, i)) : 1;
        fixes[i].followsGap =
            (fixes[i].startsSegment && meters > 3 * usualM)
            || (isLong && (isLogged || fixes[i].startsSegment || pace < 0.3 || pace > 3));
    }
}

/// A receiver starts with the last place that it knew, which may be from yesterday.
int dropStaleStart(Fixes &fixes)
{
    const auto ride = std::ranges::find_if(fixes, &Fix::followsGap);
    const auto isAtFirst = [&](const Fix &fix) {
        return metersBetween(fixes.front(), fix) < shortestGapM / 2;
    };
    if (fixes.end() - ride < 2 || !std::all_of(fixes.begin(), ride, isAtFirst))
        return 0;
    ride->followsGap = false;
    const auto count = int(ride - fixes.begin());
    fixes.erase(fixes.begin(), ride);
    return count;
}

} // namespace

QStringList cleanFixes(Fixes &fixes)
{
    QStringList warnings;
    if (const int count = dropIf(fixes, [](const Fix &fix) { return fix.place == osm::LatLon(); }))
        warnings += QCoreApplication::translate("tour", "Dropped %n fix(es) with no position.",
                                                nullptr, count);
    if (const int count = dropRepeats(fixes))
        warnings += QCoreApplication::translate(
            "tour", "Dropped %n fix(es) that the track has twice.", nullptr, count);
    if (sortByTime(fixes))
        warnings += QCoreApplication::translate(
            "tour", "The parts of the track were put in the order of their times.");
    if (fixes.size() < 2)
        return warnings;
    int unreachable = dropLeaps(fixes);
    markGaps(fixes);
    unreachable += dropStaleStart(fixes);
    if (unreachable > 0)
        warnings += QCoreApplication::translate(
            "tour", "Dropped %n fix(es) that no rider could have reached.", nullptr, unreachable);
    if (const int count = dropStandstills(fixes))
        warnings += QCoreApplication::translate(
            "tour", "Dropped %n fix(es) that drift around during a stop.", nullptr, count);
    return warnings;
}

} // namespace tour
