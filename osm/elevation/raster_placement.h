#pragma once

#include "osm/geometry/projection.h"

#include <QString>
#include <array>
#include <memory>
#include <optional>

class GDALDataset;
class OGRCoordinateTransformation;

namespace osm {

/// Where a raster lies, in whatever coordinate system, seen from a town.
class RasterPlacement {
public:
    /// Throws Error, naming `path`, if the raster does not say where it lies.
    RasterPlacement(GDALDataset &raster, const QString &path, const Projection &projection);

    /// From local meters to pixels, counted from the raster's corner. Not finite for a point that
    /// the raster's coordinate system cannot hold.
    Vec2 toPixel(Vec2 point) const;

    QString describeExtent() const;

private:
    Vec2 toRasterSystem(Vec2 point) const;

    Projection m_projection;
    Vec2 m_sizePx;
    std::array<double, 6> m_fromPixel{};
    std::array<double, 6> m_toPixel{};
    std::shared_ptr<OGRCoordinateTransformation> m_fromDegrees;
    std::optional<double> m_townLongitude; ///< as a raster in degrees counts it, such as 0 to 360
};

/// Such as "latitude 42.000 to 43.000, longitude 1.000 to 2.000".
QString describeDegrees(LatLon southwest, LatLon northeast);

} // namespace osm
