#include "osm/generate/buildings/spans.h"

#include "osm/geometry/shapes.h"
#include "osm/model/tag_values.h"

namespace osm::buildings {

namespace {

/// The length of the streets on the ground that run through it without a passage.
double streetsUnderM(const Mapped &outline, const Streets &streets)
{
    double sumM = 0;
    for (const auto &[from, to, road] : streets.segmentsIn(outline.bounds)) {
        if (road->roadClass > RoadClass::LivingStreet || road->isPassage || road->isBridge)
            continue;
        for (const Polyline &line : shapes::keepInside({from.xy(), to.xy()}, outline.polygons))
            sumM += length(line);
    }
    return sumM;
}

} // namespace

void spanStreets(Draft &draft, const Streets &streets)
{
    constexpr double headroomM = 5;
    constexpr double skywalkM = 3.4;
    constexpr double leastUnderM = 2;
    const Mapped &outline = draft.site->outline;
    const Tags &tags = *outline.tags;
    const bool isSkywalk = tags["building"] == "bridge";
    if (!draft.site->parts.empty() || outline.measures.minHeightM > 0
        || outline.type->form != Volume::Form::Walled
        || (!isSkywalk && parseNumber(tags["layer"]).value_or(0) < 1))
        return;
    const double level = std::clamp(parseNumber(tags["level"]).value_or(0), 0.0, 50.0);
    if ((!isSkywalk || level == 0) && streetsUnderM(outline, streets) < leastUnderM)
        return;

    for (std::size_t i = 0; i < draft.plans.size(); ++i) {
        Volume &volume = draft.building.volumes[i];
        Height &height = draft.plans[i].height;
        volume.minHeightM = std::max(headroomM, level * levelHeightM);
        if (isSkywalk && height.source > HeightSource::Levels)
            height = {skywalkM, true, HeightSource::Type};
        // A tagged height counts from the ground, if that leaves a storey.
        if (height.source != HeightSource::Height
            || height.meters < volume.minHeightM + levelHeightM)
            height.meters += volume.minHeightM;
        volume.heightM = height.meters;
        volume.heightSource = height.source;
        draft.plans[i].needsPosts = !isSkywalk;
    }
}

} // namespace osm::buildings
