#include "tour/camera/duck.h"

#include "osm/model/road.h"
#include "tour/curves/samples.h"

namespace tour {

namespace {

bool isUnderCover(const Vec3 &point, const Obstacles &obstacles)
{
    constexpr double deepM = 1;
    const Vec3 head = point + Vec3{0, 0, 1};
    return point.z < obstacles.groundM(point.xy()) - deepM
           || obstacles.floorM(head) != obstacles.floorM(head + Vec3{0, 0, osm::Trench::roofM})
           || std::ranges::any_of(
               obstacles.within({point.xy(), point.xy()}).solids,
               [&](const Solid *solid) {
                   return solid->building && isInPassage(*solid->building, head);
               });
}

} // namespace

bool duckUnderCover(Rig &rig, const std::vector<Vec3> &path, const std::vector<Vec3> &aims,
                    const Obstacles &obstacles)
{
    constexpr std::ptrdiff_t behind = 9;
    constexpr std::ptrdiff_t lead = 3;
    constexpr double overAimM = 1.25;
    constexpr int easing = 30;
    const std::ptrdiff_t count = std::ssize(path);
    std::vector<double> shares(path.size());
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        if (isUnderCover(path[i], obstacles))
            std::fill(shares.begin() + std::max<std::ptrdiff_t>(i - lead, 0),
                      shares.begin() + std::min(i + behind + lead, count), 1);
    }
    if (std::ranges::max(shares) == 0)
        return false;
    shares = smoothAbove(shares, easing);
    for (std::ptrdiff_t i = 0; i < count; ++i) {
        const double share = std::min(shares[i], 1.0);
        const Vec3 low = sampleAt(aims, i - behind) + Vec3{0, 0, overAimM};
        // Halfway, it keeps to the road rather than to the chord, which may cut a corner.
        const double behindM = distance(rig.eyes[i].xy(), path[i].xy());
        const auto wakeAt = [&](double backM) {
            return splineAt(aims, std::max(double(i) - backM, 1.0 - double(count))).xy();
        };
        const Vec2 place = wakeAt(osm::mix(behindM, double(behind), share))
                           + (rig.eyes[i].xy() - wakeAt(behindM)) * (1 - share);
        rig.eyes[i] = atHeight(place, osm::mix(rig.eyes[i].z, low.z, share));
        rig.targets[i] = mix(rig.targets[i], aims[i], share);
    }
    return true;
}

} // namespace tour
