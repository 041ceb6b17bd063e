#pragma once

#include "osm/base/memo.h"
#include "osm/elevation/terrain_sources.h"
#include "osm/model/elevation.h"

namespace osm {

struct TerrainRequest {
    QStringList sources;
    Consent consent;
    /// Gives the map within a box; a rough one need have no roads. Without it, nothing is known.
    std::function<Clip(const Box &box, bool isRough)> map;
};

/// Heights without end. They are read as they are asked for, in overlapping squares of a fixed
/// grid, so the land at a place is the same whatever was asked before.
class TiledElevation : public Elevation {
public:
    /// Throws Error or NeedsConsent, as prepare() does.
    TiledElevation(TerrainRequest request, const Projection &projection);

    /// Reads what a town needs, and gives translated warnings about it. Call it before asking for
    /// heights. It throws if the sources miss the town; later failures are only mishaps.
    QStringList prepare(const Crop &crop, const Job &job = {}) const;

    double heightAt(Vec2 point) const override;
    double roughHeightAt(Vec2 point) const override;
    double farHeightAt(Vec2 point) const override;
    /// Nothing where the heights are only filled in.
    std::optional<double> knownHeightAt(Vec2 point, bool isRough) const;
    double seaLevelM() const override { return m_seaLevelM; }

    QString credit() const { return m_sources->credit(); }
    const QStringList &files() const { return m_sources->files(); }

private:
    struct Level;
    using Sheet = std::optional<HeightSheet>;

    Sheet read(const Level &level, CellId id, const Job &job) const;
    std::shared_ptr<const Sheet> sheetOrNothing(const Level &level, CellId id) const;
    template <typename Fallback>
    double blendedAt(const Level &level, Vec2 point, const Fallback &fallback) const;

    static const Level fineLevel;
    static const Level roughLevel;
    static const Level farLevel;

    TerrainRequest m_request;
    double m_seaLevelM;
    mutable std::mutex m_reading;
    std::unique_ptr<TerrainSources> m_sources;
    Memo<CellId, Sheet> m_sheets{48};
    /// Where no source has heights, the edge of the first town's land goes on outward.
    mutable std::shared_ptr<const Sheet> m_home;
    mutable std::once_flag m_isHomeSet;
};

} // namespace osm
