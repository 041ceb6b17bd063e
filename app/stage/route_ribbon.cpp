#include "app/stage/route_ribbon.h"

#include "scene/meshers/guidance_meshes.h"
#include "tour/route/seated_path.h"

namespace app {

scene::Mesh ribbonAround(osm::Vec2 place, const tour::Route &route,
                         const tour::Obstacles &obstacles)
{
    constexpr std::size_t partPoints = 512;
    constexpr double fullM = 2000;
    constexpr double sightM = 10'000;
    constexpr std::size_t coarseStep = 8;
    const auto isDashed = std::bind_front(&tour::Route::isInGap, &route);
    scene::Mesh mesh{.origin = place};
    for (std::size_t first = 0; first + 1 < route.path.size(); first += partPoints) {
        const std::size_t last = std::min(first + partPoints, route.path.size() - 1);
        const double awayM = distance(route.path[(first + last) / 2].xy(), place);
        const double fromM = double(first) * route.spacingM();
        if (awayM < fullM) {
            scene::addRibbon(seatedPath(route, first, last, obstacles), fromM, route.spacingM(),
                             isDashed, mesh);
        } else if (awayM < sightM) {
            std::vector<osm::Vec3> points;
            for (std::size_t i = first; i <= last; i += coarseStep)
                points.push_back(
                    atHeight(route.path[i].xy(), obstacles.groundM(route.path[i].xy())));
            scene::addRibbon(points, fromM, coarseStep * route.spacingM(), isDashed, mesh);
        }
    }
    return mesh;
}

} // namespace app
