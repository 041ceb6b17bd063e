#include "scene/quick/batch.h"
#include "scene/meshers/tree_mesh.h"

#include <numeric>

namespace scene {

static_assert(sizeof(Instance) == sizeof(QQuick3DInstancing::InstanceTableEntry));

Batch::Batch(QObject *parent)
{
    setParent(parent);
}

void Batch::setUp(const Mold &mold, std::size_t simplicity, Detail detail)
{
    const bool isFigure = mold.family == Mold::Family::Figure;
    m_source = &mold.meshes[simplicity];
    constexpr int leafyMaterial = 4;
    const bool isLeafy =
        mold.family == Mold::Family::Tree && TreeDetail(simplicity) <= TreeDetail::Tufts;
    m_material = isFigure ? 0 : isLeafy ? leafyMaterial : int(detail);
    m_depth = isFigure || isLeafy ? -4.0 + double(simplicity) : 2.0 + double(detail) / 2;
    m_isMirrored = mold.isMirrored;
    if (!mold.decal.indices.empty()) {
        auto *decal = new MeshGeometry(this);
        decal->setMesh(PackedMesh(mold.decal));
        m_decal = decal;
    }
}

void Batch::show(Choice &choice, const Vec3 &eye)
{
    // A near crown hides much of those behind it.
    constexpr std::size_t worthSorting = 500;
    if (m_source->triangleCount() >= worthSorting)
        std::ranges::stable_sort(choice.runs, {}, [&](std::span<const Instance> run) {
            return distance(run.front().foot(), eye);
        });

    const auto identity = [](std::span<const Instance> run) {
        return std::pair(run.data(), run.size());
    };
    if (!std::ranges::equal(choice.runs, m_runs, {}, identity, identity)) {
        m_runs = choice.runs;
        // Most meshes are never seen at a low quality, and the largest among them.
        if (m_mesh.vertexData().isEmpty())
            m_mesh.setMesh(PackedMesh(*m_source));
        markDirty();
    }
    const std::tuple now{!m_runs.empty(), choice.castsShadows, choice.isInner};
    if (auto state = std::tie(m_isShown, m_castsShadows, m_isInner); state != now) {
        state = now;
        emit culled();
    }
}

std::size_t Batch::triangleCount() const
{
    return m_source->triangleCount()
           * std::transform_reduce(m_runs.begin(), m_runs.end(), std::size_t(0), std::plus(),
                                   std::ranges::size);
}

QByteArray Batch::getInstanceBuffer(int *instanceCount)
{
    QByteArray instances;
    for (const auto run : m_runs)
        instances.append(reinterpret_cast<const char *>(run.data()), qsizetype(run.size_bytes()));
    if (instanceCount)
        *instanceCount = int(instances.size() / sizeof(Instance));
    return instances;
}

} // namespace scene
