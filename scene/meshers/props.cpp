#include "scene/meshers/props.h"

#include "osm/base/random.h"
#include "scene/meshers/prop_meshes.h"

namespace scene {
namespace {

Placement placementOf(const osm::Tree &tree)
{
    osm::Random random(tree.seed);
    const double warmth = random.between(-1, 1);
    const Color tint{float(1 + 0.22 * warmth), 1, float(1 - 0.15 * warmth)};
    return {tree.foot,
            {tree.crownRadiusM, tree.crownRadiusM, tree.heightM},
            random.between(0, 360),
            tint * random.between(0.72, 1.1)};
}

} // namespace

std::vector<Props> propsOf(const osm::Town &town)
{
    Props broadleaves{"broadleaf", broadleafMesh(0), {}, {broadleafMesh(1), broadleafMesh(2)}};
    Props conifers{"conifer", coniferMesh(0), {}, {coniferMesh(1), coniferMesh(2)}};
    Props lamps{"lamp", lampMesh(), {}, {}};
    for (const osm::Tree &tree : town.trees)
        (tree.isConifer ? conifers : broadleaves).placements.push_back(placementOf(tree));
    for (const osm::Lamp &lamp : town.lamps)
        lamps.placements.push_back({.position = lamp.foot, .turnDeg = -lamp.bearingDeg});
    return {broadleaves, conifers, lamps};
}

} // namespace scene
