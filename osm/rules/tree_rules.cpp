#include "osm/rules/tree_rules.h"

#include <QStringList>
#include <array>
#include <cmath>
#include <numeric>

namespace osm {
namespace {

using enum TreeKind;

std::optional<TreeKind> kindNamed(const QString &name)
{
    static const std::vector<std::pair<TreeKind, QStringList>> names{
        {Palm,
         {"palm", "phoenix", "washingtonia", "cocos", "trachycarpus", "chamaerops", "roystonea",
          "syagrus", "livistona", "elaeis", "sabal", "butia", "areca", "arecaceae"}},
        {Pine, {"pine", "pinus", "cedrus", "cedar"}},
        {Spruce,
         {"spruce", "picea", "abies", "fir", "larix", "larch", "pseudotsuga", "tsuga", "sequoia",
          "sequoiadendron", "metasequoia", "taxus", "yew", "araucaria"}},
        {Cypress, {"cypress", "cupressus", "thuja", "chamaecyparis", "juniperus", "juniper"}},
        {Olive, {"olive", "olea", "citrus", "ceratonia", "laurus", "ilex"}},
        {Poplar, {"poplar", "populus"}},
        {Birch, {"birch", "betula", "alnus", "alder", "salix", "willow", "eucalyptus", "sorbus"}},
        {Oak,
         {"oak", "quercus", "platanus", "plane", "fagus", "beech", "aesculus", "castanea",
          "chestnut", "juglans", "ficus", "samanea"}},
        {Lime,
         {"lime", "linden", "tilia", "acer", "maple", "fraxinus", "ash", "ulmus", "elm", "carpinus",
          "prunus", "malus", "pyrus", "robinia"}},
    };
    const QStringList words = name.split(' ');
    for (const auto &[kind, known] : names) {
        // The genus comes first in Latin, and last in English.
        if (known.contains(words.first()) || known.contains(words.last()))
            return kind;
    }
    return {};
}

using Weights = std::array<double, std::size_t(Palm) + 1>;

Weights weightsIn(const Habitat &habitat)
{
    constexpr double tropicDeg = 25;
    constexpr double metersPerDeg = 110; // climbing this far is like going a degree poleward
    const double latitudeDeg = std::abs(habitat.style.latitudeDeg);
    const double coldDeg = latitudeDeg + std::max(habitat.altitudeM, 0.0) / metersPerDeg;
    const bool isWarm = habitat.style.climate == buildings::Climate::Warm && coldDeg < 48;
    // clang-format off
    //                                    lime oak birch poplar olive cypress spruce pine palm
    if (latitudeDeg < tropicDeg && coldDeg < 35)
        return habitat.isWood ? Weights{  40,  50,   0,    0,     0,    0,      0,     1,   9}
                              : Weights{  20,  45,   0,    0,     0,    1,      0,     0,  34};
    if (isWarm)
        return habitat.isWood ? Weights{  10,  35,   0,    0,    12,    3,      0,    40,   0}
                              : Weights{  28,  30,   0,    0,    13,   10,      0,     8,  11};
    if (coldDeg > 57.5 || (coldDeg > 52 && habitat.altitudeM > 850))
        return habitat.isWood ? Weights{   3,   0,  13,    0,     0,    0,     54,    30,   0}
                              : Weights{  28,  12,  32,    2,     0,    0,     16,    10,   0};
    return habitat.isWood     ? Weights{  22,  33,  10,    0,     0,    0,     17,    18,   0}
                              : Weights{  52,  30,   9,    3,     0,    0,      4,     2,   0};
    // clang-format on
}

} // namespace

TreeHint readTreeHint(const Tags &tags)
{
    TreeHint hint;
    for (const char *key : {"genus", "species", "taxon", "genus:en", "species:en"}) {
        if (!hint.kind && tags.has(key))
            hint.kind = kindNamed(tags.text(key).toLower());
    }
    if (!hint.kind && tags["leaf_type"] == "palm")
        hint.kind = Palm;
    if (tags.isAnyOf("leaf_type", {"needleleaved", "broadleaved"}))
        hint.hasNeedles = tags["leaf_type"] == "needleleaved";
    return hint;
}

TreeKind chooseTree(const TreeHint &hint, const Habitat &habitat, Random &random)
{
    const double draw = random.between(0, 1);
    if (hint.kind)
        return *hint.kind;
    Weights weights = weightsIn(habitat);
    for (std::size_t i = 0; hint.hasNeedles && i < weights.size(); ++i) {
        if (const auto kind = TreeKind(i); (kind >= Cypress && kind <= Pine) != *hint.hasNeedles)
            weights[i] = 0;
    }
    std::partial_sum(weights.begin(), weights.end(), weights.begin());
    return TreeKind(std::ranges::upper_bound(weights, draw * weights.back()) - weights.begin());
}

} // namespace osm
