#include "app/tileserver/server/map_feature.h"
#include "osm/base/palette.h"
#include "osm/base/random.h"
#include "osm/rules/area_rules.h"
#include "osm/rules/land_rules.h"
#include "osm/rules/local_style.h"
#include "osm/rules/swatches.h"

#include <QColor>

namespace app {
namespace {

QString naturalColor(std::string_view name)
{
    return QColor(osm::paletteColor(QString::fromUtf8(name))).name();
}

/// Lighter or darker by up to `spread`, so that neighbors can be told apart.
QString variedColor(const QString &name, double spread, osm::Random &random)
{
    return QColor(osm::paletteColor(name))
        .darker(int(100 * random.between(1 - spread, 1 + spread)))
        .name();
}

/// A quick guess at the roof that the building would get in 3D, toned toward the palette's "roof"
/// because the tile shows no walls.
QString roofColorOf(const osm::AreaFeature &building, osm::LatLon place)
{
    osm::Random random(building.id.seed());
    using osm::buildings::Climate;
    constexpr double largestTiledM2 = 700;
    const Climate climate = osm::buildings::usualStyleAt(place, 0).climate;
    const bool isTiled = area(building.polygons) < largestTiledM2
                         && random.chance(climate == Climate::Warm ? 0.9 : 0.6);
    const QRgb own = osm::buildings::roofSwatch(
        isTiled ? osm::RoofMaterial::Tiles : osm::RoofMaterial::Membrane, climate, random.next());
    const QRgb common = osm::paletteColor("roof");
    const auto blend = [&](int (*channel)(QRgb)) {
        return (2 * channel(own) + channel(common)) / 3;
    };
    return QColor(blend(qRed), blend(qGreen), blend(qBlue)).name();
}

MapFeature naturalLine(const osm::Polyline &points, std::string_view color, double widthM,
                       int order)
{
    constexpr int zoomOfOneMeter = 14; // a line that thin is a sixth of a pixel there
    return {.shape = points,
            .kind = "line",
            .color = naturalColor(color),
            .widthM = widthM,
            .minZoom = zoomOfOneMeter - int(std::log2(std::max(widthM, 1.0))),
            .order = double(order)};
}

} // namespace

MapLayers naturalLayers(const osm::Clip &clip, const osm::Projection &projection)
{
    MapLayers layers;
    std::vector<MapFeature> &ground = layers["ground"];

    for (const osm::AreaFeature &area : clip.areas) {
        if (area.tags.isSet("building") && !osm::isUnderground(area.tags)) {
            layers["buildings"].push_back(
                {.shape = area.polygons, .color = roofColorOf(area, projection.center())});
        } else if (const auto style = osm::areaStyle(area.tags)) {
            ground.push_back({.shape = area.polygons,
                              .kind = "area",
                              .color = naturalColor(style->color),
                              .order = orderOfArea(style->order, area.polygons)});
        }
    }
    for (const osm::LineFeature &line : clip.lines) {
        const auto style = osm::lineStyle(line.tags);
        if (!style)
            continue;
        ground.push_back(naturalLine(line.points, style->color, style->widthM, style->order));
        if (style->sidewalkM > 0)
            ground.push_back(naturalLine(line.points, osm::sidewalkColor,
                                         style->widthM + 2 * style->sidewalkM, osm::sidewalkOrder));
    }
    for (const osm::PointFeature &point : clip.points) {
        osm::Random random(point.id.seed());
        if (point.tags["natural"] == "tree")
            layers["trees"].push_back(
                {.shape = osm::Polygons{osm::disc(point.position, random.between(2.5, 4), 10)},
                 .color = variedColor("hedge", 0.15, random)});
    }
    return layers;
}

} // namespace app
