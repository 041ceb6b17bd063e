#include "osm/generate/atlas/open_elevation.h"

#include "osm/rules/land_rules.h"

namespace osm {

std::shared_ptr<const TiledElevation> openElevation(const std::shared_ptr<const Store> &store,
                                                    const QStringList &sources,
                                                    const Consent &consent)
{
    const auto map = [store](const Box &box, bool isRough) {
        const auto isRoad = [](const Tags &tags) { return tags.has("highway"); };
        std::vector<Clip> clips(3);
        clips[0] = store->select({{box}, Theme::Land, isWater});
        clips[1] = isRough ? store->skimBuildings(box) : store->select({{box}, Theme::Built});
        clips[2] = isRough ? Clip() : store->select({{box}, Theme::Lines, isRoad});
        return merged(std::move(clips));
    };
    return std::make_shared<const TiledElevation>(TerrainRequest{sources, consent, map},
                                                  store->gist().projection);
}

} // namespace osm
