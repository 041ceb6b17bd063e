#include "osm/elevation/terrain_sources.h"

#include "osm/base/error.h"
#include "osm/elevation/bare_ground.h"
#include "osm/elevation/false_heights.h"
#include "osm/elevation/fill_voids.h"
#include "osm/elevation/mosaic.h"
#include "osm/elevation/raster_file.h"
#include "osm/elevation/raster_placement.h"
#include "osm/elevation/raster_source.h"
#include "osm/elevation/sea_floor.h"
#include "osm/elevation/terrain_credit.h"
#include "osm/elevation/terrarium_source.h"
#include "osm/tiles/tile_id.h"
#include "osm/tiles/tile_policy.h"

namespace osm {

TerrainSources::TerrainSources(const QStringList &sources, const Consent &consent,
                               const Projection &projection)
    : m_names(sources), m_projection(projection)
{
    QStringList paths;
    for (const QString &source : sources) {
        if (isTerrainUrl(source))
            addServer(source, consent);
        else
            paths += source;
    }
    const Rasters rasters = openRasters(paths);
    m_files = rasters.files;
    for (const Raster &raster : rasters.layers)
        m_sources.push_back(openRasterSource(raster, projection));
    std::ranges::stable_sort(m_sources, std::greater(), &ElevationSource::resolutionM);
}

void TerrainSources::addServer(const QString &url, const Consent &consent)
{
    if (!isTileTemplate(url))
        throw Error(
            tr("A terrain URL must be http or https, with {z}, {x} and {y} in it: %1").arg(url));
    if (!allowsBulkUse(url))
        throw Error(tr("OpenStreetMap's servers have no terrain tiles: %1").arg(url));
    m_sources.push_back(openTerrariumSource(url, m_projection, consent));
}

void TerrainSources::checkConsentAt(Vec2 point) const
{
    for (const auto &source : m_sources)
        source->checkConsentAt(point);
}

std::optional<HeightSheet> TerrainSources::read(const Request &request, const Job &job)
{
    std::vector<HeightPatch> patches;
    bool isMended = false;
    const double share = 1.0 / double(m_sources.size());
    for (double done = 0; const auto &source : m_sources) {
        HeightPatch patch = source->read(request.center, request.reachM, request.maxCells,
                                         job.part(done, done + share));
        done += share;
        if (!patch.grid.hasHeights())
            continue;
        isMended |= voidFalseHeights(patch, request.map) > 0 || source->hasUndeclaredVoids();
        // Before any resampling: a depth beside the shore would pull the spline down on land.
        raiseSeaFloor(patch, seaLevelAtM(m_projection.center()), source->hasSeaFloor(),
                      request.map);
        if (request.removesRoofs)
            removeRoofs(patch, request.map());
        patches.push_back(std::move(patch));
    }
    HeightPatch known = mosaicOf(std::move(patches), request.reachM, request.maxCells);
    if (!known.grid.hasHeights())
        return std::nullopt;
    HeightPatch filled = known;
    fillVoids(filled.grid);
    return HeightSheet{{filled, request.reachM, request.maxCells}, std::move(known), isMended};
}

QString TerrainSources::credit() const
{
    QStringList credits;
    for (const QString &source : m_names + m_files)
        credits += terrainCredit(source);
    credits.removeAll(QString());
    credits.removeDuplicates();
    return credits.join(" · ");
}

QStringList TerrainSources::warnings(bool isMended, double knownShare) const
{
    constexpr double minQuietShare = 0.97; // small voids are usual, and not worth a warning
    QStringList warnings;
    for (const auto &source : m_sources)
        warnings += source->warnings();
    if (isMended)
        warnings += tr("%1 has unmarked voids or spikes near the town. They are mended from "
                       "the heights around them.")
                        .arg(m_names.join(", "));
    if (knownShare < minQuietShare)
        warnings +=
            tr("%1 covers only %2% of the town. The rest is filled in smoothly from "
               "the heights around it.")
                .arg(m_names.join(", "), QString::number(std::max(1, int(100 * knownShare))));
    return warnings;
}

void TerrainSources::throwMiss(const Crop &crop) const
{
    QStringList extents;
    for (const auto &source : m_sources)
        extents += source->describeExtent();
    const QString span = describeDegrees(m_projection.toLatLon(crop.bounds().min),
                                         m_projection.toLatLon(crop.bounds().max));
    throw Error(tr("%1 gives no heights for the town. %2 %3")
                    .arg(m_names.join(", "), extents.mid(0, 4).join(' '),
                         tr("The town spans %1.").arg(span)));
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
