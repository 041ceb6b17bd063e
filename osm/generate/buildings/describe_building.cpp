#include "osm/generate/buildings/describe_building.h"

#include "osm/generate/buildings/roof_request.h"

#include <QColor>
#include <QJsonArray>
#include <array>
#include <map>

namespace osm {
namespace {

using VolumeList = std::vector<const Volume *>;

constexpr std::array formNames{"walled", "canopy", "sphere", "ruin", "site", "stands", "boat"};
constexpr std::array heightSourceNames{"height", "levels", "type",   "neighbors",
                                       "parts",  "deck",   "default"};

double roundedTo(double value, double stepsPerUnit)
{
    return std::round(value * stepsPerUnit) / stepsPerUnit;
}

QJsonArray inferredKeys(const Volume &volume)
{
    const bool isGuessed = volume.heightSource > HeightSource::Levels;
    const bool isRoofGuessed = volume.roof.heightM > 0 && !volume.roof.isHeightTagged;
    QJsonArray keys;
    if (isGuessed || (isRoofGuessed && volume.heightSource == HeightSource::Levels))
        keys.append("height_m");
    if (isGuessed || (isRoofGuessed && volume.heightSource == HeightSource::Height))
        keys.append("wall_height_m");
    if (!volume.roof.isShapeTagged)
        keys.append("roof_shape");
    return keys;
}

QJsonObject describeVolumes(OsmId id, const VolumeList &volumes, const Polygons &footprint,
                            const Projection &projection)
{
    const Volume &tallest = *std::ranges::max(volumes, {}, &Volume::heightM);
    const Volume &lowest = *std::ranges::min(volumes, {}, &Volume::minHeightM);
    // A canopy's walls end where they begin.
    const double wallsM =
        tallest.form == Volume::Form::Canopy ? tallest.minHeightM : tallest.wallHeightM();
    const LatLon center = projection.toLatLon(boundsOf(footprint).center());
    return {
        {"id", id.toString()},
        {"center",
         QJsonObject{{"lat", roundedTo(center.lat, 1e7)}, {"lon", roundedTo(center.lon, 1e7)}}},
        {"height_m", roundedTo(tallest.heightM, 100)},
        {"wall_height_m", roundedTo(wallsM, 100)},
        {"min_height_m", roundedTo(lowest.minHeightM, 100)},
        {"roof_shape", buildings::nameOf(tallest.roof.shape)},
        {"wall_color", QColor(tallest.wallColor).name()},
        {"roof_color", QColor(tallest.roof.color).name()},
        {"footprint_m2", roundedTo(area(footprint), 100)},
        {"form", formNames[std::size_t(tallest.form)]},
        {"height_source", heightSourceNames[std::size_t(tallest.heightSource)]},
        {"inferred", inferredKeys(tallest)},
        {"parts", QJsonArray()},
    };
}

} // namespace

QJsonObject describe(const Building &building, const Projection &projection)
{
    VolumeList all;
    std::map<OsmId, VolumeList> volumesOfPart;
    for (const Volume &volume : building.volumes) {
        all.push_back(&volume);
        if (volume.id != building.id)
            volumesOfPart[volume.id].push_back(&volume);
    }
    QJsonArray parts;
    for (const auto &[id, volumes] : volumesOfPart) {
        Polygons footprint;
        std::ranges::transform(volumes, std::back_inserter(footprint), &Volume::footprint);
        parts.append(describeVolumes(id, volumes, footprint, projection));
    }
    QJsonObject entry = describeVolumes(building.id, all, building.outline, projection);
    entry["parts"] = parts;
    entry["address"] = building.addressText();
    entry["corrected"] = building.isCorrected;
    if (!building.name.isEmpty())
        entry["name"] = building.name;
    return entry;
}

} // namespace osm
