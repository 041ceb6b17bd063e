#pragma once

#include "osm/model/tags.h"

#include <map>
#include <optional>

/// How tags look on the ground, so that a map can match the modeled town. Colors are names in the
/// palette, and bare land is "ground". A higher order is drawn later, among areas and lines alike;
/// of two areas with one order, the smaller is drawn later.
namespace osm {

struct AreaStyle {
    std::string_view color;
    int order = 0;
};

struct LineStyle {
    std::string_view color;
    double widthM = 0; ///< without sidewalks
    int order = 0;
    double sidewalkM = 0; ///< on each side, in `sidewalkColor` and at `sidewalkOrder`
};

constexpr std::string_view sidewalkColor = "paving";
constexpr int sidewalkOrder = 21;

/// Open water; not a covered reservoir or a dry basin or riverbed.
bool isWater(const Tags &tags);

/// By key, the values that make an area one that is drawn; none for any value.
std::map<std::string_view, std::vector<std::string_view>> drawnAreaTags();

/// Land cover, squares, parking lots, piers and water.
std::optional<AreaStyle> areaStyle(const Tags &tags);

/// Roads, paths, railways and the centerlines of waterways; nothing for a tunnel.
std::optional<LineStyle> lineStyle(const Tags &tags);

} // namespace osm
