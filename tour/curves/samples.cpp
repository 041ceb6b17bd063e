#include "tour/curves/samples.h"

namespace tour {
namespace {

/// Lowers values until neighbors differ by no more than `slope`.
void limitSlope(std::vector<double> &values, double slope)
{
    for (std::size_t i = 1; i < values.size(); ++i)
        values[i] = std::min(values[i], values[i - 1] + slope);
    for (std::size_t i = values.size() - 1; i > 0; --i)
        values[i - 1] = std::min(values[i - 1], values[i] + slope);
}

} // namespace

std::vector<double> smoothBelow(const std::vector<double> &limits, int radius)
{
    // The padding holds the ends level, where mirroring would overshoot.
    const std::ptrdiff_t count = std::ssize(limits);
    std::vector<double> lowest;
    for (std::ptrdiff_t i = -radius; i < count + radius; ++i) {
        lowest.push_back(*std::min_element(limits.begin() + std::max<std::ptrdiff_t>(i - radius, 0),
                                           limits.begin() + std::min(i + radius + 1, count)));
    }
    const std::vector<double> smooth = blurred(lowest, radius);
    return {smooth.begin() + radius, smooth.end() - radius};
}

std::vector<double> smoothAbove(std::vector<double> needs, int radius)
{
    std::ranges::transform(needs, needs.begin(), std::negate());
    needs = smoothBelow(needs, radius);
    std::ranges::transform(needs, needs.begin(), std::negate());
    return needs;
}

std::vector<Vec3> blurredWithin(const std::vector<Vec3> &samples, double leastRadius,
                                double mostRadius, const AcceptsPoint &accepts)
{
    constexpr double shrink = 0.72;
    std::vector<Vec3> result(samples.size());
    std::vector<double> allowed(samples.size(), mostRadius);
    std::vector<double> used(samples.size(), -1);
    for (bool isSettled = false; !isSettled;) {
        isSettled = true;
        limitSlope(allowed, 0.5);
        const std::vector<double> radii = smoothBelow(allowed, 5);
        for (std::size_t i = 0; i < samples.size(); ++i) {
            if (radii[i] == used[i])
                continue;
            used[i] = radii[i];
            result[i] = blurredAt(samples, std::ptrdiff_t(i), radii[i]);
            if (allowed[i] > leastRadius && !accepts(i, result[i], radii[i])) {
                allowed[i] = std::max(leastRadius, radii[i] * shrink);
                isSettled = false;
            }
        }
    }
    return result;
}

std::vector<double> distancesAlong(const std::vector<Vec3> &line)
{
    std::vector<double> distancesM(line.size());
    for (std::size_t i = 1; i < line.size(); ++i)
        distancesM[i] = distancesM[i - 1] + distance(line[i - 1].xy(), line[i].xy());
    return distancesM;
}

double positionOf(const std::vector<double> &distancesM, double alongM)
{
    const auto next = std::upper_bound(distancesM.begin() + 1, distancesM.end() - 1, alongM);
    const double spanM = *next - *(next - 1);
    const double fraction = spanM > 0 ? std::clamp((alongM - *(next - 1)) / spanM, 0.0, 1.0) : 0;
    return double(next - distancesM.begin() - 1) + fraction;
}

std::vector<Vec3> resampled(const std::vector<Vec3> &line, double spacingM)
{
    const std::vector<double> distancesM = distancesAlong(line);
    const int steps = std::max(1, int(std::ceil(distancesM.back() / spacingM)));
    std::vector<Vec3> points;
    for (int step = 0; step <= steps; ++step)
        points.push_back(linearAt(line, positionOf(distancesM, distancesM.back() * step / steps)));
    return points;
}

} // namespace tour
