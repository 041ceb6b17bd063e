#pragma once

#include <QRgb>
#include <optional>
#include <string_view>

/// Tag values as mappers write them. Each gives nothing for text that it cannot read for certain.
namespace osm {

/// "4", "2.5" and "2,5"; of a list such as "2;3", the largest. Always finite.
std::optional<double> parseNumber(std::string_view text);

/// A number, or "G+4" for five.
std::optional<double> parseLevels(std::string_view text);

/// Meters from a number with an optional unit: "12", "12 m", "30 ft", "7'4\"".
std::optional<double> parseLengthM(std::string_view text);

/// Degrees, or a compass point such as "NNE".
std::optional<double> parseDirectionDeg(std::string_view text);

/// A CSS name or hex code.
std::optional<QRgb> parseColor(std::string_view text);

} // namespace osm
