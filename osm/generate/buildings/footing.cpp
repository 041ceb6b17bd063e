#include "osm/generate/buildings/footing.h"

#include "osm/generate/buildings/footprint.h"
#include "osm/geometry/outline.h"
#include "osm/model/water_region.h"

namespace osm::buildings {
namespace {

constexpr double groundStepM = 2;
constexpr double footingM = 0.5; // covers dips between the samples
constexpr double buriedShare = 0.6;

} // namespace

Footing::Footing(const Cell &cell) : m_cell(cell), m_water(waterRegion(cell)) {}

void Footing::seat(Building &building) const
{
    double highestM = -Box::infinity;
    double lowestFloorM = -Box::infinity; // any lower, and the hill would swallow a volume
    std::optional<double> doorM;
    for (Volume &volume : building.volumes) {
        const Range range = rangeAlong(volume.walls);
        const double mayBuryM =
            volume.form == Volume::Form::Walled ? buriedShare * volume.wallHeightM() : 0;
        volume.footM = range.lowM;
        highestM = std::max(highestM, range.highM);
        lowestFloorM = std::max(lowestFloorM, range.highM - mayBuryM);
        for (Wall &wall : volume.walls) {
            wall.groundM = m_cell.terrain.heightAt(wall.middle());
            if (wall.hasDoor() || wall.hasShops)
                doorM = std::max(doorM, std::optional(wall.groundM));
        }
    }
    for (Volume &volume : building.volumes) {
        volume.floorM = std::max(doorM.value_or(highestM), lowestFloorM);
        if (const double waterM = volume.form == Volume::Form::Boat
                                      ? waterLevelAt(centroid(volume.footprint.outer))
                                      : Box::infinity;
            waterM < Box::infinity) {
            volume.floorM = waterM;
            volume.footM = waterM - footingM;
        }
        volume.footM = std::min(volume.footM, volume.floorM);
    }
}

Footing::Range Footing::rangeAlong(const std::vector<Wall> &walls) const
{
    const Terrain &terrain = m_cell.terrain;
    Range range;
    for (const Wall &wall : walls) {
        for (const Vec2 point :
             pointsAlong(wall.from, wall.to, terrain.isFlat() ? Box::infinity : groundStepM)) {
            const double groundM = terrain.heightAt(point);
            range.lowM = std::min(range.lowM, groundM - (terrain.isFlat() ? 0 : footingM));
            range.highM = std::max(range.highM, groundM);
        }
        for (const Vec2 point : {wall.from, wall.middle()})
            range.lowM =
                std::min(range.lowM, waterLevelAt(point + wall.outward() * 0.1) - footingM);
    }
    return range;
}

/// Infinity on dry land.
double Footing::waterLevelAt(Vec2 point) const
{
    if (!m_cell.square.grown(50).contains(point) || !m_water.contains(point))
        return Box::infinity;
    const auto water = std::ranges::find_if(
        m_cell.waters, [&](const Water &each) { return contains(each.outline, point); });
    return water == m_cell.waters.end() ? Box::infinity : water->levelAt(point);
}

} // namespace osm::buildings
