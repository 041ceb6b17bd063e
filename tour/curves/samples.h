#pragma once

#include "osm/geometry/vec.h"

#include <functional>
#include <vector>

/// Curves kept as evenly spaced samples, two or more. Positions and radii count samples.
namespace tour {

using osm::Vec2;
using osm::Vec3;

/// Past either end the curve is mirrored through that end, so a straight line goes on straight.
template <typename T>
T sampleAt(const std::vector<T> &samples, std::ptrdiff_t index)
{
    const std::ptrdiff_t last = std::ssize(samples) - 1;
    if (index < 0)
        return samples.front() * 2 - sampleAt(samples, -index);
    if (index > last)
        return samples.back() * 2 - sampleAt(samples, 2 * last - index);
    return samples[index];
}

/// Held at the ends.
template <typename T>
T linearAt(const std::vector<T> &samples, double position)
{
    const double held = std::clamp(position, 0.0, double(samples.size() - 1));
    const std::size_t index = std::min(std::size_t(held), samples.size() - 2);
    return osm::mix(samples[index], samples[index + 1], held - double(index));
}

/// The cubic B-spline: its acceleration is continuous, and it passes through both ends.
template <typename T>
T splineAt(const std::vector<T> &samples, double position)
{
    const auto index = std::ptrdiff_t(std::floor(position));
    const double t = position - double(index);
    const double u = 1 - t;
    return (sampleAt(samples, index - 1) * (u * u * u)
            + sampleAt(samples, index) * (4 + t * t * (3 * t - 6))
            + sampleAt(samples, index + 1) * (4 + u * u * (3 * u - 6))
            + sampleAt(samples, index + 2) * (t * t * t))
           / 6;
}

template <typename T>
T blurredAt(const std::vector<T> &samples, std::ptrdiff_t index, double radius)
{
    const auto reach = std::ptrdiff_t(radius);
    const bool isInner = index >= reach && index + reach < std::ssize(samples);
    T sum = samples[index];
    double weights = 1;
    for (std::ptrdiff_t step = 1; step <= reach; ++step) {
        const double bell = 1 - double(step * step) / (radius * radius);
        const double weight = bell * bell * bell;
        const T pair = isInner ? samples[index - step] + samples[index + step]
                               : sampleAt(samples, index - step) + sampleAt(samples, index + step);
        sum = sum + pair * weight;
        weights += 2 * weight;
    }
    return sum / weights;
}

template <typename T>
std::vector<T> blurred(const std::vector<T> &samples, double radius)
{
    std::vector<T> result(samples.size());
    for (std::ptrdiff_t i = 0; i < std::ssize(samples); ++i)
        result[i] = blurredAt(samples, i, radius);
    return result;
}

/// A smooth curve that is nowhere above the limits.
std::vector<double> smoothBelow(const std::vector<double> &limits, int radius);

/// A smooth curve that is nowhere below the needs.
std::vector<double> smoothAbove(std::vector<double> needs, int radius);

using AcceptsPoint = std::function<bool(std::size_t index, const Vec3 &point, double radius)>;

/// Blurs as widely as `accepts` allows at each place, with a radius that itself changes smoothly.
std::vector<Vec3> blurredWithin(const std::vector<Vec3> &samples, double leastRadius,
                                double mostRadius, const AcceptsPoint &accepts);

/// The level distance along a line to each of its points.
std::vector<double> distancesAlong(const std::vector<Vec3> &line);

/// Where a distance lies among those of distancesAlong(), as an index and a fraction.
double positionOf(const std::vector<double> &distancesM, double alongM);

/// The part of a line between two of its distances.
template <typename T>
std::vector<T> partBetween(const std::vector<T> &line, const std::vector<double> &distancesM,
                           double fromM, double toM)
{
    std::vector<T> part{linearAt(line, positionOf(distancesM, fromM))};
    for (auto next = std::ranges::upper_bound(distancesM, fromM);
         next != distancesM.end() && *next < toM; ++next)
        part.push_back(line[next - distancesM.begin()]);
    part.push_back(linearAt(line, positionOf(distancesM, toM)));
    return part;
}

/// The same line with its points evenly spaced, at most `spacingM` apart.
std::vector<Vec3> resampled(const std::vector<Vec3> &line, double spacingM);

} // namespace tour
