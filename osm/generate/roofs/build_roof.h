#pragma once

#include "osm/model/building.h"

#include <optional>

namespace osm::roofs {

enum class Ridge { Free, Along, Across };

struct RoofRequest {
    RoofShape shape = RoofShape::Flat;
    /// Without a height the pitch decides, and without either the shape's usual pitch.
    std::optional<double> heightM;
    std::optional<double> pitchDeg;
    double maxHeightM = Box::infinity;
    std::optional<double> directionDeg; ///< where the slope faces
    double directionSlackDeg = 0;       ///< how far it may turn to face a wall
    Ridge ridge = Ridge::Free;
    double overhangM = 0;
    double parapetM = 0;
    /// Empty, or one for each edge. A shared wall has no overhang, and draws a gable to it.
    std::vector<bool> sharedWalls;

    bool isShared(std::size_t edge) const { return !sharedWalls.empty() && sharedWalls[edge]; }
};

struct BuiltRoof {
    double heightM = 0;
    RoofSurface surface;
    RoofSurface parapet;
    std::vector<Overhang> overhangs;
    std::vector<Polyline> wallTops; ///< empty, or a Wall::top for each edge
};

/// Nothing if the shape cannot be built on this footprint; a flat roof always can.
std::optional<BuiltRoof> buildRoof(const Polygon &footprint, const RoofRequest &request);

/// Fills the ring's width, and rises from height 0.
RoofSurface buildSphere(const Ring &footprint, double heightM);

} // namespace osm::roofs
