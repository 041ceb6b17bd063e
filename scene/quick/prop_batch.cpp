#include "scene/quick/prop_batch.h"

#include <map>

namespace scene {
namespace {

constexpr double propGroupM = 50;

/// Which of a prop's meshes suits a distance; one past the last if none is drawn.
std::size_t simplicityAt(double distanceM, const PackedProps &props, const Look &look)
{
    if (props.meshes.size() == 1)
        return distanceM > 2.5 * look.detailM;
    return (distanceM > look.detailM) + (distanceM > 4 * look.detailM);
}

} // namespace

PackedProps::PackedProps(const Props &props) : meshes{PackedMesh(props.mesh)}
{
    for (const Mesh &mesh : props.simplerMeshes)
        meshes.emplace_back(mesh);
    const Vec3 size = meshes.front().bounds.max;
    std::map<std::pair<int, int>, Group> cells;
    for (const Placement &placement : props.placements) {
        const Vec3 &at = placement.position;
        Group &group = cells[{std::floor(at.x / propGroupM), std::floor(at.y / propGroupM)}];
        const double reachM = std::max(size.x, size.y) * placement.scale.x;
        group.bounds.add(at - Vec3{reachM, reachM, 0});
        group.bounds.add(at + Vec3{reachM, reachM, size.z * placement.scale.z});
        const auto entry = PropBatch::entryOf(placement);
        group.instances.append(reinterpret_cast<const char *>(&entry), sizeof entry);
    }
    for (auto &[cell, group] : cells)
        groups.push_back(std::move(group));
}

std::vector<PackedProps::Choice> PackedProps::cull(const Culling &culling) const
{
    std::vector<Choice> choices(meshes.size());
    for (const Group &group : groups) {
        const double distanceM = culling.frustum.distanceTo(group.bounds);
        const std::size_t simplicity = simplicityAt(distanceM, *this, culling.look);
        const bool casts =
            distanceM < Culling::cascadeReachM && culling.castsIntoView(group.bounds);
        if (simplicity < meshes.size() && (casts || culling.frustum.touches(group.bounds))) {
            choices[simplicity].groups.push_back(&group);
            choices[simplicity].castsShadows |= casts;
        }
    }
    return choices;
}

PropBatch::PropBatch(QObject *parent)
{
    setParent(parent);
}

PropBatch::InstanceTableEntry PropBatch::entryOf(const Placement &placement)
{
    const Vec3 &scale = placement.scale;
    InstanceTableEntry entry = calculateTableEntry(toRenderVector(placement.position),
                                                   toRenderVector({scale.x, -scale.y, scale.z}),
                                                   {0, float(placement.turnDeg), 0}, Qt::white);
    entry.instanceData = {placement.tint.red, placement.tint.green, placement.tint.blue, 0};
    return entry;
}

void PropBatch::setMesh(const PackedMesh &mesh)
{
    m_mesh.setMesh(mesh);
    show({});
}

void PropBatch::show(PackedProps::Choice choice)
{
    if (choice.groups != m_chosen) {
        m_chosen = std::move(choice.groups);
        markDirty();
    }
    const std::tuple now{!m_chosen.empty(), choice.castsShadows};
    if (auto state = std::tie(m_isShown, m_castsShadows); state != now) {
        state = now;
        emit culled();
    }
}

QByteArray PropBatch::getInstanceBuffer(int *instanceCount)
{
    QByteArray instances;
    for (const PackedProps::Group *group : m_chosen)
        instances += group->instances;
    if (instanceCount)
        *instanceCount = instances.size() / sizeof(InstanceTableEntry);
    return instances;
}

} // namespace scene
