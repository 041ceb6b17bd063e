#include "tour/track/steps.h"

#include <utility>

namespace tour {

double metersBetween(const Fix &from, const Fix &to)
{
    constexpr double metersPerDeg = 111'195;
    const double eastDeg = osm::turnDeg(from.place.lon, to.place.lon)
                           * std::cos(osm::radians((from.place.lat + to.place.lat) / 2));
    return length(osm::Vec2{eastDeg, to.place.lat - from.place.lat}) * metersPerDeg;
}

std::optional<double> secondsBetween(const Fix &from, const Fix &to)
{
    if (!from.timeS || !to.timeS || *to.timeS < *from.timeS)
        return std::nullopt;
    return *to.timeS - *from.timeS;
}

double quantileOf(std::vector<double> values, double share)
{
    if (values.empty())
        return 0;
    const auto chosen = values.begin() + std::ptrdiff_t(share * double(values.size() - 1));
    std::ranges::nth_element(values, chosen);
    return *chosen;
}

double speedAroundMps(const Fixes &fixes, std::size_t step)
{
    constexpr std::size_t reach = 8;
    std::vector<double> speedsMps;
    for (std::size_t i = std::max(step, reach + 1) - reach;
         i < std::min(fixes.size(), step + reach + 1); ++i) {
        if (const auto seconds = secondsBetween(fixes[i - 1], fixes[i]); seconds > 0)
            speedsMps.push_back(metersBetween(fixes[i - 1], fixes[i]) / *seconds);
    }
    return quantileOf(speedsMps, 0.5);
}

int dropMarked(Fixes &fixes, const std::vector<bool> &isMarked)
{
    Fixes kept;
    bool startsSegment = false;
    for (std::size_t i = 0; i < fixes.size(); ++i) {
        startsSegment = startsSegment || fixes[i].startsSegment;
        if (isMarked[i])
            continue;
        kept.push_back(fixes[i]);
        kept.back().startsSegment = std::exchange(startsSegment, false);
    }
    const auto count = int(fixes.size() - kept.size());
    fixes = std::move(kept);
    return count;
}

} // namespace tour
