#include "osm/generate/buildings/add_roofs.h"

#include "osm/generate/buildings/roof_request.h"
#include "osm/generate/roofs/chimneys.h"

namespace osm::buildings {
namespace {

void makeSphere(Volume &volume)
{
    volume.roof.shape = RoofShape::Dome;
    volume.roof.isShapeTagged = true;
    volume.roof.isHeightTagged = true;
    volume.roof.heightM = volume.heightM - volume.minHeightM;
    volume.roof.surface = roofs::buildSphere(volume.footprint.outer, volume.roof.heightM);
}

/// False if the tags ask for a shape that it did not get.
bool coverVolume(Volume &volume, const VolumePlan &plan, roofs::RoofRequest request)
{
    const Tags &tags = *plan.mapped->tags;
    const Measures &measures = plan.mapped->measures;
    std::optional<roofs::BuiltRoof> built = roofs::buildRoof(volume.footprint, request);
    if (!built) {
        request.shape = RoofShape::Flat;
        built = roofs::buildRoof(volume.footprint, request);
    }
    volume.roof = {
        .shape = request.shape,
        .heightM = built->heightM,
        .isShapeTagged = taggedRoofShape(tags) == request.shape,
        .isHeightTagged = measures.roofHeightM || measures.roofAngleDeg || measures.roofLevels,
        .surface = std::move(built->surface),
        .parapet = std::move(built->parapet),
        .overhangs = std::move(built->overhangs),
    };
    for (std::size_t i = 0; i < built->wallTops.size(); ++i)
        volume.walls[i].top = std::move(built->wallTops[i]);
    // A part that was to be all roof keeps some thickness even if the roof is flat.
    if (plan.height.isOfWalls)
        volume.heightM = std::max(volume.heightM + volume.roof.heightM, volume.minHeightM + 0.01);
    return volume.roof.isShapeTagged || !tags.has("roof:shape");
}

} // namespace

void addRoofs(Draft &draft, Climate climate)
{
    for (std::size_t i = 0; i < draft.plans.size(); ++i) {
        Volume &volume = draft.building.volumes[i];
        const VolumePlan &plan = draft.plans[i];
        if (volume.form == Volume::Form::Sphere) {
            makeSphere(volume);
        } else if (!volume.isOfPrisms()
                   && !coverVolume(volume, plan, requestRoof(volume, plan, *draft.site, climate))) {
            draft.problems.push_back(
                {volume.id, Problem::Kind::RoofFailed, tagText(*plan.mapped->tags, "roof:shape")});
        }
        if (volume.form == Volume::Form::Canopy)
            volume.minHeightM = std::max(0.0, volume.wallHeightM() - Volume::canopyThicknessM);

        if (volume.use == BuildingUse::House || volume.use == BuildingUse::Flats)
            volume.roof.chimneys =
                roofs::placeChimneys(volume.roof, area(volume.footprint), volume.id.seed());
    }
}

} // namespace osm::buildings
