#pragma once

#include "osm/geometry/polygon.h"
#include "osm/model/facade.h"
#include "osm/model/osm_id.h"

#include "osm/model/address.h"
#include "osm/model/attribute.h"
#include <QRgb>
#include <array>
#include <optional>

namespace osm {

enum class RoofShape {
    Flat,
    Gabled,
    Hipped,
    HalfHipped,
    Pyramidal,
    Skillion,
    Saltbox,
    Gambrel,
    Mansard,
    Round,
    Dome,
    Onion,
    Cone,
};

enum class BuildingUse { House, Flats, Office, Church, Industry, Shed, Civic, Monument };
enum class WallMaterial { Plaster, Brick, Stone, Wood, Concrete, Metal, Glass };
enum class RoofMaterial { Membrane, Tiles, Slate, Metal, Glass, Plants };

/// Where a volume's height comes from. The first two are tags.
enum class HeightSource { Height, Levels, Type, Neighbors, Parts, Deck, Default };

/// Triangles, counterclockwise seen from outside. Heights are above the volume's eaves.
struct RoofSurface {
    struct Corner {
        Vec3 position;
        Vec3 normal;
        Vec2 onSlopeM; ///< along the eaves, and up the slope
    };

    std::vector<Corner> corners;
    std::vector<std::uint32_t> indices;

    /// Of what faces up there, if anything does.
    std::optional<double> heightAt(Vec2 point) const;
};

/// A straight piece of a roof's rim that juts out over a wall. Heights are above the eaves.
struct Overhang {
    Vec3 from;
    Vec3 to;
    Vec2 wallFrom;
    Vec2 wallTo;
};

/// It ends level with the roof's top.
struct Chimney {
    std::array<Vec2, 4> corners; ///< counterclockwise
    double footM = 0;            ///< above the eaves
};

struct Roof {
    RoofShape shape = RoofShape::Flat;
    double heightM = 0;
    RoofMaterial material = RoofMaterial::Membrane;
    QRgb color = 0;
    bool isColorTagged = false;
    bool isShapeTagged = false;
    bool isHeightTagged = false;
    RoofSurface surface; ///< a flat roof lies below the eaves, behind its parapet
    RoofSurface parapet;
    std::vector<Overhang> overhangs;
    std::vector<Chimney> chimneys;
};

/// One edge of a footprint, with the outside to its right.
struct Wall {
    struct Opening {
        double fromM = 0; ///< along the wall
        double toM = 0;
        double ceilingM = 0; ///< above the datum
    };

    Vec2 from;
    Vec2 to;
    /// Where it meets the roof: meters along it, and above the eaves. Empty if it ends at them.
    Polyline top;
    std::vector<Opening> openings; ///< in order, and apart
    double groundM = 0;            ///< at its middle, above the datum
    double streetM =
        Box::infinity;     ///< to the road that it faces; paths and driveways count as farther
    bool isShared = false; ///< another volume stands against most of it
    bool isHidden = false; ///< other volumes cover all of it
    bool hasWindows = true;
    bool hasShops = false;
    std::vector<double> doorsM; ///< along it

    bool hasDoor() const { return !doorsM.empty(); }
    double lengthM() const { return distance(from, to); }
    Vec2 middle() const { return (from + to) / 2; }
    Vec2 outward() const { return leftOf(normalized(from - to)); }
};

/// An upright solid of one material. Heights are above its volume's floor.
struct Prism {
    Polygon footprint;
    double bottomM = 0; ///< at 0, it goes down to the ground
    double topM = 0;    ///< over its first corner
    QRgb color = 0;
    bool isMasonry = false;
    Vec2 gradient; ///< of its top

    double topAt(Vec2 point) const { return topM + dot(gradient, point - footprint.outer.front()); }
};

/// One solid that is drawn: a building's outline or one of its parts. Everything of it lies within
/// `footprint` (eaves and posts aside), between bottomM() and topM().
struct Volume {
    /// A canopy is a slab on posts, and a sphere is all roof. The rest have no roof, and are
    /// drawn as their prisms.
    enum class Form { Walled, Canopy, Sphere, Ruin, Site, Stands, Boat };
    static constexpr double canopyThicknessM = 0.3;

    OsmId id;
    Form form = Form::Walled;
    Polygon footprint;
    double floorM = 0;     ///< the building's level ground floor, above the datum
    double footM = 0;      ///< the lowest ground along its walls, above the datum
    double minHeightM = 0; ///< the underside, above the floor
    double heightM = 0;    ///< above the floor, roof included
    HeightSource heightSource = HeightSource::Default;
    int storeys = 1; ///< between the floor and the eaves
    Roof roof;
    BuildingUse use = BuildingUse::House;
    WallMaterial wallMaterial = WallMaterial::Plaster;
    QRgb wallColor = 0;
    FacadeFamily family = FacadeFamily::Cottage;
    int variant = 0;
    Bases bases;
    std::vector<Wall> walls; ///< one for each edge of the footprint, as forEachEdge() visits them
    std::vector<Vec3> posts; ///< where they meet what they carry, above the eaves
    std::vector<Prism> prisms;

    bool isOfPrisms() const { return form >= Form::Ruin; }
    const FacadeVariant &style() const { return variantOf(family, variant); }
    double wallHeightM() const { return heightM - roof.heightM; }
    double bottomM() const { return minHeightM > 0 ? floorM + minHeightM : footM; }
    double eavesM() const { return floorM + wallHeightM(); }
    double topM() const { return floorM + heightM; }
    double storeyM() const { return wallHeightM() / storeys; }
    /// Downhill, more storeys show below the floor, in place of a tall blank plinth.
    int storeysBelow(const Wall &wall) const
    {
        const double dropM = floorM - wall.groundM;
        return minHeightM == 0 && storeyM() > 2 && dropM > 0 ? int(dropM / storeyM() + 0.3) : 0;
    }
};

/// An opening through a building, for a road to pass.
struct Passage {
    Polygon footprint;
    double ceilingM = 0;         ///< above the datum
    std::vector<Polyline> sides; ///< the walls that line it, with the opening to their left
};

struct Building {
    static constexpr double onWallM = 0.6;

    OsmId id;
    QString name;
    Polygons outline;
    std::vector<Volume> volumes; ///< never empty
    std::vector<Passage> passages;
    std::vector<Address> addresses; ///< its own first, then those of the points that it holds
    bool isCorrected = false;

    /// It decides which cell and which crop the building belongs to.
    Vec2 middle() const { return boundsOf(outline).center(); }
    /// 0 within its outline.
    double distanceTo(Vec2 point) const;
    /// Whether a point is within it or on a wall, and more so than in a rival, which may be null.
    bool holdsBefore(const Building *rival, Vec2 point) const;
    double topM() const;
    /// All of them, with semicolons between; may be empty.
    QString addressText() const;
};

} // namespace osm
