#include "scene/stream/packed_cell.h"

#include "osm/base/mishaps.h"
#include "scene/meshers/mesh_canopy.h"
#include "scene/meshers/mesh_cell.h"

#include <map>

namespace scene {

namespace {

template <typename Item>
QByteArray bytesOf(const std::vector<Item> &items)
{
    return {reinterpret_cast<const char *>(items.data()), qsizetype(items.size() * sizeof(Item))};
}

Instance instanceOf(const Placement &placement)
{
    const auto cosine = float(std::cos(osm::radians(placement.turnDeg)));
    const auto sine = float(std::sin(osm::radians(placement.turnDeg)));
    const auto [x, y, z] = toRenderAxes(placement.position);
    const auto [wide, high, deep] =
        toRenderAxes({placement.scale.x, -placement.scale.y, placement.scale.z});
    return {{{{cosine * wide, 0, sine * deep, x},
              {0, high, 0, y},
              {-sine * wide, 0, cosine * deep, z}}},
            {1, 1, 1, 1},
            placement.tint,
            placement.rank};
}

std::vector<PropGroup> grouped(std::vector<Placement> placements, int groupM)
{
    std::vector<Vec3> sizes;
    for (const PropKind &kind : propKinds())
        sizes.push_back(kind.meshes.back().bounds().max);
    std::ranges::stable_sort(placements, {}, &Placement::rank);
    std::map<std::pair<Prop, osm::CellId>, PropGroup> groups;
    for (const Placement &placement : placements) {
        const Vec3 &at = placement.position;
        const Vec3 &size = sizes[std::size_t(placement.prop)];
        const double reachM =
            1.5 * std::max(size.x, size.y) * std::max(placement.scale.x, placement.scale.y);
        PropGroup &group = groups[{placement.prop, osm::CellId::at(at.xy(), groupM)}];
        group.prop = placement.prop;
        group.bounds.add(at - Vec3{reachM, reachM, 0});
        group.bounds.add(at + Vec3{reachM, reachM, size.z * placement.scale.z});
        group.instances.push_back(instanceOf(placement));
    }
    std::vector<PropGroup> all;
    all.reserve(groups.size());
    for (auto &[key, group] : groups)
        all.push_back(std::move(group));
    return all;
}

void addPieces(const CellMesh &mesh, bool largePieces, PackedCell &packed)
{
    for (std::size_t index = 0; index < surfaceCount; ++index) {
        const auto surface = Surface(index);
        const bool hasManyTriangles =
            surface == Surface::Wall || surface == Surface::Ground || surface == Surface::Roof;
        const bool staysApart = surface == Surface::Detail || (hasManyTriangles && !largePieces);
        Mesh whole{.origin = mesh.chunks.front()[surface].origin};
        for (const Chunk &chunk : mesh.chunks) {
            if (!staysApart)
                whole.append(chunk[surface]);
            else if (!chunk[surface].indices.empty())
                packed.pieces.push_back({surface, PackedMesh(chunk[surface])});
        }
        if (!whole.indices.empty())
            packed.pieces.push_back({surface, PackedMesh(whole)});
    }
}

void packModeled(const CellSource &source, PackedCell &packed)
{
    std::shared_ptr<const osm::Cell> cell = source.atlas->cell(packed.key.id);
    if (source.cutOut) {
        // The whole cell stays alive too, for the camera's sake.
        const auto both = std::make_shared<std::pair<osm::Cell, decltype(cell)>>(
            cutOut(*cell, *source.cutOut), cell);
        cell = {both, &both->first};
    }
    const bool isStreet = packed.key.detail == Detail::Street;
    addPieces(meshCell(*cell, isStreet ? Parts::Fine : Parts::Coarse), source.largePieces, packed);
    if (isStreet)
        return;
    packed.props = grouped(placementsOf(*cell), 50);
    for (const osm::Water &water : cell->waters) {
        const osm::Box box = boundsOf(water.outline.outer);
        packed.waters.push_back({atHeight(box.min, water.levelM), atHeight(box.max, water.levelM)});
    }
    for (const osm::Building &neighbor : cell->neighbors) {
        const osm::Box usual = osm::CellId::at(neighbor.middle()).square().grown(overhangM);
        if (const osm::Box bounds = boundsOf(neighbor.outline);
            !usual.contains(bounds.min) || !usual.contains(bounds.max))
            packed.owners.push_back(osm::CellId::at(neighbor.middle()));
    }
    packed.faults = cell->mishaps;
    if (!cell->failure.isEmpty())
        packed.faults.prepend(cell->failure);
    packed.cell = std::move(cell);
}

void packMassing(const CellSource &source, PackedCell &packed)
{
    osm::Massing massing = source.atlas->massing(packed.key.id);
    if (source.cutOut)
        std::erase_if(massing.blocks, [&](const osm::Block &block) {
            return !source.cutOut->contains(block.box.center);
        });
    packed.props = grouped(placementsOf(massing), packed.key.id.sizeM / 5);
    if (const Mesh canopy = meshCanopy(massing); !canopy.indices.empty())
        packed.pieces.push_back({Surface::Structure, PackedMesh(canopy)});
}

} // namespace

PackedMesh::PackedMesh(const Mesh &mesh)
    : vertices(bytesOf(mesh.vertices)),
      indices(bytesOf(mesh.indices)),
      origin(mesh.origin),
      bounds(mesh.bounds())
{
}

std::size_t PackedCell::byteCount() const
{
    std::size_t bytes = 0;
    for (const PackedPiece &piece : pieces)
        bytes += std::size_t(piece.mesh.vertices.size() + piece.mesh.indices.size());
    for (const PropGroup &group : props)
        bytes += group.instances.size() * sizeof(Instance);
    return bytes;
}

PackedCell packCell(const CellSource &source, CellKey key)
{
    PackedCell packed{key};
    const QStringList mishaps = osm::mishapsDuring([&] {
        try {
            (key.detail <= Detail::Roofscape ? packModeled : packMassing)(source, packed);
        } catch (...) {
            osm::noteMishap(osm::describeCurrentFailure());
        }
    });
    packed.faults += mishaps;
    return packed;
}

} // namespace scene
