#include "tour/track/standstills.h"

#include "osm/geometry/polygon.h"
#include "tour/track/steps.h"

namespace tour {
namespace {

using osm::Vec2;

constexpr double driftM = 75; // indoors, from the middle of the cloud
constexpr double shortestStopS = 90;
constexpr double strideM = 12;

/// The fixes from one on that stay near their own middle, seen from the first.
osm::Polyline cloudFrom(const Fixes &fixes, std::size_t first)
{
    constexpr std::size_t mostStrays = 3;
    const osm::Projection projection(fixes[first].place);
    osm::Polyline cloud{{}};
    Vec2 sum;
    std::size_t near = 1;
    std::size_t end = 1;
    for (std::size_t i = first + 1; i < fixes.size() && cloud.size() <= end + mostStrays
                                    && secondsBetween(fixes[i - 1], fixes[i]);
         ++i) {
        cloud.push_back(projection.toLocal(fixes[i].place));
        if (distance(cloud.back(), sum / double(near)) < driftM) {
            sum = sum + cloud.back();
            ++near;
            end = cloud.size();
        }
    }
    cloud.resize(end);
    return cloud;
}

Vec2 middleOf(const osm::Polyline &cloud)
{
    std::vector<double> xs;
    std::vector<double> ys;
    for (const Vec2 point : cloud) {
        xs.push_back(point.x);
        ys.push_back(point.y);
    }
    return {quantileOf(xs, 0.5), quantileOf(ys, 0.5)};
}

/// Follows the rider in from one end of the cloud, for as long as the middle comes nearer.
std::ptrdiff_t endOfApproach(std::span<const Fix> fixes, const osm::Polyline &cloud,
                             std::ptrdiff_t at, int step)
{
    constexpr double slowestMps = 0.3;
    constexpr double patienceS = 8;
    const Vec2 middle = middleOf(cloud);
    for (std::ptrdiff_t next = at + step;
         next >= 0 && next < std::ssize(cloud) && distance(cloud[at], middle) > strideM / 2;
         next += step) {
        const double seconds = std::abs(*fixes[next].timeS - *fixes[at].timeS);
        if (distance(cloud[next], middle) < distance(cloud[at], middle) - slowestMps * seconds)
            at = next;
        else if (seconds > patienceS)
            break;
    }
    return at;
}

/// Laps in a small place keep their pace and their direction from one stride to the next.
bool isDrift(std::span<const Vec2> points, double seconds)
{
    osm::Polyline strides{points.front()};
    for (const Vec2 point : points) {
        if (distance(point, strides.back()) >= strideM)
            strides.push_back(point);
    }
    if (strides.size() < 3)
        return true;
    double steadiness = 0;
    for (std::size_t i = 2; i < strides.size(); ++i)
        steadiness += dot(normalized(strides[i] - strides[i - 1]),
                          normalized(strides[i - 1] - strides[i - 2]));
    steadiness /= double(strides.size() - 2);
    const double speedMps = length(strides) / seconds;
    const bool getsSomewhere = 2 * distance(points.front(), points.back()) > length(strides);
    return !getsSomewhere && (speedMps < 0.5 || steadiness < (speedMps > 3 ? -0.1 : 0.5));
}

} // namespace

int dropStandstills(Fixes &fixes)
{
    std::vector<bool> isResting(fixes.size());
    bool hasStrayed = false;
    for (std::size_t first = 0; first + 2 < fixes.size();) {
        const osm::Polyline cloud = cloudFrom(fixes, first);
        const std::span<Fix> span(&fixes[first], cloud.size());
        std::size_t advance = std::max<std::size_t>(1, cloud.size() / 3);
        if (secondsBetween(span.front(), span.back()) >= shortestStopS) {
            const std::ptrdiff_t arrival = endOfApproach(span, cloud, 0, 1);
            const std::ptrdiff_t departure = endOfApproach(span, cloud, std::ssize(cloud) - 1, -1);
            const double seconds = *span[departure].timeS - *span[arrival].timeS;
            if (departure - arrival > 3 && seconds >= shortestStopS
                && isDrift(std::span(cloud).subspan(arrival, departure - arrival + 1), seconds)) {
                for (std::ptrdiff_t i = arrival + 1; i < departure; ++i) {
                    isResting[first + i] = true;
                    hasStrayed |=
                        distanceToSegment(cloud[i], cloud[arrival], cloud[departure]) > strideM;
                }
                span[departure].followsGap = false;
                advance = departure;
            }
        }
        first += advance;
    }
    const int dropped = dropMarked(fixes, isResting);
    return hasStrayed ? dropped : 0;
}

} // namespace tour
