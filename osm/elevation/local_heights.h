#pragma once

#include "osm/elevation/elevation_source.h"

namespace osm {

/// Heights on a square grid around a patch's center.
class LocalHeights {
public:
    /// Resamples a patch that has no voids.
    LocalHeights(const HeightPatch &patch, double reachM, int maxCells);

    double heightAt(Vec2 point) const
    {
        // A spline overshoots a little.
        return std::max(m_lowestM,
                        m_grid.interpolate((point + Vec2{m_reachM, m_reachM}) * m_cellsPerM));
    }

private:
    double m_reachM;
    double m_cellsPerM;
    double m_lowestM;
    Grid m_grid;
};

} // namespace osm
