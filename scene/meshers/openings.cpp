#include "scene/meshers/openings.h"

namespace scene {

Opening Opening::of(Kind kind, const Facade &facade)
{
    const osm::FacadeVariant &style = facade.style();
    const double halfM =
        style.surroundM == 0 && style.head > 0.95 ? facade.bayM / 2 - 0.04 : style.windowM / 2;
    switch (kind) {
    case Kind::ShopWindow:
        return {kind, facade.bayM / 2 - 0.25, 0.45, std::min(0.76 * facade.storeyM, 4.0)};
    case Kind::Door:
        return {kind,
                halfM > 1.4 ? 1.6 : std::min(0.27 * facade.bayM, 0.3 + 0.085 * facade.storeyM),
                0.18, std::min(0.82 * facade.storeyM, 4.8)};
    case Kind::GableWindow:
        return {kind, 0.38, 0.4, 1.3};
    case Kind::Window:
    case Kind::BalconyDoor:
        break;
    }
    return {kind, halfM, kind == Kind::Window ? facade.sillM() : 0.15, facade.headM()};
}

std::vector<PlacedOpening> openingsOf(const WallRun &run, const osm::Volume &volume)
{
    using enum Opening::Kind;
    const Facade &facade = run.facade;
    std::vector<PlacedOpening> openings;
    const auto add = [&](Opening::Kind kind, double bays, int storey) {
        const Opening opening = Opening::of(kind, facade);
        const double floorM = storey * facade.storeyM;
        if (const auto spot = run.spotAt(bays, floorM + opening.sillM, volume))
            openings.push_back({opening, spot->first - Vec3{0, 0, opening.sillM}, spot->second});
    };
    for (int bay = 0; bay < facade.bays; ++bay) {
        const bool isEntry = facade.bayM > 1.4 && (facade.hasShops || facade.hasDoorIn(bay));
        if (isEntry)
            add(facade.hasShops ? ShopWindow : Door, bay + 0.5, 0);
        for (int storey = int(isEntry); storey < facade.storeys && facade.hasWindows; ++storey)
            add(storey > 0 && facade.hasBalconiesIn(bay) ? BalconyDoor : Window, bay + 0.5, storey);
    }
    if (facade.hasGableWindow)
        add(GableWindow, facade.bays / 2.0, facade.storeys);
    return openings;
}

} // namespace scene
