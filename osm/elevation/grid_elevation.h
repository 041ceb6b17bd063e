#pragma once

#include "osm/elevation/elevation_source.h"
#include "osm/model/elevation.h"

namespace osm {

/// Heights on a square grid in local meters, centered on the town.
class LocalHeights {
public:
    /// Resamples a patch that has no voids.
    LocalHeights(const HeightPatch &patch, double reachM, int maxCells);

    double heightAt(Vec2 point) const
    {
        return m_grid.interpolate((point + Vec2{m_reachM, m_reachM}) * m_cellsPerM);
    }
    double reachM() const { return m_reachM; }
    const HeightGrid &grid() const { return m_grid; }

private:
    double m_reachM;
    double m_cellsPerM;
    HeightGrid m_grid;
};

/// The fine grid out to `detailRadiusM`, fading into the coarse one by the fine grid's edge.
class GridElevation : public Elevation {
public:
    GridElevation(LocalHeights fine, LocalHeights coarse, double detailRadiusM, double seaLevelM);

    double heightAt(Vec2 point) const override;
    double lowestM() const override { return m_lowestM; }
    double highestM() const override { return m_highestM; }
    double seaLevelM() const override { return m_seaLevelM; }

private:
    LocalHeights m_fine;
    LocalHeights m_coarse;
    double m_detailRadiusM;
    double m_seaLevelM;
    double m_lowestM;
    double m_highestM;
};

} // namespace osm
