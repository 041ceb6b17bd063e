#include "scene/quick/batch.h"
#include "scene/meshers/tree_mesh.h"

namespace scene {

static_assert(sizeof(Instance) == sizeof(QQuick3DInstancing::InstanceTableEntry));

Batch::Batch(QObject *parent)
{
    setParent(parent);
}

void Batch::setUp(const Mold &mold, std::size_t simplicity, Detail detail)
{
    const bool isFigure = mold.family == Mold::Family::Figure;
    m_mesh.setMesh(PackedMesh(mold.meshes[simplicity]));
    constexpr int leafyMaterial = 4;
    const bool isLeafy =
        mold.family == Mold::Family::Tree && TreeDetail(simplicity) <= TreeDetail::Tufts;
    m_material = isFigure ? 0 : isLeafy ? leafyMaterial : int(detail);
    m_isMirrored = mold.isMirrored;
    if (!mold.decal.indices.empty()) {
        auto *decal = new MeshGeometry(this);
        decal->setMesh(PackedMesh(mold.decal));
        m_decal = decal;
    }
}

void Batch::show(Choice choice)
{
    if (choice.groups != m_choice.groups)
        markDirty();
    m_choice = std::move(choice);
    const std::tuple now{!m_choice.groups.empty(), m_choice.castsShadows};
    if (auto state = std::tie(m_isShown, m_castsShadows); state != now) {
        state = now;
        emit culled();
    }
}

QByteArray Batch::getInstanceBuffer(int *instanceCount)
{
    QByteArray instances;
    for (const auto &[group, count] : m_choice.groups)
        instances.append(reinterpret_cast<const char *>(group->instances.data()),
                         qsizetype(count * sizeof(Instance)));
    if (instanceCount)
        *instanceCount = int(instances.size() / sizeof(Instance));
    return instances;
}

} // namespace scene
