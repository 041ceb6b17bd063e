#pragma once

#include "osm/model/actor.h"
#include "osm/model/cell.h"
#include "osm/model/massing.h"
#include "scene/mesh/mesh.h"
#include "scene/meshers/fittings.h"

#include <span>

namespace scene {

/// Something that repeats, and is drawn as copies of one mesh.
struct Mold {
    /// Each has a shader of its own.
    enum class Family { Tree, Block, Figure };

    QString name;
    Family family = Family::Figure;
    std::vector<Mesh> meshes; ///< for ever greater distances
    Mesh decal;               ///< may be empty
    Bounds bounds;
    bool isMirrored = true; ///< by water; small things are not worth it
    /// Its second mesh is a part of its first, and can cast the shadow for it.
    bool hasProxy = false;

    /// Whether a copy's tint changes this paint.
    bool tints(const Paint &paint) const;
};

/// Trees, blocks, a signal's lamp, headlights, fittings, the actors and the catalog's props.
const std::vector<Mold> &molds();

/// One copy of a mold.
struct Placement {
    std::size_t mold = 0;
    Vec3 position;
    Vec3 scale{1, 1, 1}; ///< to its right, ahead and up
    double turnDeg = 0;  ///< counterclockwise from above
    /// A block has three packed colors here: walls, roof, and roof at full accent.
    Color tint{1, 1, 1};
    /// It shrinks away at the thinning distance divided by this, so never at 0.
    float rank = 0;
    Vec2 slope;             ///< how much it rises to its right, and ahead
    float traveledM = -1;   ///< negative if it is parked, with its lights off
    float gait = 0;         ///< the angle of its front wheels, or the share of a full stride
    float aboveGroundM = 0; ///< of a fitting's foot

    /// Unit vectors to its right, ahead and up.
    std::array<Vec3, 3> axes() const;
    /// Whether it is seen only from the street.
    bool isOfStreet() const;
};

/// The thinning distance at the quality for which ranges are stated.
constexpr double lowestThinningM = 360;
/// Props that are seen from no farther than this belong to the street's detail.
constexpr double streetRangeM = 135;

Placement placementOf(Fitting fitting, const Vec3 &foot, Vec2 facing, const Vec3 &scale, Color tint,
                      double aboveGroundM);
std::vector<Placement> placementsOf(std::span<const osm::Tree> trees);
std::vector<Placement> placementsOf(std::span<const osm::Prop> props);
std::vector<Placement> placementsOf(const osm::Massing &massing);
std::vector<Placement> placementsOf(const osm::Bustle &bustle);

} // namespace scene
