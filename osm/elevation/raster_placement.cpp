#include "osm/elevation/raster_placement.h"

#include "osm/base/error.h"
#include "osm/geometry/polygon.h"

#include <QCoreApplication>
#include <gdal_priv.h>
#include <ogr_spatialref.h>

namespace osm {
namespace {

Vec2 applyAffine(const std::array<double, 6> &m, Vec2 p)
{
    return {m[0] + m[1] * p.x + m[2] * p.y, m[3] + m[4] * p.x + m[5] * p.y};
}

} // namespace

RasterPlacement::RasterPlacement(GDALDataset &raster, const QString &path,
                                 const Projection &projection)
    : m_projection(projection),
      m_sizePx{double(raster.GetRasterXSize()), double(raster.GetRasterYSize())}
{
    const OGRSpatialReference *system = raster.GetSpatialRef();
    if (system && raster.GetGeoTransform(m_fromPixel.data()) == CE_None
        && GDALInvGeoTransform(m_fromPixel.data(), m_toPixel.data())) {
        OGRSpatialReference degrees(SRS_WKT_WGS84_LAT_LONG);
        degrees.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
        m_fromDegrees.reset(OGRCreateCoordinateTransformation(&degrees, system));
    }
    if (!m_fromDegrees)
        throw Error(QCoreApplication::translate(
                        "osm", "%1 does not say where on Earth it lies. Give it its coordinate "
                               "system, for example with gdal_translate -a_srs.")
                        .arg(path));
    m_fromDegrees->SetEmitErrors(false);
    if (system->IsGeographic()) {
        const double middle = applyAffine(m_fromPixel, m_sizePx / 2).x;
        m_townLongitude = middle + turnDeg(middle, toRasterSystem({}).x);
    }
}

Vec2 RasterPlacement::toRasterSystem(Vec2 point) const
{
    const LatLon place = m_projection.toLatLon(point);
    Vec2 position{place.lon, place.lat};
    if (!m_fromDegrees->Transform(1, &position.x, &position.y))
        return {Box::infinity, Box::infinity};
    return position;
}

Vec2 RasterPlacement::toPixel(Vec2 point) const
{
    Vec2 position = toRasterSystem(point);
    if (m_townLongitude)
        position.x = *m_townLongitude + turnDeg(*m_townLongitude, position.x);
    return applyAffine(m_toPixel, position);
}

QString RasterPlacement::describeExtent() const
{
    Box box;
    for (const Vec2 corner : {Vec2{}, Vec2{m_sizePx.x, 0}, Vec2{0, m_sizePx.y}, m_sizePx})
        box.add(applyAffine(m_fromPixel, corner));
    const std::unique_ptr<OGRCoordinateTransformation> toDegrees(m_fromDegrees->GetInverse());
    LatLon low;
    LatLon high;
    constexpr int pointsPerEdge = 21;
    if (!toDegrees
        || !toDegrees->TransformBounds(box.min.x, box.min.y, box.max.x, box.max.y, &low.lon,
                                       &low.lat, &high.lon, &high.lat, pointsPerEdge))
        return QCoreApplication::translate("osm",
                                           "The raster lies outside its own coordinate system.");
    return QCoreApplication::translate("osm", "The raster spans %1.")
        .arg(describeDegrees(low, high));
}

QString describeDegrees(LatLon southwest, LatLon northeast)
{
    const auto text = [](double degrees) { return QString::number(degrees, 'f', 3); };
    return QCoreApplication::translate("osm", "latitude %1 to %2, longitude %3 to %4")
        .arg(text(southwest.lat), text(northeast.lat), text(southwest.lon), text(northeast.lon));
}

} // namespace osm
