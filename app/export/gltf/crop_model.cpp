#include "app/export/gltf/crop_model.h"

#include "scene/meshers/mesh_cell.h"

namespace app {

CropModel modelOf(const osm::Town &town, osm::LatLon center, double roofAccent,
                  const osm::Thoroughfare &route, const osm::Job &job)
{
    CropModel model{.crop = town.crop, .center = center, .roofAccent = roofAccent};
    for (scene::Mesh &mesh : model.land.meshes)
        mesh.origin = town.crop.center;
    const std::vector<osm::CellId> ids = town.crop.cells();
    for (double done = 0; const osm::CellId id : ids) {
        job.report(done++ / double(ids.size()));
        osm::Cell cell = cutOut(*town.atlas->cell(id), town.crop);
        std::ranges::move(std::exchange(cell.buildings, {}), std::back_inserter(model.buildings));
        model.tags.merge(town.atlas->buildingTags(cell.square));
        for (const scene::Chunk &chunk : scene::meshCell(cell).chunks) {
            for (std::size_t surface = 0; surface < scene::surfaceCount; ++surface)
                model.land.meshes[surface].append(chunk.meshes[surface]);
        }
        clearWay(route, cell.square, cell.props);
        std::ranges::copy(scene::placementsOf(cell.trees), std::back_inserter(model.placements));
        std::ranges::copy(scene::placementsOf(cell.props), std::back_inserter(model.placements));
    }
    for (scene::Placement &placement : model.placements)
        placement.position = placement.position - atHeight(town.crop.center, 0);
    return model;
}

} // namespace app
