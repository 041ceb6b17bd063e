#include "osm/generate/buildings/draft.h"

#include "osm/generate/buildings/footprint.h"
#include "osm/generate/buildings/stands.h"
#include "osm/geometry/shapes.h"

namespace osm::buildings {
namespace {

constexpr double enoughCover = 0.75;
constexpr double enoughSupport = 0.3;
constexpr double tallestBaseM = 45;

BuildingUse useOf(const Mapped &mapped, const Mapped &outline, double heightM)
{
    if (const auto use = mapped.type->use ? mapped.type->use : outline.type->use)
        return *use;
    const Tags &tags = *outline.tags;
    if (tags.isAnyOf("amenity", {"townhall", "theatre", "library", "courthouse", "university"})
        || tags["tourism"] == "museum")
        return BuildingUse::Civic;
    if (heightM > 45 || tags.has("office"))
        return BuildingUse::Office;
    if (heightM < 4 && outline.areaM2 < 30)
        return BuildingUse::Shed;
    if (heightM <= 8 && outline.areaM2 > 1200 && thicknessM(outline.polygons.front()) > deepestWingM
        && tags["building"] != "residential")
        return BuildingUse::Industry;
    return heightM > 10 || outline.areaM2 > 400 ? BuildingUse::Flats : BuildingUse::House;
}

Volume::Form formOf(const Mapped &mapped, const buildings::Site &site)
{
    using enum Volume::Form;
    const Tags &tags = *mapped.tags;
    if (tags["building:shape"] == "sphere")
        return Sphere;
    if (mapped.type->form == Canopy)
        return Canopy;
    if (isRuin(tags) || (isRuin(*site.outline.tags) && !tags.has("roof:shape")))
        return Ruin;
    if (site.outline.type->form == Volume::Form::Site)
        return Volume::Form::Site;
    // Whoever maps the parts of a ship or a stadium has shaped it already.
    if (!site.parts.empty())
        return Walled;
    return isOpenStands(site) ? Stands : mapped.type->form == Boat ? Boat : Walled;
}

void addVolumes(Draft &draft, const Mapped &mapped, const Polygons &polygons, Height height)
{
    const double minHeightM = mapped.measures.minHeightM;
    if (height.source > HeightSource::Levels && height.meters < minHeightM + 1)
        height.meters = minHeightM + levelHeightM;
    const Volume::Form form = formOf(mapped, *draft.site);
    for (const Polygon &polygon : polygons) {
        draft.plans.push_back({&mapped, height});
        draft.building.volumes.push_back({
            .id = mapped.id,
            .form = form,
            .footprint = withStraightWalls(
                form == Volume::Form::Stands ? withoutField(polygon, *draft.site) : polygon),
            .minHeightM = minHeightM,
            .heightM = height.meters,
            .heightSource = height.source,
            .use = useOf(mapped, draft.site->outline, height.meters),
        });
    }
}

/// The height of what the parts leave undescribed. An outline's own height is often that of its
/// spire, which a part has already.
Height bodyHeight(const Site &site, const HeightSurvey &survey)
{
    const Measures &own = site.outline.measures;
    double tallestM = 0;
    for (const Mapped &part : site.parts)
        tallestM = std::max(tallestM, part.measures.height().value_or(Height()).meters);
    const bool isOfSpire =
        own.heightM && tallestM > 0.5 * *own.heightM && tallestM < 1.1 * *own.heightM;
    if (own.height() && !isOfSpire)
        return *own.height();
    Height low = Measures{.levels = own.levels}.height().value_or(survey.guess(site.outline));
    if (own.heightM && low.meters > *own.heightM - levelHeightM)
        return *own.height();
    if (isOfSpire)
        low.source = HeightSource::Parts;
    return low;
}

template <typename Filter>
Polygons uniteVolumes(const Draft &draft, Filter isWanted)
{
    Polygons footprints;
    for (const Volume &volume : draft.building.volumes) {
        if (isWanted(volume))
            footprints.push_back(volume.footprint);
    }
    return footprints.size() > 1 ? shapes::unite(footprints) : footprints;
}

/// The underside of the lowest part that rests on no other, such as a dome mapped by itself.
std::optional<double> lowestUnsupportedM(const std::vector<Volume> &parts)
{
    std::optional<double> lowestM;
    for (const Volume &part : parts) {
        if (part.minHeightM <= 2 * levelHeightM || part.minHeightM > lowestM.value_or(tallestBaseM))
            continue;
        const Vec2 middle = shapes::interiorPoint(part.footprint);
        if (std::ranges::none_of(parts, [&](const Volume &other) {
                return other.minHeightM < part.minHeightM && contains(other.footprint, middle);
            }))
            lowestM = part.minHeightM;
    }
    return lowestM;
}

/// Keeps the outline where the parts cover little of it, or would float without it.
void addRestOfOutline(Draft &draft, Height height)
{
    const Mapped &outline = draft.site->outline;
    const Polygons grounded = uniteVolumes(draft, [&](const Volume &part) {
        return part.minHeightM <= outline.measures.minHeightM + 1;
    });
    const double support = area(grounded) / outline.areaM2;
    const auto isCovered = [&] {
        return area(uniteVolumes(draft, [](const Volume &) { return true; }))
               >= enoughCover * outline.areaM2;
    };
    // A tower's outline is drawn around its widest part, which may be high up.
    if (support >= enoughCover || (support > 0 && isStructure(*outline.tags))
        || (support >= enoughSupport && isCovered()))
        return;
    const auto baseM = lowestUnsupportedM(draft.building.volumes);
    if (baseM && height.source > HeightSource::Levels)
        height = {*baseM, true, HeightSource::Parts};

    // Taller parts rise out of the outline; the others would be lost in it.
    const Polygons lower = uniteVolumes(draft, [&](const Volume &part) {
        return part.form == Volume::Form::Walled && part.heightM <= height.meters
               && part.minHeightM <= 2 * levelHeightM;
    });
    addVolumes(draft, outline,
               lower.empty() ? outline.polygons
                             : withoutSlivers(shapes::subtract(outline.polygons, lower)),
               height);
}

} // namespace

Draft draftBuilding(const Site &site, const HeightSurvey &survey)
{
    const Mapped &outline = site.outline;
    Draft draft{
        &site, {outline.id, outline.tags->text("name"), outline.polygons}, {}, outline.problems};
    const Height body = bodyHeight(site, survey);
    for (const Mapped &part : site.parts) {
        const bool isSizedByType = part.type->sizing == BuildingType::Sizing::Fixed;
        const Height guessed = isSizedByType
                                   ? Height{part.type->heightM, false, HeightSource::Type}
                                   : Height{body.meters, body.isOfWalls, HeightSource::Parts};
        addVolumes(draft, part, part.polygons, part.measures.height().value_or(guessed));
        draft.problems.insert(draft.problems.end(), part.problems.begin(), part.problems.end());
    }
    if (site.parts.empty())
        addVolumes(draft, outline, outline.polygons, body);
    else
        addRestOfOutline(draft, body);
    return draft;
}

} // namespace osm::buildings
