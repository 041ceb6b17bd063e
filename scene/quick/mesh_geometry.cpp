#include "scene/quick/mesh_geometry.h"

namespace scene {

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
    const Vec3 origin = atHeight(mesh.origin, 0);
    const Vec3 min = mesh.bounds.min - origin;
    const Vec3 max = mesh.bounds.max - origin;
    if (!mesh.vertices.isEmpty())
        setBounds(toRenderVector({min.x, max.y, min.z}), toRenderVector({max.x, min.y, max.z}));
    update();
    if (std::exchange(m_origin, toRenderVector(origin)) != m_origin)
        emit originChanged();
}

} // namespace scene
