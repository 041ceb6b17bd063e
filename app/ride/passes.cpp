#include "app/ride/passes.h"

namespace app {

std::vector<double> passesNear(const tour::Route &route, osm::Vec2 point, double reachM)
{
    constexpr double alikeM = 25;
    constexpr double apartM = 150;
    std::vector<std::pair<double, double>> passes; // how near, and how far along
    double lastM = -osm::Box::infinity;
    double nearestM = reachM;
    for (double alongM = 0, offM = 0; alongM <= route.lengthM && !route.path.empty();) {
        offM = distance(route.pointAt(alongM).xy(), point);
        if (offM < std::min(reachM, nearestM + alikeM)) {
            if (alongM - std::exchange(lastM, alongM) > apartM)
                passes.emplace_back(offM, alongM);
            passes.back() = std::min(passes.back(), {offM, alongM});
            nearestM = std::min(nearestM, offM);
        }
        alongM += std::max(2.0, offM - nearestM - alikeM);
    }
    std::vector<double> passesM;
    for (const auto &[offM, alongM] : passes) {
        if (offM < nearestM + alikeM)
            passesM.push_back(alongM);
    }
    return passesM;
}

} // namespace app
