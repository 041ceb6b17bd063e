#include "tour/track/nature.h"

#include "tour/track/steps.h"
#include <QRegularExpression>
#include <cmath>

namespace tour {

bool hasPlannedTimes(const Fixes &fixes)
{
    std::size_t planned = 0;
    for (std::size_t i = 2; i < fixes.size(); ++i) {
        const double beforeS = secondsBetween(fixes[i - 2], fixes[i - 1]).value_or(0);
        const double afterS = secondsBetween(fixes[i - 1], fixes[i]).value_or(0);
        if (beforeS <= 0 || afterS <= 0 || std::abs(afterS / beforeS - 1) < 0.1)
            continue;
        const double speedRatio = metersBetween(fixes[i - 1], fixes[i]) / afterS
                                  / (metersBetween(fixes[i - 2], fixes[i - 1]) / beforeS);
        planned += std::abs(std::remainder(afterS, 1)) > 0.1 && std::abs(speedRatio - 1) < 0.3;
    }
    return 3 * planned > fixes.size();
}

std::optional<osm::Travel> travelOf(const QString &sport, const Fixes &fixes)
{
    using enum osm::Travel;
    // Strava's older files have numbers.
    static const std::pair<const char *, osm::Travel> sports[] = {
        {"motor|driv|^car$", Car},
        {"cycl|bik|ride|mtb|gravel|^1$", Bike},
        {"run|walk|hik|jog|trek|^(4|9|10)$", Foot}};
    for (const auto &[words, travel] : sports) {
        if (sport.trimmed().toLower().contains(QRegularExpression(words)))
            return travel;
    }

    // Over strides long enough that a receiver's jitter adds little.
    constexpr double strideM = 40;
    std::vector<double> speedsMps;
    for (std::size_t from = 0, to = 1; to < fixes.size(); ++to) {
        const double meters = metersBetween(fixes[from], fixes[to]);
        if (meters < strideM)
            continue;
        if (const double seconds = secondsBetween(fixes[from], fixes[to]).value_or(0); seconds > 0)
            speedsMps.push_back(meters / seconds);
        from = to;
    }
    if (speedsMps.empty())
        return std::nullopt;
    constexpr double runningMps = 3.9;
    constexpr double racingMps = 12.5;
    if (quantileOf(speedsMps, 0.9) < runningMps)
        return Foot;
    return quantileOf(speedsMps, 0.6) < racingMps ? Bike : Car;
}

} // namespace tour
