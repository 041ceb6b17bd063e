#pragma once

#include "osm/model/cell_id.h"
#include "osm/model/terrain.h"
#include "scene/mesh/view.h"

namespace scene {

/// Street adds curbs, eaves and the like to the roofscape. Each of the others takes over where the
/// one before it ends.
enum class Detail { Street, Roofscape, Massing, Horizon };

struct CellKey {
    Detail detail = Detail::Roofscape;
    osm::CellId id;

    friend auto operator<=>(const CellKey &, const CellKey &) = default;
};

/// How far from the eye each detail goes, measured level.
struct Reach {
    std::array<double, 4> meters{};

    double &operator[](Detail detail) { return meters[std::size_t(detail)]; }
    double operator[](Detail detail) const { return meters[std::size_t(detail)]; }
    /// Nearer than this, the finer detail has wholly taken over.
    double startM(Detail detail) const
    {
        return detail <= Detail::Roofscape ? 0 : 0.9 * meters[std::size_t(detail) - 1];
    }
};

/// The tiles begin this far into the roofscape, so that no gap opens between the two grounds.
constexpr double tilesFromShare = 0.8;

/// From the air one sees farther over the roofs, until they are too small for their shapes to tell.
Reach reachAt(double altitudeM, double detailM, double horizonM);

/// Where there is anything to show.
struct Extent {
    osm::Terrain land;
    osm::Box data;
    std::optional<osm::Crop> cutOut;
};

/// The nearest first. They depend on the arguments alone.
std::vector<CellKey> cellsInView(const View &view, const Reach &reach, const Extent &extent);

/// What a quick turn of the camera would need first.
std::vector<CellKey> cellsAround(Vec2 eye, const Reach &reach, const Extent &extent);

/// How far a building may stick out of its cell without that being looked into.
constexpr double overhangM = 60;

} // namespace scene
