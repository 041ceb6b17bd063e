#include "tour/ride/progress.h"

#include "tour/track/steps.h"
#include <algorithm>
#include <cmath>

namespace tour {
namespace {

/// A gap that was crossed at about the pace around it was ridden, with no signal.
bool isTransfer(const Fixes &fixes, std::size_t step)
{
    if (!fixes[step].followsGap || fixes[step].startsFile)
        return fixes[step].startsFile;
    const double pace = metersBetween(fixes[step - 1], fixes[step])
                        / secondsBetween(fixes[step - 1], fixes[step]).value_or(0)
                        / speedAroundMps(fixes, step);
    return !std::isfinite(pace) || pace < 0.25 || pace > 2.5;
}

/// The mean of a fix and of as many before it as after it, within a few seconds.
Vec2 steadyPoint(const Fixes &fixes, const std::vector<Progress> &progress, std::size_t index)
{
    constexpr double reachS = 2.5;
    constexpr std::size_t mostReach = 25;
    Vec2 sum = progress[index].point;
    std::size_t reach = 1;
    for (; reach <= std::min({index, fixes.size() - 1 - index, mostReach}); ++reach) {
        const double spanS = secondsBetween(fixes[index - reach], fixes[index + reach]).value_or(0);
        if (spanS <= 0 || spanS > 2 * reachS || progress[index + reach].startsOuting
            || progress[index - reach + 1].startsOuting)
            break;
        sum = sum + progress[index - reach].point + progress[index + reach].point;
    }
    return sum / double(2 * reach - 1);
}

/// From 0 for a line that is smooth already, and would only lose its corners to a mean.
double jitterShare(const std::vector<Progress> &progress)
{
    std::vector<double> straysM;
    for (std::size_t i = 2; i < progress.size(); ++i)
        straysM.push_back(
            distance(progress[i - 1].point, mix(progress[i - 2].point, progress[i].point, 0.5)));
    return osm::smoothstep(0.2, 0.8, quantileOf(straysM, 0.5));
}

/// In strides that are long against a receiver's jitter, which would add to each short step.
void measure(const Fixes &fixes, std::vector<Progress> &progress)
{
    constexpr double strideM = 8;
    const double steadying = jitterShare(progress);
    std::size_t first = 0;
    Vec2 from;
    std::vector<double> reachedM;
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        const Vec2 point = mix(progress[i].point, steadyPoint(fixes, progress, i), steadying);
        if (progress[i].startsOuting) {
            progress[i].distanceM = progress[first].distanceM;
        } else {
            const double meters = distance(from, point);
            reachedM.push_back(std::max(meters, reachedM.empty() ? 0 : reachedM.back()));
            if (meters < strideM && i + 1 < fixes.size() && !progress[i + 1].startsOuting)
                continue;
            for (std::size_t k = 0; k < reachedM.size(); ++k)
                progress[first + 1 + k].distanceM =
                    progress[first].distanceM + std::min(reachedM[k], meters);
        }
        reachedM.clear();
        first = i;
        from = point;
    }
}

/// Of a step that holds a stop, only the time counts that its length took at the pace around it.
void clockMotion(const Fixes &fixes, std::vector<Progress> &progress)
{
    constexpr double slowestMps = 0.3;
    constexpr double shortestStopS = 10;
    constexpr double strideM = 4;
    for (std::size_t first = 0, i = 1; i < fixes.size(); ++i) {
        const double meters = progress[i].distanceM - progress[first].distanceM;
        const bool isLast = i + 1 == fixes.size() || progress[i + 1].startsOuting;
        if (meters < strideM && !isLast && !progress[i].startsOuting)
            continue;
        double seconds =
            progress[i].startsOuting ? 0 : secondsBetween(fixes[first], fixes[i]).value_or(0);
        if (seconds > shortestStopS) {
            const double aroundMps = std::max(speedAroundMps(fixes, i), 3 * slowestMps);
            if (meters / seconds < std::max(slowestMps, aroundMps / 4))
                seconds = meters / aroundMps;
        }
        for (std::size_t k = first + 1; k <= i; ++k) {
            const double share =
                meters > 0 ? (progress[k].distanceM - progress[first].distanceM) / meters : 1;
            progress[k].movingS = progress[first].movingS + share * seconds;
        }
        first = i;
    }
}

/// Each fix is looked for just ahead of the one before, since a route may pass a place again.
void locate(const Route &route, std::vector<Progress> &progress)
{
    constexpr double slackM = 40;
    constexpr double detour = 3.2; // the most that matchTrack() lets a road take
    constexpr double offRouteM = 60;
    constexpr double perMeterAhead = 0.05;
    double lostM = 0;
    for (std::size_t i = 1; i < progress.size(); ++i) {
        const double fromM = progress[i - 1].routeM;
        const double stepM = distance(progress[i - 1].point, progress[i].point);
        const double reachM = std::min(slackM + detour * (stepM + lostM), route.lengthM - fromM);
        const double strideM = std::max(1.0, lostM / 20);
        double bestCost = osm::Box::infinity;
        double bestM = fromM;
        for (int stride = 0; stride * strideM <= reachM + strideM; ++stride) {
            const double aheadM = std::min(stride * strideM, reachM);
            const double offM = distance(route.pointAt(fromM + aheadM).xy(), progress[i].point);
            const double cost = offM + perMeterAhead * std::abs(aheadM - stepM);
            if (offM < offRouteM && cost < bestCost) {
                bestCost = cost;
                bestM = fromM + aheadM;
            }
        }
        progress[i].routeM = bestM;
        lostM = std::isfinite(bestCost) ? 0 : std::min(lostM + stepM, 2000.0);
    }
    progress.back().routeM = route.lengthM;
}

} // namespace

std::vector<Progress> progressOf(const Fixes &fixes, const Route &route,
                                 const osm::Projection &projection)
{
    std::vector<Progress> progress;
    progress.reserve(fixes.size());
    for (std::size_t i = 0; i < fixes.size(); ++i)
        progress.push_back({.point = projection.toLocal(fixes[i].place),
                            .startsOuting = i == 0 || isTransfer(fixes, i)});
    measure(fixes, progress);
    clockMotion(fixes, progress);
    locate(route, progress);
    return progress;
}

} // namespace tour
