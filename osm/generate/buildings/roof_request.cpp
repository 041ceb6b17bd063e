#include "osm/generate/buildings/roof_request.h"

#include "osm/base/random.h"
#include "osm/generate/buildings/footprint.h"

#include <array>

namespace osm::buildings {
namespace {

struct ShapeName {
    std::string_view name;
    RoofShape shape;
};

/// The first name of each shape is its own.
constexpr auto shapeNames = [] {
    using enum RoofShape;
    return std::to_array<ShapeName>({
        {"flat", Flat},
        {"gabled", Gabled},
        {"hipped", Hipped},
        {"half-hipped", HalfHipped},
        {"pyramidal", Pyramidal},
        {"skillion", Skillion},
        {"saltbox", Saltbox},
        {"gambrel", Gambrel},
        {"mansard", Mansard},
        {"round", Round},
        {"dome", Dome},
        {"onion", Onion},
        {"cone", Cone},
        {"gable", Gabled},
        {"pitched", Gabled},
        {"gabled_row", Gabled},
        {"crosspitched", Gabled},
        {"hip", Hipped},
        {"side_hipped", Hipped},
        {"hipped-and-gabled", HalfHipped},
        {"half_hipped", HalfHipped},
        {"side_half-hipped", HalfHipped},
        {"pyramid", Pyramidal},
        {"spire", Pyramidal},
        {"lean_to", Skillion},
        {"shed", Skillion},
        {"double_saltbox", Gambrel},
        {"quadruple_saltbox", Mansard},
        {"flat_mansard", Mansard},
        {"barrel", Round},
        {"conical", Cone},
    });
}();

RoofShape guessShape(const Volume &volume, const VolumePlan &plan, Climate climate, Random &random)
{
    using enum RoofShape;
    const Measures &measures = plan.mapped->measures;
    const double areaM2 = area(volume.footprint);
    const double heightM = plan.height.meters;
    const bool isWarm = climate == Climate::Warm;
    const RoofShape houseRoof = random.chance(isWarm ? 0.8 : 0.14) ? Hipped : Gabled;
    const double depthM = thicknessM(volume.footprint);
    const bool isShallow = depthM < random.between(6, 12);
    const RoofShape blockRoof = isWarm || heightM < 11 || isShallow ? houseRoof : Mansard;

    if (plan.height.source == HeightSource::Deck || measures.roofLevels == 0
        || measures.roofHeightM == 0 || measures.roofAngleDeg == 0)
        return Flat;
    if (measures.roofLevels || measures.roofHeightM || measures.roofAngleDeg)
        return blockRoof;
    if (plan.mapped->type->roof)
        return *plan.mapped->type->roof;
    if (volume.use == BuildingUse::Monument)
        return areaM2 < 150 && heightM < 60 ? Pyramidal : Flat;
    if (heightM > 27 || (heightM < 3 && !plan.height.isOfWalls) || areaM2 < 6
        || plan.mapped->looks.wallMaterial == WallMaterial::Glass)
        return Flat;
    if (volume.use == BuildingUse::Industry)
        return areaM2 < 900 && random.chance(0.6) ? Gabled : Flat;
    if (areaM2 <= 350 && heightM <= 13)
        return houseRoof;
    if (depthM > 20 || areaM2 > 9000)
        return Flat;
    const double share =
        (volume.use == BuildingUse::Office ? 0.4 : 0.85) * (heightM > 22 ? 0.6 : 1);
    return random.chance(share) ? blockRoof : Flat;
}

/// The most that a roof of unstated size takes from a stated height, or adds to stated walls.
double guessedRoofLimitM(const Volume &volume, const Height &height, bool isSteep)
{
    const double roomM = height.meters - volume.minHeightM;
    const double usualM = volume.use == BuildingUse::Church ? 9 : (isSteep ? 4.4 : 3.4);
    if (height.isOfWalls)
        return usualM;
    // Whole storeys remain below it: on a house, one under a steep roof and else two.
    const double wallsM = roomM > 7 && !isSteep ? 5.3 : std::min(3.4, 0.68 * roomM);
    return std::min(usualM, roomM - wallsM);
}

void sizeRoof(roofs::RoofRequest &request, const Volume &volume, const VolumePlan &plan,
              Climate climate, Random &random)
{
    using enum RoofShape;
    const Measures &measures = plan.mapped->measures;
    const double roomM =
        plan.height.isOfWalls ? Box::infinity : plan.height.meters - volume.minHeightM;
    if (measures.roofHeightM > 0)
        request.heightM = measures.roofHeightM;
    else if (measures.roofAngleDeg > 0)
        request.pitchDeg = measures.roofAngleDeg;
    else if (measures.roofLevels > 0)
        request.heightM = *measures.roofLevels * levelHeightM;

    if (request.heightM || request.pitchDeg) {
        // Only a roof that is stated to fit may reach the ground.
        const bool mayFill =
            volume.minHeightM > 0 || measures.roofHeightM.value_or(Box::infinity) <= roomM;
        request.maxHeightM = mayFill ? roomM : roomM - std::min(2.5, roomM / 2);
    } else if (request.shape == Gabled || request.shape == Hipped) {
        const bool isSteep =
            climate != Climate::Warm && (volume.use == BuildingUse::Church || random.chance(0.5));
        const double pitchDeg = climate == Climate::Warm ? 24 : 29;
        request.pitchDeg = (isSteep ? 43 : pitchDeg) + random.between(-3, 3);
        request.maxHeightM = guessedRoofLimitM(volume, plan.height, isSteep);
    } else {
        request.maxHeightM = volume.minHeightM > 0 ? roomM : roomM / 2;
    }
}

double parapetOf(const Volume &volume, int layer)
{
    // Decks of overlapping volumes sink by different amounts, so that they never coincide.
    const double roomM = volume.heightM - volume.minHeightM;
    const bool isWorthOne =
        roomM > 2 && area(volume.footprint) > 40 && volume.use != BuildingUse::Shed;
    if (volume.form != Volume::Form::Walled)
        return 0;
    return std::min(roomM / 2, (isWorthOne ? 0.6 : 0) + 0.08 * layer);
}

} // namespace

std::optional<RoofShape> taggedRoofShape(const Tags &tags)
{
    const std::string_view value = tags[firstKey(tags, {"roof:shape", "building:roof:shape"})];
    const auto found =
        std::ranges::find(shapeNames, value.substr(0, value.find(';')), &ShapeName::name);
    return found == shapeNames.end() ? std::nullopt : std::optional(found->shape);
}

QString nameOf(RoofShape shape)
{
    return QString::fromUtf8(std::ranges::find(shapeNames, shape, &ShapeName::shape)->name);
}

roofs::RoofRequest requestRoof(const Volume &volume, const VolumePlan &plan, const Site &site,
                               Climate climate)
{
    const Tags &tags = *plan.mapped->tags;
    Random random(site.outline.id.seed());
    // Whoever maps parts also tags the roofs that are not flat.
    const bool isModeled = !site.parts.empty() || tags.isSet("building:part");
    roofs::RoofRequest request;
    if (volume.isOfPrisms())
        return request;
    // Guessed even if it is tagged, so that tagging the shape leaves the pitch as it was drawn.
    const bool isGuessable = !isModeled || plan.mapped->measures.roofLevels > 0;
    const RoofShape guess =
        isGuessable ? guessShape(volume, plan, climate, random) : RoofShape::Flat;
    request.shape =
        taggedRoofShape(tags).value_or(tags.has("roof:shape") ? RoofShape::Flat : guess);
    sizeRoof(request, volume, plan, climate, random);

    request.directionDeg = plan.mapped->measures.roofDirectionDeg;
    const bool isCompassPoint =
        tags["roof:direction"].find_first_of("0123456789") == std::string_view::npos;
    request.directionSlackDeg = isCompassPoint ? 30 : 5;
    if (tags.isAnyOf("roof:orientation", {"along", "across"}))
        request.ridge =
            tags["roof:orientation"] == "along" ? roofs::Ridge::Along : roofs::Ridge::Across;
    else if (taggedRoofShape(tags))
        request.ridge = roofs::Ridge::Along;
    request.overhangM = isModeled || volume.form != Volume::Form::Walled ? 0 : 0.4;
    request.parapetM = parapetOf(volume, plan.layer);
    for (const Wall &wall : volume.walls)
        request.sharedWalls.push_back(wall.isShared && !isModeled);
    return request;
}

} // namespace osm::buildings
