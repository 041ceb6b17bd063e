#include "osm/elevation/load_elevation.h"

#include "osm/elevation/bare_ground.h"
#include "osm/elevation/false_heights.h"
#include "osm/elevation/fill_voids.h"
#include "osm/elevation/grid_elevation.h"
#include "osm/elevation/mosaic.h"
#include "osm/elevation/raster_placement.h"
#include "osm/elevation/raster_source.h"
#include "osm/elevation/sea_floor.h"
#include "osm/elevation/terrain_credit.h"
#include "osm/elevation/terrarium_source.h"
#include "osm/net/gdal_session.h"
#include "osm/tiles/tile_id.h"
#include "osm/tiles/tile_policy.h"

#include <QCoreApplication>

namespace osm {
namespace {

constexpr double detailMarginM = 200; // beyond the crop
constexpr double detailFadeM = 500;
constexpr double horizonReachM = 15'000;
constexpr int maxDetailCells = 768;
constexpr int maxHorizonCells = 384;
constexpr double minQuietShare = 0.97; // small voids are usual, and not worth a warning

/// Of an even spread of points over the crop.
double knownShareOf(const HeightPatch &patch, double radiusM)
{
    if (!patch.grid.hasHeights())
        return 0;
    constexpr int steps = 24;
    double points = 0;
    double known = 0;
    for (int y = -steps; y <= steps; ++y) {
        for (int x = -steps; x <= steps; ++x) {
            if (x * x + y * y >= steps * steps)
                continue;
            const Vec2 point = Vec2{double(x), double(y)} * (radiusM / steps);
            points += 1;
            known += !HeightGrid::isVoid(patch.grid.nearest(patch.locate(point)));
        }
    }
    return known / points;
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

class ElevationLoader {
    Q_DECLARE_TR_FUNCTIONS(osm)

public:
    ElevationLoader(const TerrainRequest &request, const Projection &projection)
        : m_request(request),
          m_projection(projection),
          m_name(request.sources.join(", ")),
          m_seaLevelM(seaLevelAtM(projection.center()))
    {
        if (!m_request.map)
            m_request.map = [none = Clip()]() -> const Clip & { return none; };
        QStringList paths;
        for (const QString &source : request.sources) {
            if (isTerrainUrl(source))
                addServer(source);
            else
                paths += source;
        }
        const Rasters rasters = openRasters(paths);
        m_files = rasters.files;
        for (const Raster &raster : rasters.layers)
            m_sources.push_back(openRasterSource(raster, projection));
        std::ranges::stable_sort(m_sources, std::greater(), &ElevationSource::resolutionM);
    }

    LoadedElevation load(double radiusM, const Job &job)
    {
        const double detailRadiusM = radiusM + detailMarginM;
        const double detailReachM = detailRadiusM + detailFadeM;
        std::vector<HeightPatch> details = read(detailReachM, maxDetailCells, job.part(0, 0.5));
        if (details.empty())
            throwMiss(radiusM);
        const bool isMended =
            m_falsePlaces > 0
            || std::ranges::any_of(m_sources, &ElevationSource::hasUndeclaredVoids);

        // The horizon comes first, since it seldom has to wait for the map.
        const double reachM = std::max(horizonReachM, 2 * detailReachM);
        HeightPatch horizon =
            mosaicOf(read(reachM, maxHorizonCells, job.part(0.5, 0.95)), reachM, maxHorizonCells);
        std::optional<LocalHeights> coarse;
        if (horizon.grid.hasHeights())
            coarse = toLocalHeights(std::move(horizon), reachM, maxHorizonCells);

        for (HeightPatch &patch : details)
            removeRoofs(patch, m_request.map());
        HeightPatch detail = mosaicOf(std::move(details), detailReachM, maxDetailCells);
        const double knownShare = knownShareOf(detail, radiusM);
        if (knownShare == 0)
            throwMiss(radiusM);
        const LocalHeights fine = toLocalHeights(std::move(detail), detailReachM, maxDetailCells);
        job.report(1);
        return {std::make_shared<GridElevation>(fine, coarse.value_or(fine), detailRadiusM,
                                                m_seaLevelM),
                credit(), warnings(isMended, knownShare), m_files};
    }

private:
    void addServer(const QString &url)
    {
        if (!isTileTemplate(url))
            throw Error(tr("A terrain URL must be http or https, with {z}, {x} and {y} in it: %1")
                            .arg(url));
        if (!allowsBulkUse(url))
            throw Error(tr("OpenStreetMap's servers have no terrain tiles: %1").arg(url));
        m_sources.push_back(openTerrariumSource(url, m_projection, m_request.consent));
    }

    /// The coarsest first, and only those that have heights there.
    std::vector<HeightPatch> read(double reachM, int cells, const Job &job)
    {
        std::vector<HeightPatch> patches;
        const double share = 1.0 / double(m_sources.size());
        for (double done = 0; const auto &source : m_sources) {
            HeightPatch patch = source->read(reachM, cells, job.part(done, done + share));
            done += share;
            if (!patch.grid.hasHeights())
                continue;
            m_falsePlaces += voidFalseHeights(patch, m_request.map);
            // Before any resampling: a depth beside the shore would pull the spline down on land.
            raiseSeaFloor(patch, m_seaLevelM, source->hasSeaFloor(), m_request.map);
            patches.push_back(std::move(patch));
        }
        return patches;
    }

    static LocalHeights toLocalHeights(HeightPatch patch, double reachM, int maxCells)
    {
        fillVoids(patch.grid);
        return {patch, reachM, maxCells};
    }

    [[noreturn]] void throwMiss(double radiusM) const
    {
        QStringList extents;
        for (const auto &source : m_sources)
            extents += source->describeExtent();
        throw Error(tr("%1 gives no heights for the town. %2 %3")
                        .arg(m_name, extents.mid(0, 4).join(' '),
                             describeTownExtent(m_projection, radiusM)));
    }

    QString credit() const
    {
        QStringList credits;
        for (const QString &source : m_request.sources + m_files)
            credits += terrainCredit(source);
        credits.removeAll(QString());
        credits.removeDuplicates();
        return credits.join(" · ");
    }

    QStringList warnings(bool isMended, double knownShare) const
    {
        QStringList warnings;
        for (const auto &source : m_sources)
            warnings += source->warnings();
        if (isMended)
            warnings += tr("%1 has unmarked voids or spikes near the town. They are mended from "
                           "the heights around them.")
                            .arg(m_name);
        if (knownShare < minQuietShare)
            warnings += tr("%1 covers only %2% of the town. The rest is filled in smoothly from "
                           "the heights around it.")
                            .arg(m_name, QString::number(std::max(1, int(100 * knownShare))));
        return warnings;
    }

    TerrainRequest m_request;
    Projection m_projection;
    QString m_name;
    double m_seaLevelM;
    std::vector<std::unique_ptr<ElevationSource>> m_sources;
    QStringList m_files;
    int m_falsePlaces = 0;
};

} // namespace

LoadedElevation loadElevation(const TerrainRequest &request, const Projection &projection,
                              double radiusM, const Job &job)
{
    const GdalSession gdal(request.consent);
    try {
        LoadedElevation loaded = ElevationLoader(request, projection).load(radiusM, job);
        if (gdal.refusedHost().isEmpty())
            return loaded;
    } catch (const Error &) {
        if (gdal.refusedHost().isEmpty())
            throw;
    }
    throw NeedsConsent(gdal.refusedHost());
}

bool isTerrainUrl(const QString &source)
{
    return source.contains("://");
}

Consent consentTo(const QStringList &sources)
{
    Consent consent;
    for (const QString &source : sources) {
        if (isTerrainUrl(source))
            consent.hosts += tileUrl(source, {}).host();
    }
    return consent;
}

QString defaultTerrainUrl()
{
    return "https://s3.amazonaws.com/elevation-tiles-prod/terrarium/{z}/{x}/{y}.png";
}

} // namespace osm
