#include "scene/stream/packed_cell.h"

#include "osm/base/mishaps.h"
#include "scene/meshers/lettering.h"
#include "scene/meshers/mesh_canopy.h"
#include "scene/meshers/mesh_cell.h"
#include "scene/meshers/mesh_relief.h"
#include "scene/meshers/roof_fittings.h"
#include "scene/meshers/wall_fittings.h"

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
    const auto [right, ahead, up] = placement.axes();
    const std::array columns{
        toRenderAxes(right * placement.scale.x), toRenderAxes(up * placement.scale.z),
        toRenderAxes(ahead * -placement.scale.y), toRenderAxes(placement.position)};
    Instance instance{{}, {1, 1, 1, 1}, placement.tint, placement.rank};
    for (std::size_t row = 0; row < 3; ++row) {
        for (std::size_t column = 0; column < 4; ++column)
            instance.transform[row][column] = columns[column][row];
    }
    if (molds()[placement.mold].family == Mold::Family::Figure)
        instance.tint = {placement.tint.packed(), placement.traveledM - placement.aboveGroundM,
                         placement.gait};
    return instance;
}

std::vector<osm::Prop> propsAt(Detail detail, const osm::Cell &cell)
{
    std::vector<osm::Prop> props;
    std::ranges::copy_if(cell.props, std::back_inserter(props), [&](const osm::Prop &prop) {
        return (prop.kind->rangeM <= streetRangeM) == (detail == Detail::Street);
    });
    return props;
}

std::vector<Placement> fittingsAt(Detail detail, const osm::Cell &cell)
{
    std::vector<Placement> all;
    std::vector<Placement> ofVolume;
    for (const osm::Building &building : cell.buildings) {
        for (const osm::Volume &volume : building.volumes) {
            if (volume.form != osm::Volume::Form::Walled)
                continue;
            ofVolume.clear();
            addWallFittings(volume, ofVolume);
            if (detail == Detail::Roofscape)
                addRoofFittings(volume, ofVolume);
            std::ranges::copy_if(ofVolume, std::back_inserter(all),
                                 [&](const Placement &placement) {
                                     return placement.isOfStreet() == (detail == Detail::Street);
                                 });
        }
    }
    return all;
}

void addRelief(const osm::Cell &cell, CellMesh &mesh)
{
    for (const osm::Building &building : cell.buildings) {
        for (const osm::Volume &volume : building.volumes)
            meshRelief(volume, mesh.chunks[mesh.chunkIndexAt(building.middle())][Surface::Detail]);
    }
}

void packStreetProps(const osm::Cell &cell, const CellSource &source, PackedCell &packed)
{
    constexpr int sheetM = 125;
    std::vector<osm::Prop> props = propsAt(Detail::Street, cell);
    if (source.route)
        clearWay(*source.route, cell.square, props);
    addCopies(placementsOf(props), 25, packed);

    std::map<osm::CellId, std::vector<const osm::Prop *>> signs;
    for (const osm::Prop &prop : props) {
        if (prop.kind->panel && !prop.text.isEmpty())
            signs[osm::CellId::at(prop.foot.xy(), sheetM)].push_back(&prop);
    }
    for (const auto &[square, near] : signs) {
        const auto [sheet, mesh] = letter(near, cell.square.center());
        packed.letterings.push_back(
            {PackedMesh(mesh),
             {reinterpret_cast<const char *>(sheet.constBits()), sheet.sizeInBytes()},
             sheet.size()});
    }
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

void packSolids(const osm::Cell &cell, const CellSource &source, PackedCell &packed)
{
    const bool isStreet = packed.key.detail == Detail::Street;
    CellMesh mesh = meshCell(cell, isStreet ? Parts::Fine : Parts::Coarse);
    if (source.isRich && isStreet)
        addRelief(cell, mesh);
    addPieces(mesh, source.isRich, packed);
    if (source.isRich)
        addCopies(fittingsAt(packed.key.detail, cell), isStreet ? 25 : 100, packed);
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
    if (source.guesses == Guesses::Off) {
        packSolids(*cell, source, packed);
    } else {
        osm::Cell painted = *cell;
        showGuesses(source.guesses, painted);
        packSolids(painted, source, packed);
    }
    if (packed.key.detail == Detail::Street)
        return packStreetProps(*cell, source, packed);
    std::vector<Placement> placements = placementsOf(cell->trees);
    std::ranges::copy(placementsOf(propsAt(Detail::Roofscape, *cell)),
                      std::back_inserter(placements));
    addCopies(std::move(placements), 50, packed);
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
    if (source.guesses != Guesses::Off)
        showGuesses(source.guesses, massing);
    addCopies(placementsOf(massing), packed.key.id.sizeM / 5, packed);
    if (const Mesh canopy = meshCanopy(massing); !canopy.indices.empty())
        packed.pieces.push_back({Surface::Structure, PackedMesh(canopy)});
}

} // namespace

void addCopies(std::vector<Placement> placements, int groupM, PackedCell &packed)
{
    std::ranges::stable_sort(placements, {}, &Placement::rank);
    std::map<std::pair<std::size_t, osm::CellId>, Copies> groups;
    for (const Placement &placement : placements) {
        const Vec3 &at = placement.position;
        const auto &[low, high] = molds()[placement.mold].bounds;
        const double reachM = 1.5
                              * std::max({high.x * placement.scale.x, -low.x * placement.scale.x,
                                          high.y * placement.scale.y, -low.y * placement.scale.y});
        Copies &group = groups[{placement.mold, osm::CellId::at(at.xy(), groupM)}];
        group.mold = placement.mold;
        const double heightM = high.z * placement.scale.z;
        const double widestM = std::max(group.reach.x, reachM);
        group.reach = {widestM, widestM, std::max(group.reach.z, heightM)};
        group.bounds.add(at - Vec3{reachM, reachM, 0});
        group.bounds.add(at + Vec3{reachM, reachM, heightM});
        group.instances.push_back(instanceOf(placement));
    }
    for (auto &[key, group] : groups) {
        packed.copiesBounds.add(group.bounds.min);
        packed.copiesBounds.add(group.bounds.max);
        group.lowestRank = group.instances.front().rank;
        group.highestRank = group.instances.back().rank;
        packed.copies.push_back(std::move(group));
    }
}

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
    for (const Copies &group : copies)
        bytes += group.instances.size() * sizeof(Instance);
    for (const PackedLettering &lettering : letterings)
        bytes += std::size_t(lettering.cover.size() + lettering.mesh.vertices.size());
    return bytes;
}

PackedCell packBustle(const osm::Bustle &bustle)
{
    PackedCell packed{{Detail::Street}};
    addCopies(placementsOf(bustle), 10, packed);
    return packed;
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

    for (const PackedPiece &piece : packed.pieces)
        packed.lowestM = std::min(packed.lowestM, piece.mesh.bounds.min.z);
    packed.faults += mishaps;
    return packed;
}

} // namespace scene
