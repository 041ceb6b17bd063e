#include "scene/quick/prop_batch.h"

namespace scene {

static_assert(sizeof(Instance) == sizeof(QQuick3DInstancing::InstanceTableEntry));

PropBatch::PropBatch(QObject *parent)
{
    setParent(parent);
}

void PropBatch::setUp(const Mesh &mesh, Detail detail)
{
    m_mesh.setMesh(PackedMesh(mesh));
    m_material = int(detail) - int(Detail::Roofscape);
}

void PropBatch::show(Choice choice)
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

QByteArray PropBatch::getInstanceBuffer(int *instanceCount)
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
