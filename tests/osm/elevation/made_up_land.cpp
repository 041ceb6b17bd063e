#include "tests/osm/elevation/made_up_land.h"

#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/towns.h"

#include <gdal_frmts.h>
#include <gdal_priv.h>

namespace testing {

QString Raster::save(const QString &name, const osm::Projection &projection,
                     const Land &values) const
{
    OGRSpatialReference degrees(SRS_WKT_WGS84_LAT_LONG);
    OGRSpatialReference own;
    own.SetFromUserInput(system.isEmpty() ? "EPSG:4326" : qPrintable(system));
    degrees.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    own.SetAxisMappingStrategy(OAMS_TRADITIONAL_GIS_ORDER);
    using Transformation = std::unique_ptr<OGRCoordinateTransformation>;
    const Transformation toOwn(OGRCreateCoordinateTransformation(&degrees, &own));
    const Transformation toDegrees(toOwn->GetInverse());

    osm::Vec2 corner{projection.center().lon, projection.center().lat};
    toOwn->Transform(1, &corner.x, &corner.y);
    corner =
        corner + osm::Vec2{(shiftPx.x - size / 2.0) * pixel.x, (shiftPx.y + size / 2.0) * pixel.y};
    std::vector<float> cells;
    for (int y = 0; y < size; ++y) {
        for (int x = 0; x < size; ++x) {
            osm::Vec2 p = corner + osm::Vec2{(x + 0.5) * pixel.x, -(y + 0.5) * pixel.y};
            toDegrees->Transform(1, &p.x, &p.y);
            cells.push_back(float(values(projection.toLocal({p.y, p.x}))));
        }
    }

    GDALRegister_GTiff();
    const GDALDatasetUniquePtr file(GetGDALDriverManager()->GetDriverByName("GTiff")->Create(
        qUtf8Printable(scratchPath(name)), size, size, 1, GDT_Float32, nullptr));
    std::array<double, 6> transform{corner.x, pixel.x, 0, corner.y, 0, -pixel.y};
    file->SetGeoTransform(transform.data());
    if (!system.isEmpty())
        file->SetSpatialRef(&own);
    GDALRasterBand &band = *file->GetRasterBand(1);
    if (noData)
        band.SetNoDataValue(*noData);
    band.SetScale(scale);
    band.SetOffset(offset);
    if (!unit.isEmpty())
        band.SetUnitType(qPrintable(unit));
    if (band.RasterIO(GF_Write, 0, 0, size, size, cells.data(), size, size, GDT_Float32, 0, 0)
        != CE_None)
        qFatal("Cannot write %s", qPrintable(name));
    return scratchPath(name);
}

decltype(osm::TerrainRequest::map) mapOf(const OsmDocument &town, const osm::Projection &projection)
{
    return [clip = testing::readClip({town.save("map.osm"), projection.center(), 750, 1300})](
               const osm::Box &, bool) { return clip; };
}

double worstErrorM(const osm::Elevation &elevation, const Land &land, double radiusM)
{
    constexpr int points = 4000;
    double worstM = 0;
    for (int i = 0; i < points; ++i) {
        const osm::Vec2 point =
            osm::directionOf(137.508 * i) * radiusM * std::sqrt(double(i) / points);
        const double errorM = std::abs(elevation.heightAt(point) - land(point));
        if (std::isnan(errorM))
            return errorM;
        worstM = std::max(worstM, errorM);
    }
    return worstM;
}

double steepestGrade(const osm::Elevation &elevation, osm::Vec2 from, osm::Vec2 to)
{
    const osm::Vec2 step = normalized(to - from);
    double steepest = 0;
    for (int i = 0; i < distance(from, to); ++i)
        steepest = std::max(steepest, std::abs(elevation.heightAt(from + step * (i + 1))
                                               - elevation.heightAt(from + step * i)));
    return steepest;
}

QString refusalOf(const QString &source, const osm::Projection &projection)
{
    return errorOf([&] { loadLand(source, projection, 750); });
}

} // namespace testing
