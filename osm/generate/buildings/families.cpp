#include "osm/generate/buildings/families.h"

#include "osm/base/random.h"
#include "osm/generate/buildings/finishes.h"

namespace osm::buildings {
namespace {

using enum FacadeFamily;

constexpr int firstModernYear = 1935;

struct Evidence {
    const Volume &volume;
    const Mapped &outline;
    const LocalStyle &style;
    std::optional<int> year;
    double draw = 0; ///< from 0 to 1, the same for all parts of a building

    bool isAttached() const { return std::ranges::any_of(volume.walls, &Wall::isShared); }

    bool isModern() const
    {
        if (year)
            return *year >= firstModernYear;
        if (volume.wallMaterial == WallMaterial::Concrete
            || volume.wallMaterial == WallMaterial::Metal || volume.wallHeightM() > 29)
            return true;
        if (volume.roof.shape == RoofShape::Mansard)
            return false;
        const bool isFlat = volume.roof.shape == RoofShape::Flat;
        return draw < (isFlat ? 0.5 : 0.08) + (isAttached() ? 0 : 0.35);
    }
};

FacadeFamily dwellingOf(const Evidence &known)
{
    const Volume &volume = known.volume;
    const bool isBlock = volume.use == BuildingUse::Flats && volume.wallHeightM() > 8;
    if (volume.wallMaterial == WallMaterial::Wood)
        return Timber;
    if (volume.wallMaterial == WallMaterial::Stone && known.style.stoneShare > 0
        && known.style.brickShare < 0.05)
        return Alpine;
    if (isBlock && known.isModern())
        return Slab;
    if (volume.wallMaterial == WallMaterial::Brick)
        return Terrace;
    if (known.style.climate == Climate::Warm)
        return Mediterranean;
    if (known.year.value_or(firstModernYear) < 1840)
        return OldTown;
    if (volume.wallHeightM() > 10.5)
        return Tenement;
    return known.isAttached() || isBlock ? OldTown : Cottage;
}

FacadeFamily familyOf(const Evidence &known)
{
    const Volume &volume = known.volume;
    const Tags &tags = *known.outline.tags;
    const bool isOfChurch =
        known.outline.type->use == BuildingUse::Church || tags["amenity"] == "place_of_worship";
    if (volume.wallMaterial == WallMaterial::Glass)
        return CurtainWall;
    if (isOfChurch && volume.use != BuildingUse::Monument && volume.use != BuildingUse::House)
        return Church;
    if (known.outline.type->family)
        return *known.outline.type->family;
    if ((tags["tourism"] == "museum" || tags["building"] == "museum") && known.outline.areaM2 > 500)
        return Museum;
    switch (volume.use) {
    case BuildingUse::Church:
        return Church;
    case BuildingUse::Monument:
        return Tower;
    case BuildingUse::Shed:
        return Shed;
    case BuildingUse::Industry:
        return Warehouse;
    case BuildingUse::Civic:
        return known.year >= firstModernYear || volume.wallMaterial == WallMaterial::Concrete
                       || tags["amenity"] == "hospital"
                   ? Office
                   : Palace;
    case BuildingUse::Office:
        return known.isModern() ? Office : dwellingOf(known);
    case BuildingUse::House:
    case BuildingUse::Flats:
        break;
    }
    return dwellingOf(known);
}

int storeysOf(const Volume &volume, const Measures &measures)
{
    const double wallsM = volume.wallHeightM();
    // However many levels a nave is mapped with, it has one row of tall windows.
    const bool hasFloors =
        volume.family != Church && volume.family != Tower && volume.family != Museum;
    if (hasFloors && measures.levels >= 1 && wallsM / *measures.levels >= 2.2)
        return int(std::lround(*measures.levels));
    if (volume.use == BuildingUse::House && hasFloors)
        return std::max(1, int(wallsM / variantOf(Cottage, 0).storeyM));
    const double storeyM = volume.heightSource == HeightSource::Height ? 3.4 : 3.1;
    return std::max(1, int(wallsM / std::max(storeyM, volume.style().storeyM) + 0.4));
}

} // namespace

void chooseFacades(Draft &draft, const LocalStyle &style)
{
    const Mapped &outline = draft.site->outline;
    const std::optional<int> year = yearBuilt(*outline.tags);
    for (std::size_t i = 0; i < draft.plans.size(); ++i) {
        Volume &volume = draft.building.volumes[i];
        Random random(draft.building.id.seed() + 17);
        volume.variant = int(random.next() % FacadeVariant::count);
        volume.family =
            inheritedLooks(*draft.plans[i].mapped, outline)
                .family.value_or(familyOf({volume, outline, style, year, random.between(0, 1)}));
        volume.storeys = storeysOf(volume, draft.plans[i].mapped->measures);
    }
}

} // namespace osm::buildings
