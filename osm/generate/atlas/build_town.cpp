#include "osm/generate/atlas/build_town.h"

#include "osm/base/parallel.h"
#include "osm/generate/atlas/add_land.h"
#include "osm/generate/buildings/add_buildings.h"
#include "osm/generate/survey/add_navigation.h"

namespace osm {
namespace {

void addReadingProblems(const Clip &clip, Town &town)
{
    for (const auto &[problem, bounds] : clip.problems) {
        const auto nearestToCenter = [&] {
            return Vec2{std::clamp(0.0, bounds.min.x, bounds.max.x),
                        std::clamp(0.0, bounds.min.y, bounds.max.y)};
        };
        if (bounds.isEmpty() || length(nearestToCenter()) <= town.radiusM)
            town.problems.push_back(problem);
    }
}

void sortProblems(std::vector<Problem> &problems)
{
    std::ranges::sort(problems, {}, [](const Problem &problem) {
        return std::tie(problem.id, problem.kind, problem.detail);
    });
    problems.erase(std::unique(problems.begin(), problems.end()), problems.end());
}

} // namespace

Town buildTown(const Clip &clip, double radiusM, std::shared_ptr<const Elevation> elevation,
               const Job &job)
{
    Town town;
    town.projection = clip.projection;
    town.radiusM = radiusM;
    town.terrain = Terrain(std::move(elevation));
    addReadingProblems(clip, town);
    addGround(clip, town);
    job.report(0.3);
    addBuildings(clip, town);
    job.report(0.7);
    sideBySide([&] { addFurniture(clip, town); }, [&] { addNavigation(clip, town); });
    job.report(0.9);
    sortProblems(town.problems);
    return town;
}

} // namespace osm
