#include "osm/generate/buildings/corrections.h"

#include "osm/generate/buildings/finishes.h"
#include "osm/generate/buildings/roof_request.h"
#include "osm/geometry/shapes.h"

namespace osm::buildings {

Clip retagged(Clip clip, const Corrections &corrections)
{
    const auto retag = [&](auto &feature) {
        if (const auto found = corrections.find(feature.id); found != corrections.end())
            feature.tags = found->second.appliedTo(std::move(feature.tags));
    };
    std::ranges::for_each(clip.areas, retag);
    std::ranges::for_each(clip.points, retag);
    return clip;
}

Clip corrected(Clip clip, const Corrections &corrections)
{
    const auto isHidden = [&](OsmId id) {
        return corrections.contains(id) && corrections.at(id).hides;
    };
    std::vector<AreaFeature> hidden;
    std::ranges::copy_if(clip.areas, std::back_inserter(hidden), [&](const AreaFeature &area) {
        return isHidden(area.id) && isOutline(area.tags);
    });
    const auto liesInHidden = [&](Vec2 point, double areaM2) {
        return std::ranges::any_of(hidden, [&](const AreaFeature &outline) {
            return contains(outline.polygons, point)
                   && area(outline.polygons) >= leastOutlineShare * areaM2;
        });
    };
    std::erase_if(clip.areas, [&](const AreaFeature &feature) {
        return isHidden(feature.id)
               || (!hidden.empty() && isPart(feature.tags)
                   && liesInHidden(shapes::interiorPoint(feature.polygons.front()),
                                   area(feature.polygons)));
    });
    std::erase_if(clip.points, [&](const PointFeature &point) {
        return isHidden(point.id) || liesInHidden(point.position, 0);
    });
    return retagged(std::move(clip), corrections);
}

QString unusableTag(const Correction &correction)
{
    const Tags tags = correction.appliedTo({});
    std::vector<Problem> problems;
    readMeasures({}, tags, problems);
    readLooks({}, tags, problems);
    if (tags.has("roof:shape") && !taggedRoofShape(tags))
        return tagText(tags, "roof:shape");
    return problems.empty() ? QString() : problems.front().detail;
}

void noteBases(Draft &draft, const Corrections &corrections)
{
    using enum Attribute;
    const Mapped &outline = draft.site->outline;
    const auto isCorrected = [&](const Mapped &mapped, Attribute attribute) {
        const auto found = corrections.find(mapped.id);
        return found != corrections.end() && found->second.tags.contains(keyOf(attribute));
    };
    draft.building.isCorrected = corrections.contains(outline.id);
    for (std::size_t i = 0; i < draft.plans.size(); ++i) {
        const Mapped &own = *draft.plans[i].mapped;
        Volume &volume = draft.building.volumes[i];
        const Looks looks = inheritedLooks(own, outline);
        const auto note = [&](Attribute attribute, bool isTagged, const Mapped &bearer) {
            volume.bases[attribute] = !isTagged                        ? Basis::Guessed
                                      : isCorrected(bearer, attribute) ? Basis::Corrected
                                                                       : Basis::Mapped;
        };
        note(Levels, own.measures.levels.has_value(), own);
        note(Height, volume.heightSource == HeightSource::Height, own);
        if (volume.heightSource == HeightSource::Levels)
            volume.bases[Height] = volume.bases[Levels];
        note(RoofShape, taggedRoofShape(*own.tags).has_value(), own);
        note(WallColor, looks.wallColor.has_value(), own.looks.wallColor ? own : outline);
        note(RoofColor, looks.roofColor.has_value(), own.looks.roofColor ? own : outline);
        note(Facade, looks.family.has_value(), own.looks.family ? own : outline);
        draft.building.isCorrected |= corrections.contains(own.id);
    }
}

} // namespace osm::buildings
