#pragma once

#include "osm/model/building.h"
#include "scene/materials/roof_accent.h"
#include "scene/mesh/mesh.h"

/// What each surface's shader needs to know, packed into vertices. The shaders unpack it.
namespace scene {

/// One flat wall. Its uv is in meters: from its left end seen from outside, and above the floor.
struct Facade {
    osm::BuildingUse use = osm::BuildingUse::House;
    osm::WallMaterial material = osm::WallMaterial::Plaster;
    double lengthM = 0;
    double eavesM = 0; ///< above the floor; a gable goes on above it
    int storeys = 1;   ///< between the floor and the eaves
    bool hasWindows = true;
    bool hasDoor = false;
    bool hasShops = false;
    std::uint8_t variation = 0; ///< the same for all walls of a building
};

Paint wallPaint(Color color, const Facade &facade);

/// A roof's uv is in meters: along the eaves, and up the slope.
/// Its second detail is its color at the full accent, which the shader blends toward.
Paint roofPaint(Color color, const AccentedSurface &surface, osm::RoofMaterial material);
/// As the shader does it.
Color roofColorOf(const Paint &paint, double accent);

/// Ground patterns follow the position, so they need no uv; but Sleepers takes meters across and
/// along its track.
enum class GroundPattern { Plain, Grass, Asphalt, Setts, Slabs, Gravel, Sleepers };

/// Ground may overlap in one plane: the higher layer, from 0 to `topGroundLayer`, shows. The
/// second detail is 1 in a tunnel.
constexpr int topGroundLayer = 15;
Paint groundPaint(Color color, GroundPattern pattern, int layer);

/// Lit shines by itself, as the inside of a tunnel does.
enum class StructurePattern { Plain, Masonry, Leaves, Canopy, Pickets, Lit };

Paint structurePaint(Color color, StructurePattern pattern = StructurePattern::Plain);

} // namespace scene
