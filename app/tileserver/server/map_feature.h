#pragma once

#include "osm/model/clip.h"

#include <map>
#include <variant>

namespace app {

/// Something to draw, in local meters, with the attributes that a style's rules can read.
struct MapFeature {
    std::variant<osm::Vec2, osm::Polyline, osm::Polygons> shape;
    QString kind;
    QString name;
    QString color;
    double widthM = 0;
    int minZoom = 0;
    double order = 0; ///< within a layer, the lowest is drawn, or gets its label, first
};

/// By the names of a style's layers.
using MapLayers = std::map<std::string, std::vector<MapFeature>>;

/// For the `natural` style: the ground as the 3D scene models it.
MapLayers naturalLayers(const osm::Clip &clip, const osm::Projection &projection);

/// For the `map` style.
MapLayers streetMapLayers(const osm::Clip &clip, const osm::Projection &);

/// Within one whole order, a smaller area is drawn over a larger one.
inline double orderOfArea(int order, const osm::Polygons &polygons)
{
    return order + 1 / (2 + area(polygons));
}

} // namespace app
