#include "app/stage/route_ribbon.h"

#include "scene/meshers/guidance_meshes.h"
#include "tour/route/seated_path.h"
#include <bit>

namespace app {

scene::Mesh ribbonAround(osm::Vec2 place, double sightM, const tour::Route &route,
                         const TrailColors &colors, const tour::Obstacles &obstacles,
                         const osm::Terrain &land)
{
    constexpr std::size_t partPoints = 512;
    constexpr double fullM = 2000;
    constexpr double modeledM = 5000;
    const auto paintAt = [&](double alongM) {
        return scene::Paint{scene::Color::fromSrgb(colors.at(alongM).rgb()),
                            float(route.isInGap(alongM))};
    };
    scene::Mesh mesh{.origin = place};
    for (std::size_t first = 0; first + 1 < route.path.size(); first += partPoints) {
        const std::size_t last = std::min(first + partPoints, route.path.size() - 1);
        const double awayM = distance(route.path[(first + last) / 2].xy(), place);
        const double fromM = double(first) * route.spacingM();
        if (awayM < fullM) {
            scene::addRibbon(seatedPath(route, first, last, obstacles), fromM, route.spacingM(),
                             paintAt, mesh);
        } else if (awayM < sightM) {
            const std::size_t coarseStep =
                std::bit_floor(std::size_t(std::clamp(awayM / 600, 8.0, 128.0)));
            std::vector<osm::Vec3> points;
            for (std::size_t i = first; i < last + coarseStep; i += coarseStep) {
                const osm::Vec2 point = route.path[std::min(i, last)].xy();
                points.push_back(atHeight(point, awayM < modeledM ? obstacles.groundM(point)
                                                                  : land.heightAt(point)));
            }
            scene::addRibbon(points, fromM, coarseStep * route.spacingM(), paintAt, mesh);
        }
    }
    return mesh;
}

} // namespace app
