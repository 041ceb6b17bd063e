#include "scene/meshers/wall_fittings.h"

#include "scene/meshers/mesh_relief.h"
#include "scene/meshers/wall_runs.h"

namespace scene {
namespace {

struct WallFitter {
    const osm::Volume &volume;
    const WallRun &run;
    std::vector<Placement> &placements;
    Color trim = trimColorOf(volume);

    /// At so many bays from the left, and meters above the lowest floor.
    void add(Fitting fitting, double bays, double upM, const Vec3 &scale, Color tint) const
    {
        if (const auto spot = run.spotAt(bays, upM, volume))
            placements.push_back(placementOf(fitting, spot->first, spot->second, scale, tint, upM));
    }

    void fitBay(int bay) const
    {
        constexpr std::array balconies{Fitting::IronBalcony, Fitting::TimberBalcony,
                                       Fitting::ConcreteBalcony};
        constexpr int highestSeen = 12; // storeys
        const Facade &facade = run.facade;
        const osm::FacadeVariant &style = facade.style();
        const double middle = bay + 0.5;
        const double widthM = style.windowM + 2 * style.surroundM;
        if (facade.hasDoorIn(bay) && !facade.hasShops)
            add(Fitting::Doorstep, middle, 0, {std::min(facade.bayM, 1.6), 1, 1}, trim);
        if (!facade.hasWindows || style.windowM >= style.bayM)
            return;
        for (int storey = facade.hasShops || facade.hasDoorIn(bay) ? 1 : 0; storey < facade.storeys;
             ++storey) {
            const double floorM = storey * facade.storeyM;
            const double hoodM = facade.headM() + style.surroundM;
            if (storey > 0 && facade.hasBalconiesIn(bay)) {
                const double spanM = style.balcony == osm::Balcony::Iron
                                         ? std::min(widthM + 0.5, facade.bayM - 0.2)
                                         : facade.bayM;
                add(balconies[std::size_t(style.balcony) - 1], middle, floorM + 0.1, {spanM, 1, 1},
                    volume.variant % 3 == 0
                        ? osm::mix(trim, Color::fromSrgb(style.paintColor) * 3, 0.6)
                        : trim);
            } else if (storey < highestSeen) {
                add(Fitting::Sill, middle, floorM + facade.sillM(), {widthM + 0.1, 1, 1}, trim);
            }
            const bool isCrowned = style.isRusticated
                                       ? storey > 0 && storey < std::max(2, facade.storeys - 1)
                                       : storey < highestSeen;
            if (style.hood != osm::Hood::None && isCrowned && hoodM + 0.2 < facade.storeyM)
                add(style.hood == osm::Hood::Pediment && storey == 1 ? Fitting::Pediment
                                                                     : Fitting::Hood,
                    middle, floorM + hoodM, {widthM + 0.25, 1, 1}, trim);
        }
    }

    void fitUprights() const
    {
        constexpr std::array uprights{Fitting::Pilaster, Fitting::Column, Fitting::Buttress};
        const Facade &facade = run.facade;
        const osm::FacadeVariant &style = facade.style();
        const double heightM = facade.storeys * facade.storeyM;
        if (run.walls.front().isShared || volume.minHeightM > 0)
            return;
        if (volume.roof.shape != osm::RoofShape::Flat && run.walls.front().top.empty()
            && facade.bays > 1 && facade.storeyM < 5)
            add(Fitting::Downpipe, 0.22 / facade.bayM, -0.3, {1, 1, heightM + 0.1}, trim);
        if (style.upright == osm::Upright::None || !facade.hasWindows)
            return;
        // They stand on a rusticated ground floor, and over any shops.
        const double footM =
            (style.isRusticated || facade.hasShops) && facade.storeys > 1 ? facade.storeyM : -0.5;
        const double size = std::clamp(heightM / 15, 0.6, 1.4);
        const Color tint = style.upright == osm::Upright::Buttress || style.corniceM == 0
                               ? Color::fromSrgb(volume.wallColor) * 0.8
                               : trim;
        for (int bay = 1; bay < facade.bays; ++bay)
            add(uprights[std::size_t(style.upright) - 1], bay, footM,
                {size, size, heightM - footM - 0.8 * style.corniceM}, tint);
    }
};

} // namespace

void addWallFittings(const osm::Volume &volume, std::vector<Placement> &placements)
{
    for (const WallRun &run : wallRunsOf(volume)) {
        const WallFitter fitter{volume, run, placements};
        for (int bay = 0; bay < run.facade.bays; ++bay)
            fitter.fitBay(bay);
        fitter.fitUprights();
    }
}

} // namespace scene
