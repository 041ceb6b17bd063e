#pragma once

#include "osm/model/atlas.h"
#include "scene/mesh/cell_mesh.h"
#include "scene/meshers/molds.h"
#include "scene/stream/detail.h"

#include "scene/materials/guesses.h"
#include <QByteArray>
#include <QSize>

namespace scene {

/// A mesh as the bytes that the renderer takes, and shares rather than copies.
struct PackedMesh {
    explicit PackedMesh(const Mesh &mesh = {});

    QByteArray vertices;
    QByteArray indices;
    Vec2 origin;
    Bounds bounds;
};

struct PackedPiece {
    Surface surface = Surface::Wall;
    PackedMesh mesh;
};

/// A row of Quick 3D's instance table.
struct Instance {
    std::array<std::array<float, 4>, 3> transform;
    std::array<float, 4> color;
    Color tint;
    float rank;

    Vec3 foot() const
    {
        return fromRenderAxes({transform[0][3], transform[1][3], transform[2][3]});
    }
};

/// Of one mold, culled together, the lowest rank first.
struct Copies {
    std::size_t mold = 0;
    Bounds bounds;
    Vec3 reach;           ///< of the largest, from its foot
    float lowestRank = 0; ///< these two spare the culling a look at the instances
    float highestRank = 0;
    std::vector<Instance> instances;
};

struct PackedLettering {
    PackedMesh mesh;
    QByteArray cover;
    QSize sizePx;
};

/// All that is drawn of one cell at one detail.
struct PackedCell {
    CellKey key;
    std::shared_ptr<const osm::Cell> cell; ///< only for the roofscape
    std::vector<PackedPiece> pieces;
    double lowestM = Bounds::infinity; ///< of those
    std::vector<Copies> copies;
    Bounds copiesBounds;
    std::vector<PackedLettering> letterings;
    std::vector<Bounds> waters;      ///< each at the level of its surface
    std::vector<osm::CellId> owners; ///< of the buildings that reach far into it
    QStringList faults;              ///< why something of it is missing

    std::size_t byteCount() const;
};

/// What cells are made from.
struct CellSource {
    std::shared_ptr<const osm::Atlas> atlas;
    std::optional<osm::Crop> cutOut;
    /// A graphics card is held up by draw calls, and a software renderer by triangles. So a rich
    /// cell has relief and fittings, and comes in larger pieces.
    bool isRich = false;
    std::shared_ptr<const osm::Thoroughfare> route; ///< no car is parked on it; may be null
    Guesses guesses = Guesses::Off;

    friend bool operator==(const CellSource &, const CellSource &) = default;
};

/// In squares of `groupM`.
void addCopies(std::vector<Placement> placements, int groupM, PackedCell &packed);

/// Actors are drawn as a cell of their own, for one frame.
PackedCell packBustle(const osm::Bustle &bustle);

/// It never throws: what fails is left out, and named among the faults.
PackedCell packCell(const CellSource &source, CellKey key);

} // namespace scene
