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

void PropBatch::setProps(std::shared_ptr<const PackedProps> props, std::size_t simplicity)
{
    m_props = std::move(props);
    m_simplicity = simplicity;
    m_mesh.setMesh(m_props->meshes[simplicity]);
    m_chosen.clear();
    markDirty();
}

void PropBatch::cull(const Culling &culling)
{
    std::vector<const PackedProps::Group *> chosen;
    for (const PackedProps::Group &group : m_props->groups) {
        if (simplicityAt(culling.frustum.distanceTo(group.bounds), *m_props, culling.look)
                == m_simplicity
            && culling.keeps(group.bounds))
            chosen.push_back(&group);
    }
    if (chosen != m_chosen) {
        m_chosen = std::move(chosen);
        markDirty();
    }
    if (std::exchange(m_isShown, !m_chosen.empty()) != m_isShown)
        emit shownChanged();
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
