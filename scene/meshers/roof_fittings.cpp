#include "scene/meshers/roof_fittings.h"

#include "osm/base/random.h"
#include "osm/geometry/outline.h"
#include "scene/meshers/wall_runs.h"

namespace scene {
namespace {

constexpr double aloftM = 99;

void addDormers(const osm::Volume &volume, const WallRun &run, std::vector<Placement> &placements)
{
    constexpr double dormerM = 1.5; // its height
    const int bays = run.facade.bays;
    const auto riseAt = [&](Vec2 point) { return volume.roof.surface.heightAt(point).value_or(0); };
    for (int bay = 0; bay < bays && volume.roof.heightM > dormerM + 0.6; ++bay) {
        if (std::min(bay, bays - 1 - bay) % 2 != int(bays > 2))
            continue;
        const auto [wall, alongM] = run.placeAt(bay + 0.5);
        const Vec2 in = -wall->outward();
        const Vec2 front = mix(wall->from, wall->to, alongM / wall->lengthM()) + in * 0.6;
        const double footM = riseAt(front);
        // Its back must be buried in an even slope.
        for (const double depthM : {1.5, 2.4, 3.4}) {
            const auto isBuried = [&](double sideM) {
                const Vec2 side = leftOf(in) * sideM;
                return std::abs(riseAt(front + side) - footM) < 0.15
                       && riseAt(front + side + in * depthM) > footM + dormerM;
            };
            if (isBuried(-0.8) && isBuried(0.8)) {
                placements.push_back(
                    placementOf(Fitting::Dormer, atHeight(front, volume.eavesM() + footM), -in,
                                {1, depthM, 1}, Color::fromSrgb(volume.roof.color) * 1.15, aloftM));
                break;
            }
        }
    }
}

/// On top of the gables that it shares with its neighbors.
void addStacks(const osm::Volume &volume, std::vector<Placement> &placements)
{
    const Color tint = osm::mix(Color::fromSrgb(volume.wallColor), Color{0.2F, 0.1F, 0.07F}, 0.6);
    for (const osm::Wall &wall : volume.walls) {
        if (!wall.isShared || wall.top.empty())
            continue;
        const Vec2 peak = std::ranges::max(wall.top, {}, &Vec2::y);
        if (peak.y > 1 && peak.x > 1 && peak.x < wall.lengthM() - 1)
            placements.push_back(
                placementOf(Fitting::Stack,
                            atHeight(mix(wall.from, wall.to, peak.x / wall.lengthM()),
                                     volume.eavesM() + peak.y - 0.2),
                            wall.outward(), {1, 1, 1}, tint, aloftM));
    }
}

/// One try in each square of a grid that lies along the building.
void addPlant(const osm::Volume &volume, osm::Random &random, std::vector<Placement> &placements)
{
    constexpr double clearM = 2.6;
    constexpr int mostSquares = 24; // a side
    if (volume.heightM < 5.5 || area(volume.footprint) < 70 || volume.roof.surface.corners.empty())
        return;
    const double deckM = volume.eavesM() + volume.roof.surface.corners.front().position.z;
    const osm::TurnedBox box = osm::tightestBox(volume.footprint.outer);
    const auto countAlong = [&](double halfM) {
        return std::clamp(int(halfM / 3.6), 1, mostSquares);
    };
    const int columns = countAlong(box.halfLengthM);
    const int rows = countAlong(box.halfWidthM);
    const bool isHall =
        volume.use == osm::BuildingUse::Industry || volume.use == osm::BuildingUse::Civic;
    int count = 0;
    for (int square = 0; square < rows * columns; ++square) {
        const int row = square / columns;
        const Vec2 place =
            box.center
            + box.axis * (box.halfLengthM * ((2.0 * (square % columns) + 1) / columns - 1))
            + leftOf(box.axis) * (box.halfWidthM * ((2.0 * row + 1) / rows - 1));
        if (!contains(volume.footprint, place)
            || distanceToOutline(volume.footprint, place) < clearM)
            continue;
        const double draw = random.between(0, 1);
        const bool hasStairs = count++ % 9 == 0 && !isHall && volume.storeys > 2;
        const bool hasSkylight = isHall ? row % 3 == 1 && draw > 0.2 : draw > 0.9;
        if (!hasStairs && !hasSkylight && draw > (isHall ? 0.06 : 0.24))
            continue;
        const Fitting fitting = hasStairs     ? Fitting::StairHead
                                : hasSkylight ? Fitting::Skylight
                                              : Fitting::Cooler;
        const double size =
            fitting == Fitting::Cooler
                ? random.between(0.35, 0.65) + (volume.use == osm::BuildingUse::Flats ? 0 : 0.35)
                : 1;
        placements.push_back(placementOf(
            fitting, atHeight(place, deckM),
            fitting == Fitting::Cooler && random.chance(0.5) ? leftOf(box.axis) : box.axis,
            {size, size, size}, Color::fromSrgb(volume.wallColor) * 0.85, aloftM));
    }
}

} // namespace

void addRoofFittings(const osm::Volume &volume, std::vector<Placement> &placements)
{
    using enum osm::BuildingUse;
    osm::Random random(volume.id.seed() + 5);
    if (volume.use == Church || volume.use == Monument || volume.use == Shed
        || volume.roof.material == osm::RoofMaterial::Glass)
        return;
    if (volume.roof.shape == osm::RoofShape::Flat)
        return addPlant(volume, random, placements);
    if (volume.use == Industry || volume.roof.shape >= osm::RoofShape::Round)
        return;
    const bool hasDormers =
        random.chance(volume.roof.shape == osm::RoofShape::Mansard ? 0.9 : 0.55);
    for (const WallRun &run : wallRunsOf(volume)) {
        if (hasDormers && run.walls.front().top.empty() && !run.walls.front().isShared)
            addDormers(volume, run, placements);
    }
    addStacks(volume, placements);
}

} // namespace scene
