#pragma once

#include "osm/geometry/polygon.h"
#include "osm/model/osm_id.h"

#include <QRgb>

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

struct Roof {
    RoofShape shape = RoofShape::Flat;
    double heightM = 0;
    RoofMaterial material = RoofMaterial::Membrane;
    QRgb color = 0;
    bool isColorTagged = false;
};

/// One solid that is drawn: a building's outline or one of its parts. Everything of it lies within
/// `footprint` (eaves aside), between bottomM() and topM().
struct Volume {
    enum class Form { Walled, Canopy, Sphere };

    OsmId id;
    Form form = Form::Walled;
    Polygon footprint;
    double floorM = 0;     ///< the building's level ground floor, above the datum
    double footM = 0;      ///< the lowest ground along its walls, above the datum
    double minHeightM = 0; ///< the underside, above the floor
    double heightM = 0;    ///< above the floor, roof included
    Roof roof;
    BuildingUse use = BuildingUse::House;
    WallMaterial wallMaterial = WallMaterial::Plaster;
    QRgb wallColor = 0;

    double bottomM() const { return minHeightM > 0 ? floorM + minHeightM : footM; }
    double topM() const { return floorM + heightM; }
};

/// An opening through a building, for a road to pass.
struct Passage {
    Polygon footprint;
    double ceilingM = 0; ///< above the datum
};

struct Building {
    OsmId id;
    QString name;
    Polygons outline;
    std::vector<Volume> volumes; ///< never empty
    std::vector<Passage> passages;
};

} // namespace osm
