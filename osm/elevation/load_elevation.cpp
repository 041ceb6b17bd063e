#include "osm/elevation/load_elevation.h"

#include "osm/elevation/fill_voids.h"
#include "osm/elevation/grid_elevation.h"
#include "osm/elevation/raster_placement.h"
#include "osm/elevation/raster_source.h"
#include "osm/elevation/terrain_credit.h"
#include "osm/elevation/terrarium_source.h"
#include "osm/tiles/tile_id.h"

#include <QCoreApplication>

namespace osm {
namespace {

constexpr double detailMarginM = 200; // beyond the crop
constexpr double detailFadeM = 500;
constexpr double horizonReachM = 15'000;
constexpr int maxDetailCells = 768;
constexpr int maxHorizonCells = 384;
constexpr double minQuietShare = 0.97; // small voids are usual, and not worth a warning

std::unique_ptr<HeightSource> openHeightSource(const QString &source, const Projection &projection)
{
    if (isTileTemplate(source))
        return openTerrariumSource(source, projection);
    if (source.contains("://"))
        throw Error(
            QCoreApplication::translate(
                "osm", "A terrain URL must be http or https, with {z}, {x} and {y} in it: %1")
                .arg(source));
    return openRasterSource(source, projection);
}

/// What an even spread of points over the crop finds in a patch.
struct CropSurvey {
    double knownShare = 0;
    double belowSeaShare = 0;
};

CropSurvey surveyCrop(const HeightPatch &patch, double radiusM)
{
    if (!patch.grid.hasHeights())
        return {};
    constexpr int steps = 24;
    double points = 0;
    double known = 0;
    double belowSea = 0;
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            if (x * x + y * y >= steps * steps)
                continue;
            const Vec2 point = Vec2{double(x), double(y)} * (radiusM / steps);
            const float heightM = patch.grid.nearest(patch.locate(point));
            points += 1;
            known += !HeightGrid::isVoid(heightM);
            belowSea += heightM < 0;
        }
    }
    return {known / points, known > 0 ? belowSea / known : 0};
}

QString describeTownExtent(const Projection &projection, double radiusM)
{
    const LatLon southwest{projection.toLatLon({0, -radiusM}).lat,
                           projection.toLatLon({-radiusM, 0}).lon};
    const LatLon northeast{projection.toLatLon({0, radiusM}).lat,
                           projection.toLatLon({radiusM, 0}).lon};
    return QCoreApplication::translate("osm", "The town spans %1.")
        .arg(describeDegrees(southwest, northeast));
}

/// The floor comes first: a depth beside the shore would pull the spline down on land.
LocalHeights toLocalHeights(HeightPatch patch, double floorM, double reachM, int maxCells)
{
    for (float &heightM : patch.grid.cells())
        if (heightM < floorM)
            heightM = float(floorM);
    fillVoids(patch.grid);
    return {patch, reachM, maxCells};
}

} // namespace

LoadedElevation loadElevation(const QString &source, const Projection &projection, double radiusM,
                              const Job &job)
{
    const std::unique_ptr<HeightSource> heights = openHeightSource(source, projection);
    const double detailRadiusM = radiusM + detailMarginM;
    const double detailReachM = detailRadiusM + detailFadeM;
    HeightPatch detail = heights->read(detailReachM, maxDetailCells, job.part(0, 0.5));
    const CropSurvey crop = surveyCrop(detail, radiusM);
    if (crop.knownShare == 0)
        throw Error(
            QCoreApplication::translate("osm", "%1 gives no heights for the town. %2 %3")
                .arg(source, heights->describeExtent(), describeTownExtent(projection, radiusM)));

    // A town that lies almost wholly below the sea's level is in a dry basin or a polder.
    const double floorM = heights->hasSeaFloor() && crop.belowSeaShare < 0.98 ? 0 : -Box::infinity;
    LocalHeights fine = toLocalHeights(std::move(detail), floorM, detailReachM, maxDetailCells);

    const double reachM = std::max(horizonReachM, 2 * detailReachM);
    HeightPatch horizon = heights->read(reachM, maxHorizonCells, job.part(0.5, 0.95));
    LocalHeights coarse = horizon.grid.hasHeights()
                              ? toLocalHeights(std::move(horizon), floorM, reachM, maxHorizonCells)
                              : fine;

    QStringList warnings = heights->warnings();
    if (crop.knownShare < minQuietShare)
        warnings.append(
            QCoreApplication::translate("osm", "%1 covers only %2% of the town. The rest is filled "
                                               "in smoothly from the heights around it.")
                .arg(source, QString::number(std::max(1, int(100 * crop.knownShare)))));
    job.report(1);
    return {
        std::make_shared<GridElevation>(std::move(fine), std::move(coarse), detailRadiusM, floorM),
        terrainCredit(source), warnings};
}

QString defaultTerrainUrl()
{
    return "https://s3.amazonaws.com/elevation-tiles-prod/terrarium/{z}/{x}/{y}.png";
}

} // namespace osm
