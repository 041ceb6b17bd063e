#include "scene/meshers/building_counter.h"

#include "osm/base/parallel.h"
#include "scene/meshers/mesh_buildings.h"

namespace scene {

BuildingCounter::BuildingCounter(std::shared_ptr<const osm::Town> town) : m_town(std::move(town))
{
    const std::vector<osm::CellId> ids = m_town->crop.cells();
    m_inCrop.resize(ids.size());
    osm::parallelFor(ids.size(), [&](std::size_t i) {
        m_inCrop[i] = housesOf(ids[i]);
        std::erase_if(m_inCrop[i],
                      [&](const House &house) { return !m_town->crop.contains(house.middle); });
    });
}

BuildingCounter::Houses BuildingCounter::housesOf(osm::CellId id) const
{
    constexpr double groundToleranceM = 0.01;
    const auto cell = m_town->atlas->cell(id);
    Houses houses;
    for (const osm::Building &building : cell->buildings) {
        Chunk chunk;
        for (Mesh &mesh : chunk.meshes)
            mesh.origin = id.square().center();
        meshBuilding(building, chunk);
        House &house = houses.emplace_back(building.middle());
        const bool isOfPrisms = building.volumes.front().isOfPrisms();
        for (const Surface surface :
             {isOfPrisms ? Surface::Structure : Surface::Wall, Surface::Roof}) {
            for (const Vertex &vertex : chunk[surface].vertices) {
                const Vec3 point = chunk[surface].positionOf(vertex);
                if (point.z > cell->terrain.heightAt(point.xy()) + groundToleranceM) {
                    house.vertices.push_back(point);
                    house.bounds.add(point);
                }
            }
        }
    }
    return houses;
}

BuildingCounts BuildingCounter::count(const View &view) const
{
    constexpr double nearbyM = 60;
    constexpr double beyondCropM = 250;
    const Frustum frustum(view);
    const Vec2 target = view.target.xy();
    const Vec2 forward = target - view.eye.xy();
    BuildingCounts counts;
    const auto add = [&](const House &house) {
        counts.all += int(house.vertices.size());
        if (!house.vertices.empty() && frustum.touches(house.bounds))
            counts.inView += int(std::ranges::count_if(
                house.vertices, [&](const Vec3 &v) { return frustum.contains(v); }));
        if (osm::Box{house.bounds.min.xy(), house.bounds.max.xy()}.distanceTo(target) > nearbyM)
            return;
        for (const Vec3 &vertex : house.vertices) {
            if (distance(vertex.xy(), target) <= nearbyM)
                ++(cross(forward, vertex.xy() - target) > 0 ? counts.left : counts.right);
        }
    };
    for (const Houses &houses : m_inCrop)
        std::ranges::for_each(houses, add);

    const osm::Crop &crop = m_town->crop;
    if (distance(target, crop.center) <= crop.radiusM - std::min(nearbyM, crop.radiusM / 2))
        return counts;
    for (const osm::CellId id : osm::Crop{target, beyondCropM}.cells()) {
        const auto houses = m_beyond.get(id, [&] { return housesOf(id); });
        for (const House &house : *houses) {
            if (!crop.contains(house.middle) && distance(house.middle, target) <= beyondCropM)
                add(house);
        }
    }
    return counts;
}

} // namespace scene
