#pragma once

#include "osm/elevation/local_heights.h"
#include "osm/elevation/map_cover.h"
#include "osm/model/cell_id.h"
#include "osm/net/consent.h"

#include <QCoreApplication>

namespace osm {

/// The heights of one square, with no voids.
struct HeightSheet {
    LocalHeights heights;
    HeightPatch known; ///< as it was read, voids and all
    bool isMended = false;
};

/// The rasters and servers of a terrain, as a mosaic in which the finer source wins. For one thread
/// at a time, within a GdalSession. It throws Error or NeedsConsent.
class TerrainSources {
    Q_DECLARE_TR_FUNCTIONS(osm)

public:
    /// Takes raster files, folders of them, and {z}/{x}/{y} URLs of Terrarium tiles.
    TerrainSources(const QStringList &sources, const Consent &consent,
                   const Projection &projection);

    struct Request {
        Vec2 center;
        double reachM = 0;
        int maxCells = 0;
        bool removesRoofs = false;
        MapSupply map;
    };

    void checkConsentAt(Vec2 point) const;
    /// Nothing if no source has heights there.
    std::optional<HeightSheet> read(const Request &request, const Job &job);

    /// To be shown on the picture; may be empty.
    QString credit() const;
    const QStringList &files() const { return m_files; }
    QStringList warnings(bool isMended, double knownShare) const;
    [[noreturn]] void throwMiss(const Crop &crop) const;

private:
    void addServer(const QString &url, const Consent &consent);

    QStringList m_names;
    Projection m_projection;
    std::vector<std::unique_ptr<ElevationSource>> m_sources; ///< the coarsest first
    QStringList m_files;
};

bool isTerrainUrl(const QString &source);

/// What a user agrees to by naming these sources: their URLs, but none that their files name.
Consent consentTo(const QStringList &sources);

/// A public source of Terrarium tiles for the whole world, to be used only when the user asks.
QString defaultTerrainUrl();

} // namespace osm
