#include "tour/ride/heights.h"

#include "tour/curves/samples.h"
#include "tour/track/steps.h"
#include <algorithm>
#include <cmath>

namespace tour {
namespace {

using Series = std::vector<std::optional<double>>;

/// Straight across each hole, and level at the ends. Empty if nothing is known.
std::vector<double> bridged(const Series &series)
{
    std::vector<double> values;
    for (std::size_t i = 0; i < series.size(); ++i) {
        if (!series[i])
            continue;
        const double toM = series[i].value_or(0);
        const double stepM =
            values.empty() ? 0 : (toM - values.back()) / double(i + 1 - values.size());
        while (values.size() <= i)
            values.push_back(toM - stepM * double(i - values.size()));
    }
    if (!values.empty())
        values.resize(series.size(), values.back());
    return values;
}

std::vector<double> withoutSpikes(const std::vector<double> &heightsM)
{
    constexpr std::size_t mostReach = 3;
    std::vector<double> mediansM = heightsM;
    for (std::size_t i = 1; i + 1 < heightsM.size(); ++i) {
        const auto reach = std::ptrdiff_t(std::min({mostReach, i, heightsM.size() - 1 - i}));
        const auto middle = heightsM.begin() + std::ptrdiff_t(i);
        mediansM[i] = quantileOf({middle - reach, middle + reach + 1}, 0.5);
    }
    return mediansM;
}

/// An altimeter is stuck if it holds one value while the land rises or falls.
void dropStuck(Series &heightsM, const std::vector<HeightSample> &samples, double spacingM)
{
    constexpr double shortestM = 400;
    constexpr double reliefM = 30;
    for (std::size_t first = 0, end = 0; first < samples.size(); first = end) {
        double lowestM = std::numeric_limits<double>::infinity();
        double highestM = -lowestM;
        do {
            if (!samples[end].isOffGround) {
                lowestM = std::min(lowestM, samples[end].roughM.value_or(lowestM));
                highestM = std::max(highestM, samples[end].roughM.value_or(highestM));
            }
        } while (++end < samples.size() && heightsM[end] == heightsM[first]);
        if (double(end - first) * spacingM > shortestM && highestM - lowestM > reliefM)
            std::fill_n(&heightsM[first], end - first, std::nullopt);
    }
}

/// A barometer may be off by a steady amount. More than that, and the heights are no heights.
Series soundHeights(const std::vector<HeightSample> &samples, double spacingM)
{
    constexpr double mostOffsetM = 200;
    constexpr double mostStrayM = 80;
    Series heightsM;
    std::ranges::transform(samples, std::back_inserter(heightsM), &HeightSample::recordedM);
    dropStuck(heightsM, samples, spacingM);
    Series offsetsM(samples.size());
    std::vector<double> knownM;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (heightsM[i] && samples[i].roughM && !samples[i].isOffGround)
            offsetsM[i] = knownM.emplace_back(*heightsM[i] - *samples[i].roughM);
    }
    const double usualM = quantileOf(knownM, 0.5);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (std::abs(usualM) > mostOffsetM
            || std::abs(offsetsM[i].value_or(usualM) - usualM) > mostStrayM)
            heightsM[i].reset();
    }
    return heightsM;
}

/// A rise or a fall counts, all of it, once it is more than the noise.
void countClimb(Heights &heights, double noiseM)
{
    const std::vector<double> &elevationsM = heights.elevationsM;
    std::vector<double> stepsM(elevationsM.size());
    const auto count = [&](std::size_t from, std::size_t to) {
        const double sense = elevationsM[to] > elevationsM[from] ? 1 : -1;
        for (double reachedM = elevationsM[from]; from++ < to; reachedM += stepsM[from])
            stepsM[from] = sense * std::max(0.0, sense * (elevationsM[from] - reachedM));
    };
    std::size_t low = 0;
    std::size_t high = 0;
    bool hasBegun = false;
    for (std::size_t i = 1; i < elevationsM.size(); ++i) {
        const std::size_t turn = std::max(low, high);
        const std::size_t start = std::min(low, high);
        const double backM = (elevationsM[turn] - elevationsM[i]) * (turn == high ? 1 : -1);
        if (hasBegun && backM > noiseM) {
            count(start, turn);
            (turn == high ? low : high) = i;
        } else if (hasBegun && backM < 0) {
            (turn == high ? high : low) = i;
        } else if (!hasBegun) {
            low = elevationsM[i] < elevationsM[low] ? i : low;
            high = elevationsM[i] > elevationsM[high] ? i : high;
            hasBegun = elevationsM[high] - elevationsM[low] > noiseM;
        }
    }
    if (hasBegun)
        count(std::min(low, high), std::max(low, high));

    double climbM = 0;
    double descentM = 0;
    for (const double stepM : stepsM) {
        heights.climbsM.push_back(climbM += std::max(stepM, 0.0));
        heights.descentsM.push_back(descentM += std::max(-stepM, 0.0));
    }
}

} // namespace

Heights heightsOf(const std::vector<HeightSample> &samples, double spacingM,
                  const std::function<std::optional<double>(std::size_t, bool)> &terrainM)
{
    constexpr double longestFineM = 40'000; // fine terrain is slow to read
    Series heightsM = soundHeights(samples, spacingM);
    const auto missing = double(std::ranges::count(heightsM, std::optional<double>()));

    // The terrain is moved to meet the recording at both ends of a hole.
    Series landM(samples.size());
    Series offsetsM(samples.size());
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (heightsM[i] && heightsM[i > 0 ? i - 1 : i]
            && heightsM[std::min(i + 1, samples.size() - 1)])
            continue;
        landM[i] = terrainM(i, missing * spacingM > longestFineM);
        if (heightsM[i] && landM[i])
            offsetsM[i] = *heightsM[i] - *landM[i];
    }
    const std::vector<double> shiftsM = bridged(offsetsM);
    for (std::size_t i = 0; i < samples.size(); ++i) {
        if (!heightsM[i] && landM[i])
            heightsM[i] = *landM[i] + (shiftsM.empty() ? 0 : shiftsM[i]);
    }
    if (2 * std::ranges::count(heightsM, std::optional<double>()) > std::ssize(samples))
        return {};
    for (std::size_t i = 1; i + 1 < samples.size(); ++i) {
        if (samples[i].isOffGround)
            heightsM[i].reset();
    }
    const std::vector<double> rawM = bridged(heightsM);
    if (rawM.empty())
        return {};

    // Terrain follows the slope beside a road as much as the road.
    const double smoothingM = 2 * missing > double(samples.size()) ? 220 : 110;
    Heights heights{
        blurred(withoutSpikes(rawM), std::min(smoothingM / spacingM, double(rawM.size())))};
    std::vector<double> noisesM;
    noisesM.reserve(rawM.size());
    for (std::size_t i = 0; i < rawM.size(); ++i)
        noisesM.push_back(std::abs(rawM[i] - heights.elevationsM[i]));
    countClimb(heights, std::clamp(7 * quantileOf(noisesM, 0.5), 2.0, 15.0));
    return heights;
}

} // namespace tour
