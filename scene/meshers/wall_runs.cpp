#include "scene/meshers/wall_runs.h"

#include "osm/geometry/outline.h"

namespace scene {
namespace {

using osm::Wall;

bool suitsBalconies(const Wall &wall, const Facade &facade)
{
    constexpr double frontM = 20;
    if (wall.isShared || !facade.hasWindows || facade.storeyM > 4.5)
        return false;
    return facade.style().balcony == osm::Balcony::Concrete ? facade.bays > 3
                                                            : wall.streetM < frontM;
}

bool hasRoomInGable(const Wall &wall, const Facade &facade)
{
    const auto isHighInTheMiddle = [&](Vec2 point) {
        return std::abs(point.x - wall.lengthM() / 2) < 0.3 && point.y > 2.1;
    };
    return facade.hasWindows && facade.storeyM < 4.5 && wall.lengthM() > 5
           && std::ranges::any_of(wall.top, isHighInTheMiddle);
}

WallRun runOf(std::span<const Wall> walls, const osm::Volume &volume)
{
    constexpr double narrowestPierM = 0.45;
    const Wall &middle = walls[walls.size() / 2];
    const osm::FacadeVariant &style = volume.style();
    double lengthM = 0;
    for (const Wall &wall : walls)
        lengthM += wall.lengthM();
    const int below = volume.storeysBelow(middle);
    const double heightM = std::max(volume.wallHeightM() + below * volume.storeyM(), 0.5);

    Facade facade{volume.family, volume.variant, volume.wallMaterial};
    facade.bays = std::clamp(int(lengthM / style.bayM + 0.35), 1, Facade::mostBays);
    facade.storeys = std::min(volume.storeys + below, Facade::mostBays);
    facade.bayM = std::max(lengthM, 0.01) / facade.bays;
    facade.storeyM = heightM / facade.storeys;
    const bool windowFits = style.windowM >= style.bayM
                            || facade.bayM > style.windowM + 2 * style.surroundM + narrowestPierM;
    constexpr double tallestBelfryM = 90; // anything taller is a shaft
    const bool isShaft =
        volume.family == osm::FacadeFamily::Tower && volume.heightM > tallestBelfryM;
    facade.hasWindows = middle.hasWindows && !isShaft && windowFits && facade.storeyM > 1.9
                        && volume.wallHeightM() - volume.minHeightM > 2;
    facade.hasBalconies = suitsBalconies(middle, facade);
    facade.hasGableWindow = walls.size() == 1 && hasRoomInGable(middle, facade);
    double startM = 0;
    for (const Wall &wall : walls) {
        facade.hasShops |= wall.hasShops && facade.storeyM > 2.4 && facade.storeyM < 7;
        for (const double doorM : wall.doorsM)
            facade.doors |= 1 << std::min(int((startM + doorM) / facade.bayM), facade.bays - 1)
                                     % Facade::doorPeriod;
        startM += wall.lengthM();
    }
    return {walls, facade, volume.floorM - below * volume.storeyM()};
}

} // namespace

bool flowsInto(const Wall &wall, const Wall &next)
{
    const double turnDeg = std::abs(osm::leftTurnDeg(wall.to - wall.from, next.to - next.from));
    const double longerM = std::max(wall.lengthM(), next.lengthM());
    return wall.to == next.from && !wall.isHidden && !next.isHidden
           && wall.hasWindows == next.hasWindows && turnDeg < (longerM < 5 ? 32 : 12)
           && longerM < 12;
}

std::pair<const Wall *, double> WallRun::placeAt(double bays) const
{
    double alongM = bays * facade.bayM;
    const Wall *wall = walls.data();
    for (; wall != &walls.back() && alongM > wall->lengthM(); ++wall)
        alongM -= wall->lengthM();
    return {wall, alongM};
}

std::optional<std::pair<Vec3, Vec2>> WallRun::spotAt(double bays, double upM,
                                                     const osm::Volume &volume) const
{
    const auto [wall, alongM] = placeAt(bays);
    const double heightM = floorM + upM;
    const auto isCutAway = [&](const Wall::Opening &opening) {
        return heightM < opening.ceilingM + 0.2 && alongM > opening.fromM - 1
               && alongM < opening.toM + 1;
    };
    if ((volume.minHeightM > 0 && heightM < volume.bottomM())
        || std::ranges::any_of(wall->openings, isCutAway))
        return std::nullopt;
    return std::pair(atHeight(mix(wall->from, wall->to, alongM / wall->lengthM()), heightM),
                     wall->outward());
}

std::vector<WallRun> wallRunsOf(const osm::Volume &volume)
{
    const std::span walls(volume.walls);
    std::vector<WallRun> runs;
    for (std::size_t first = 0, end = 1; first < walls.size(); first = end++) {
        while (end < walls.size() && flowsInto(walls[end - 1], walls[end]))
            ++end;
        if (!walls[first].isHidden)
            runs.push_back(runOf(walls.subspan(first, end - first), volume));
    }
    return runs;
}

} // namespace scene
