#include "osm/generate/props/sidewalks.h"

namespace osm {

void raiseSidewalks(const GroundPlan &plan, std::vector<Curb> &curbs)
{
    constexpr double widestM = 2.4;
    constexpr double probeM = 0.4;
    for (Curb &curb : curbs) {
        const Vec2 from = curb.foot.from.xy();
        const Vec2 to = curb.foot.to.xy();
        const Vec2 back = leftOf(normalized(from - to));
        const int samples = 1 + int(distance(from, to) / 3);
        curb.sidewalkM = curb.isRaised ? 0 : widestM;
        for (int i = 0; i < samples; ++i) {
            const Vec2 start = mix(from, to, (i + 0.5) / samples);
            int steps = 1;
            while (steps * probeM < curb.sidewalkM
                   && plan.at(start + back * ((steps + 1) * probeM)).layer == Layer::Sidewalk)
                ++steps;
            curb.sidewalkM = std::min(curb.sidewalkM, steps * probeM);
        }
    }
}

} // namespace osm
