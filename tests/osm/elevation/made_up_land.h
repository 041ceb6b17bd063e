#pragma once

#include "tests/support/osm_document.h"
#include "tests/support/towns.h"

#include <optional>

namespace testing {

/// Heights in closed form, over local meters.
using Land = std::function<double(osm::Vec2)>;

inline double slope(osm::Vec2 p)
{
    return 3000 + 0.1 * p.x - 0.04 * p.y;
}

inline double ridge(osm::Vec2 p)
{
    return 200 + 150 * std::exp(-std::pow((p.x + 0.5 * p.y) / 300, 2));
}

/// A GeoTIFF centered on the projection's center.
struct Raster {
    QString system = "EPSG:4326";
    osm::Vec2 pixel{0.0003, 0.0002}; ///< in the system's units
    int size = 200;
    osm::Vec2 shiftPx;
    std::optional<double> noData;
    double scale = 1;
    double offset = 0;
    QString unit;

    /// `values` gives what is stored, before scale and offset.
    QString save(const QString &name, const osm::Projection &projection, const Land &values) const;
};

/// As a user who names the source would, and with no map.
inline testing::LoadedElevation loadLand(const QString &source, const osm::Projection &projection,
                                         double radiusM, const osm::Job &job = {})
{
    return testing::loadElevation({{source}, osm::consentTo({source})}, projection, radiusM, job);
}

/// A map of the test's own making, around the projection's center.
decltype(osm::TerrainRequest::map) mapOf(const OsmDocument &town,
                                         const osm::Projection &projection);

/// The largest difference over a disc.
double worstErrorM(const osm::Elevation &elevation, const Land &land, double radiusM);

/// The steepest rise over a meter, along a line.
double steepestGrade(const osm::Elevation &elevation, osm::Vec2 from, osm::Vec2 to);

/// The message that loading fails with; empty if it succeeds.
QString refusalOf(const QString &source, const osm::Projection &projection);

} // namespace testing
