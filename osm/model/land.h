#pragma once

#include "osm/geometry/polygon.h"
#include "osm/model/osm_id.h"
#include "osm/model/tree.h"

namespace osm {

/// What the ground is covered with.
enum class Cover {
    Ground,
    Built,
    Farmland,
    Grass,
    Wetland,
    Scrub,
    Wood,
    Rock,
    Sand,
    Pitch,
    Timber,
    Ballast,
    Gravel,
    Paving,
    Setts,
    Asphalt,
    Lane, ///< for bicycles or buses
    Marking,
};

/// Its color's name in the palette.
const char *colorName(Cover cover);

/// Where things on the ground overlap, the higher layer shows. Two that overlap in one layer have
/// the same cover.
enum class Layer {
    Bare,
    LowestArea,
    HighestArea = LowestArea + 4,
    Ballast,
    Sleepers,
    GravelWay,
    AsphaltPath,
    SettsPath,
    Sidewalk,
    SettsStreet,
    AsphaltStreet,
    Marking,
    Rail,
};

/// A dry stretch of land.
struct LandArea {
    Polygon outline;
    Cover cover = Cover::Ground;
    Layer layer = Layer::Bare;
    double treesPerHectare = 0;
    TreeHint trees;
    Vec2 rows; ///< the unit vector along the rows of a field; zero if it has none
};

/// A convex, counterclockwise piece of a street, a path, a track bed or a marking.
struct Facet {
    std::vector<Vec3> corners;
    Cover cover = Cover::Asphalt;
    Layer layer = Layer::AsphaltStreet;
    bool isRaised = false; ///< it lies at its corners' heights; otherwise on the terrain
    double thicknessM = 0; ///< of the bridge that it tops, if any
    bool isInTunnel = false;
    bool isUnderRoof = false; ///< it is the floor of a tunnel, whose roof has its shape
};

struct Water {
    OsmId id;
    Polygon outline;   ///< no two overlap
    double levelM = 0; ///< the surface's mean height above the datum
    /// The centerlines of water that runs downhill, at the surface; none if it is level.
    std::vector<std::vector<Vec3>> courses;

    double levelAt(Vec2 point) const;
};

/// A stretch of the water's edge, at the surface, with the water to its left.
struct Shore {
    enum class Kind {
        Bank,
        Fall, ///< lower water lies to the right
    };

    Vec3 from;
    Vec3 to;
    Kind kind = Kind::Bank;
    double stepM = 0; ///< up to the land, or down to the lower water
};

struct Barrier {
    enum class Kind { Hedge, Wall, Fence, Pickets };

    Kind kind = Kind::Fence;
    Polyline line;
    double heightM = 0;
    double widthM = 0;
};

} // namespace osm
