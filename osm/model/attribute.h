#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace osm {

/// What a building needs a value for, whether the map has one or not.
enum class Attribute { Height, Levels, RoofShape, WallColor, RoofColor, Facade };
constexpr std::size_t attributeCount = 6;

/// The tag that sets it. OpenStreetMap has none for the last.
constexpr std::string_view keyOf(Attribute attribute)
{
    return std::array<std::string_view, attributeCount>{
        "height",          "building:levels", "roof:shape",
        "building:colour", "roof:colour",     "towntour:facade"}[std::size_t(attribute)];
}

/// Where a value comes from.
enum class Basis : std::uint8_t { Guessed, Mapped, Corrected };

struct Bases {
    std::array<Basis, attributeCount> values{};

    Basis &operator[](Attribute attribute) { return values[std::size_t(attribute)]; }
    Basis operator[](Attribute attribute) const { return values[std::size_t(attribute)]; }
};

} // namespace osm
