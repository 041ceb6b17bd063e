#include "scene/quick/mesh_geometry.h"

namespace scene {
namespace {

template <typename Item>
QByteArray bytesOf(const std::vector<Item> &items)
{
    return {reinterpret_cast<const char *>(items.data()), qsizetype(items.size() * sizeof(Item))};
}

} // namespace

PackedMesh::PackedMesh(const Mesh &mesh)
    : vertices(bytesOf(mesh.vertices)), indices(bytesOf(mesh.indices)), bounds(mesh.bounds())
{
}

MeshGeometry::MeshGeometry(QObject *parent)
{
    setParent(parent);
    constexpr int paint = offsetof(Vertex, paint);
    setStride(sizeof(Vertex));
    addAttribute(Attribute::PositionSemantic, offsetof(Vertex, position), Attribute::F32Type);
    addAttribute(Attribute::NormalSemantic, offsetof(Vertex, normal), Attribute::F32Type);
    addAttribute(Attribute::ColorSemantic, paint, Attribute::F32Type); // with the code as alpha
    addAttribute(Attribute::TexCoord1Semantic, paint + offsetof(Paint, detail), Attribute::F32Type);
    addAttribute(Attribute::TexCoord0Semantic, offsetof(Vertex, uv), Attribute::F32Type);
    addAttribute(Attribute::IndexSemantic, 0, Attribute::U32Type);
}

void MeshGeometry::setMesh(const PackedMesh &mesh)
{
    setVertexData(mesh.vertices);
    setIndexData(mesh.indices);
    const auto &[min, max] = mesh.bounds;
    if (!mesh.vertices.isEmpty())
        setBounds(toRenderVector({min.x, max.y, min.z}), toRenderVector({max.x, min.y, max.z}));
    update();
}

} // namespace scene
