#include "osm/generate/buildings/finishes.h"

#include "osm/base/random.h"
#include "osm/rules/swatches.h"

namespace osm::buildings {
namespace {

WallMaterial guessWallMaterial(const Volume &volume, const LocalStyle &style, Random random)
{
    using enum WallMaterial;
    const double draw = random.between(0, 1);
    switch (volume.use) {
    case BuildingUse::House:
    case BuildingUse::Shed:
        if (draw > 1 - style.timberShare)
            return Wood;
        break;
    case BuildingUse::Office:
        if (volume.heightM > 45)
            return draw < 0.65 ? Glass : Concrete;
        return draw < 0.4 ? Stone : Plaster;
    case BuildingUse::Industry:
        return draw < 0.6 ? Metal : Concrete;
    case BuildingUse::Church:
    case BuildingUse::Monument:
        return Stone;
    case BuildingUse::Civic:
        if (draw > 0.45)
            return Stone;
        break;
    case BuildingUse::Flats:
        break;
    }
    return draw < style.brickShare                      ? Brick
           : draw < style.brickShare + style.stoneShare ? Stone
                                                        : Plaster;
}

RoofMaterial guessRoofMaterial(const Volume &volume, const LocalStyle &style, Random random)
{
    using enum RoofShape;
    const RoofShape shape = volume.roof.shape;
    if (shape == Flat)
        return RoofMaterial::Membrane;
    if (volume.wallMaterial == WallMaterial::Glass)
        return RoofMaterial::Glass;
    if (shape == Dome || shape == Onion || shape == Round || shape == Skillion
        || volume.use == BuildingUse::Industry)
        return RoofMaterial::Metal;
    if (volume.roof.isColorTagged)
        return isReddish(volume.roof.color) ? RoofMaterial::Tiles : RoofMaterial::Slate;
    return random.chance(style.slateShare) ? RoofMaterial::Slate : RoofMaterial::Tiles;
}

/// What a chosen family is built of. Sheds and warehouses keep the guess.
WallMaterial materialFor(std::optional<FacadeFamily> family, WallMaterial guess)
{
    using enum FacadeFamily;
    using enum WallMaterial;
    if (family == Timber || family == Farm)
        return Wood;
    if (family == Terrace)
        return Brick;
    if (family == CurtainWall)
        return Glass;
    if (family == Alpine || family == Church || family == Tower)
        return Stone;
    return !family || family == Warehouse || family == Shed ? guess : Plaster;
}

} // namespace

Looks inheritedLooks(const Mapped &own, const Mapped &outline)
{
    const auto either = [](auto first, auto second) { return first ? first : second; };
    return {
        either(either(own.looks.wallMaterial, outline.looks.wallMaterial),
               either(own.type->material, outline.type->material)),
        either(own.looks.wallColor, outline.looks.wallColor),
        either(own.looks.roofMaterial, outline.looks.roofMaterial),
        either(own.looks.roofColor, outline.looks.roofColor),
        either(own.looks.family, outline.looks.family),
    };
}

void addFinishes(Draft &draft, const LocalStyle &style)
{
    for (std::size_t i = 0; i < draft.plans.size(); ++i) {
        Volume &volume = draft.building.volumes[i];
        const Looks looks = inheritedLooks(*draft.plans[i].mapped, draft.site->outline);
        Random random(~draft.building.id.seed());
        volume.wallMaterial = looks.wallMaterial.value_or(
            materialFor(looks.family, guessWallMaterial(volume, style, Random(random.next()))));
        volume.wallColor =
            looks.wallColor.value_or(wallSwatch(volume.wallMaterial, style.climate, random.next()));

        Roof &roof = volume.roof;
        const bool isSphere = volume.form == Volume::Form::Sphere;
        roof.isColorTagged = looks.roofColor || isSphere;
        roof.color = isSphere ? volume.wallColor : looks.roofColor.value_or(0);
        roof.material =
            looks.roofMaterial.value_or(guessRoofMaterial(volume, style, Random(random.next())));
        if (!roof.isColorTagged)
            roof.color = roofSwatch(roof.material, style.climate, random.next());
    }
}

} // namespace osm::buildings
