#include "tour/track/leaps.h"

#include "tour/track/steps.h"

namespace tour {
namespace {

constexpr double noiseM = 30;
constexpr std::size_t longestLeap = 60; // in fixes

/// It goes by the pace nearby, since one file can hold a walk and a drive.
bool isReachable(const Fixes &fixes, std::size_t from, std::size_t to)
{
    constexpr double slowestLimitMps = 12;
    const std::optional<double> seconds = secondsBetween(fixes[from], fixes[to]);
    const double beyondNoiseM = metersBetween(fixes[from], fixes[to]) - noiseM;
    return !seconds || beyondNoiseM <= *seconds * slowestLimitMps
           || beyondNoiseM
                  <= *seconds * 3
                         * std::max(speedAroundMps(fixes, from + 1), speedAroundMps(fixes, to));
}

/// The track falls into pieces at its impossible steps. A short piece is a leap if the track goes
/// on without it, or has not yet begun.
void markTimedLeaps(const Fixes &fixes, std::vector<bool> &isLeap)
{
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 1; i < fixes.size(); ++i) {
        if (!isReachable(fixes, i - 1, i))
            starts.push_back(i);
    }
    // Some converters number the points of a planned route by the second.
    if (starts.size() > std::max<std::size_t>(4, fixes.size() / 5))
        return;
    starts.push_back(fixes.size());
    const auto mark = [&](std::size_t from, std::size_t to) {
        std::fill(isLeap.begin() + std::ptrdiff_t(from), isLeap.begin() + std::ptrdiff_t(to), true);
    };
    const std::size_t longest = std::min(longestLeap, fixes.size() / 4);
    // Only a piece that is too long to be a leap itself can vouch for the track.
    const auto isSound = [&](std::size_t piece) {
        return starts[piece + 1] - starts[piece] > longest;
    };
    const std::size_t pieces = starts.size() - 1;
    for (std::size_t piece = 1; piece < pieces; ++piece) {
        for (std::size_t back = piece + 1; back < pieces && starts[back] - starts[piece] <= longest;
             ++back) {
            const bool isBetweenLonger = starts[piece] >= starts[back] - starts[piece];
            if (isBetweenLonger && isReachable(fixes, starts[piece] - 1, starts[back])) {
                mark(starts[piece], starts[back]);
                piece = back;
                break;
            }
        }
    }
    // A stale fix stands still, or is one of very few.
    const auto isStale = [&](std::size_t piece) {
        constexpr std::size_t fewFixes = 5;
        return !isSound(piece)
               && (starts[piece + 1] - starts[piece] <= fewFixes
                   || metersBetween(fixes[starts[piece]], fixes[starts[piece + 1] - 1]) < noiseM);
    };
    for (std::size_t piece = 0;
         piece + 1 < pieces && starts[piece + 1] <= longest && isStale(piece); ++piece)
        mark(starts[piece], starts[piece + 1]);
    for (std::size_t piece = pieces - 1;
         piece > 0 && fixes.size() - starts[piece] <= longest && isStale(piece); --piece)
        mark(starts[piece], starts[piece + 1]);
}

/// Without times, a leap is a few fixes far out amid close ones. A planned spur looks the same, but
/// comes back to the very point that it left.
void markUntimedLeaps(const Fixes &fixes, std::vector<bool> &isLeap)
{
    constexpr std::size_t flank = 4;
    constexpr std::size_t mostFixes = 3;
    const auto isDense = [&](std::size_t first, std::size_t last) {
        for (std::size_t i = first + 1; i <= last; ++i) {
            if (metersBetween(fixes[i - 1], fixes[i]) >= noiseM)
                return false;
        }
        return true;
    };
    for (std::size_t out = flank + 1; out < fixes.size(); ++out) {
        const double outM = metersBetween(fixes[out - 1], fixes[out]);
        if (fixes[out].timeS || outM < 2 * noiseM || !isDense(out - 1 - flank, out - 1))
            continue;
        for (std::size_t back = out + 1; back <= out + mostFixes && back + flank < fixes.size();
             ++back) {
            const double directM = metersBetween(fixes[out - 1], fixes[back]);
            const bool isRetraced = directM == 0 || fixes[back - 1].place == fixes[out - 1].place;
            if (!isRetraced && directM < std::min(outM / 3, 2 * noiseM)
                && metersBetween(fixes[back - 1], fixes[back]) >= 2 * noiseM
                && isDense(back, back + flank)) {
                std::fill(isLeap.begin() + std::ptrdiff_t(out),
                          isLeap.begin() + std::ptrdiff_t(back), true);
                break;
            }
        }
    }
}

} // namespace

int dropLeaps(Fixes &fixes)
{
    std::vector<bool> isLeap(fixes.size());
    markTimedLeaps(fixes, isLeap);
    markUntimedLeaps(fixes, isLeap);
    return dropMarked(fixes, isLeap);
}

} // namespace tour
