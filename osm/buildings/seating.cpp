#include "osm/buildings/seating.h"

#include "osm/buildings/footprint.h"

namespace osm::buildings {
namespace {

constexpr double groundStepM = 2;
constexpr double footingM = 0.5; // covers dips between the samples
constexpr double buriedShare = 0.6;

} // namespace

void seat(Building &building, const Terrain &terrain)
{
    double highestGroundM = -Box::infinity;
    double lowestFloorM = -Box::infinity; // any lower, and the hill would swallow a volume
    std::optional<double> doorM;
    for (Volume &volume : building.volumes) {
        double lowM = Box::infinity;
        double highM = -Box::infinity;
        for (const Wall &wall : volume.walls) {
            for (const Vec2 point :
                 pointsAlong(wall.from, wall.to, terrain.isFlat() ? 10 : groundStepM)) {
                const double groundM = terrain.heightAt(point);
                lowM = std::min(lowM, groundM);
                highM = std::max(highM, groundM);
            }
            if (wall.hasDoor || wall.hasShops)
                doorM = std::max(doorM, std::optional(terrain.heightAt(wall.middle())));
        }
        volume.footM = terrain.isFlat() ? lowM : lowM - footingM;
        highestGroundM = std::max(highestGroundM, highM);
        const bool isWalled = volume.form == Volume::Form::Walled;
        lowestFloorM =
            std::max(lowestFloorM, highM - (isWalled ? buriedShare * volume.wallHeightM() : 0));
    }
    // A door that opens onto a river or a ditch says nothing about the floor.
    const double floorM =
        terrain.isFlat() ? highestGroundM : std::max(doorM.value_or(highestGroundM), lowestFloorM);
    for (Volume &volume : building.volumes) {
        volume.floorM = floorM;
        volume.footM = std::min(volume.footM, floorM);
    }
}

} // namespace osm::buildings
