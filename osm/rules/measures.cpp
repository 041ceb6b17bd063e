#include "osm/rules/measures.h"

#include "osm/model/tag_values.h"

namespace osm::buildings {
namespace {

constexpr double lowestBuildingM = 0.1;
constexpr double tallestBuildingM = 1100;
constexpr double mostLevels = 250;

} // namespace

std::optional<Height> Measures::height() const
{
    if (heightM)
        return Height{*heightM, false, HeightSource::Height};
    if (levels && *levels * levelHeightM >= lowestBuildingM)
        return Height{*levels * levelHeightM, true, HeightSource::Levels};
    return std::nullopt;
}

Measures readMeasures(OsmId id, const Tags &tags, std::vector<Problem> &problems)
{
    const auto report = [&](std::string_view key) {
        problems.push_back({id, Problem::Kind::BadValue, tagText(tags, key)});
    };
    const auto read = [&](std::string_view key, auto parse, double low, double high) {
        std::optional<double> value = tags.has(key) ? parse(tags[key]) : std::nullopt;
        if (tags.has(key) && !(value >= low && value <= high)) {
            report(key);
            value.reset();
        }
        return value;
    };

    Measures measures{
        .heightM = read(firstKey(tags, {"height", "building:height"}), parseLengthM,
                        lowestBuildingM, tallestBuildingM),
        .levels = read("building:levels", parseLevels, 0, mostLevels),
        .roofHeightM = read("roof:height", parseLengthM, 0, tallestBuildingM),
        .roofAngleDeg = read("roof:angle", parseNumber, 0, 89),
        .roofLevels = read("roof:levels", parseNumber, 0, mostLevels),
        .roofDirectionDeg = read("roof:direction", parseDirectionDeg, 0, 360),
    };
    const std::string_view minKey = firstKey(tags, {"min_height", "building:min_height"});
    const auto minHeightM = read(minKey, parseLengthM, 0, tallestBuildingM);
    const auto minLevel = read("building:min_level", parseNumber, -mostLevels, mostLevels);
    measures.minHeightM = minHeightM.value_or(std::max(0.0, minLevel.value_or(0)) * levelHeightM);

    // A part may be all roof, so walls of no height are no fault if a roof tops them.
    const std::optional<Height> height = measures.height();
    const bool hasRoofOnTop =
        height && height->isOfWalls && tags.has("roof:shape") && tags["roof:shape"] != "flat";
    if (height && measures.minHeightM > height->meters - (hasRoofOnTop ? 0 : 0.01)) {
        report(minHeightM ? minKey : "building:min_level");
        measures.minHeightM = 0;
    }
    return measures;
}

std::string_view firstKey(const Tags &tags, std::initializer_list<std::string_view> keys)
{
    return *std::find_if(keys.begin(), keys.end() - 1,
                         [&](std::string_view key) { return tags.has(key); });
}

QString tagText(const Tags &tags, std::string_view key)
{
    return QString::fromUtf8(key) + '=' + tags.text(key);
}

} // namespace osm::buildings
