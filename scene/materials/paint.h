#pragma once

#include "osm/model/building.h"
#include "scene/materials/roof_accent.h"
#include "scene/mesh/mesh.h"
#include <algorithm>

/// What each surface's shader needs to know, packed into vertices. The shaders unpack it.
namespace scene {

/// How a wall, or a run of walls along a curve, is divided. Its uv is in bays from its left end
/// seen from outside, and in storeys above its lowest floor.
struct Facade {
    static constexpr int mostBays = 255; ///< and storeys
    static constexpr int doorPeriod = 16;

    osm::FacadeFamily family = osm::FacadeFamily::Cottage;
    int variant = 0;
    osm::WallMaterial material = osm::WallMaterial::Plaster;
    double bayM = 3;
    double storeyM = 3;
    int bays = 1;
    int storeys = 1; ///< up to the eaves; a gable goes on above them
    bool hasWindows = true;
    bool hasShops = false;
    bool hasBalconies = false;
    bool hasGableWindow = false;
    int doors = 0; ///< a bit for each bay, which repeat along a very long wall

    const osm::FacadeVariant &style() const { return variantOf(family, variant); }
    /// These say what wall.vert and wall.frag draw.
    double sillM() const { return style().sill * storeyM; }
    double headM() const
    {
        return std::min(style().head * storeyM, sillM() + style().tallestWindowM());
    }
    bool hasDoorIn(int bay) const { return (doors >> bay % doorPeriod & 1) != 0; }
    bool hasBalconiesIn(int bay) const;
};

Paint wallPaint(Color color, const Facade &facade);
osm::WallMaterial wallMaterialOf(const Paint &paint);
/// Its uv in meters.
Vec2 metersOnWall(const Vertex &vertex);
/// The facade variants for the shaders: a row of so many texels of four floats for each.
constexpr int facadeTexels = 4;
std::vector<float> facadeTable();

/// A roof's uv is in meters: along the eaves, and up the slope.
/// Its second detail is its color at the full accent, which the shader blends toward.
Paint roofPaint(Color color, const AccentedSurface &surface, osm::RoofMaterial material);
/// As the shader does it.
Color roofColorOf(const Paint &paint, double accent);

/// Ground patterns follow the position, so they need no uv; but Sleepers takes meters across and
/// along its track, and Rows the meters across a field.
enum class GroundPattern { Plain, Grass, Asphalt, Setts, Slabs, Gravel, Sleepers, Rows };

/// Ground may overlap in one plane: the higher layer, from 0 to `topGroundLayer`, shows. The
/// second detail is 1 in a tunnel.
constexpr int topGroundLayer = 15;
Paint groundPaint(Color color, GroundPattern pattern, int layer);

/// Lit shines by itself, as the inside of a tunnel does.
enum class StructurePattern { Plain, Masonry, Leaves, Canopy, Pickets, Lit, Rubble };

Paint structurePaint(Color color, StructurePattern pattern = StructurePattern::Plain);

} // namespace scene
