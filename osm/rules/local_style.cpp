#include "osm/rules/local_style.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace osm::buildings {
namespace {

using enum Climate;

struct Tradition {
    double southDeg;
    double northDeg;
    double westDeg;
    double eastDeg;
    LocalStyle style;
};

/// The first that holds a place counts.
// clang-format off
constexpr auto traditions = std::to_array<Tradition>({
    //                                  brick slate timber stone
    {54.7, 61,  -8,   0,    {Temperate, 0.1,  0.9,  0,     0.6}}, // Scotland
    {49.9, 55.5, -11, 1.8,  {Temperate, 0.72, 0.65}},             // England, Wales and Ireland
    {50.3, 53.6, 1.8, 7.3,  {Temperate, 0.8,  0.45}},             // the Low Countries
    {53.7, 57.5, 7.3, 13,   {Temperate, 0.55, 0.3}},              // Denmark and its neighbors
    {36,   57.5, -170, -52, {Temperate, 0.35, 0.95, 0.7}},        // North America
    {30,   46,  126,  146,  {Temperate, 0,    0.9,  0.25}},       // Korea and Japan
    {-48,  -34, 165,  179,  {Temperate, 0.15, 0.8,  0.7}},        // New Zealand
    {57.5, 90,  -180, 180,  {Cold,      0.12, 0.34, 0.8}},
    {-46,  46,  -180, 180,  {Warm,      0,    0.03}},
    {-90,  90,  -180, 180,  {Temperate, 0.12, 0.34}},
});
// clang-format on

} // namespace

LocalStyle usualStyleAt(LatLon place, double altitudeM)
{
    constexpr double highlandM = 850;
    const auto *tradition = std::ranges::find_if(traditions, [&](const Tradition &each) {
        return place.lat >= each.southDeg && place.lat <= each.northDeg && place.lon >= each.westDeg
               && place.lon <= each.eastDeg;
    });
    LocalStyle style = tradition == traditions.end() ? traditions.back().style : tradition->style;
    const double fromEquatorDeg = std::abs(place.lat);
    if (altitudeM > highlandM && fromEquatorDeg > 41 && fromEquatorDeg < 50)
        style = {Temperate, 0, 0.85, 0.15, 0.6};
    style.latitudeDeg = place.lat;
    return style;
}

} // namespace osm::buildings
