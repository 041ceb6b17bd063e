#include "scene/tiles/tile_resources.h"

#include <QVector3D>

namespace scene {
namespace {

template <typename Element>
QByteArray tileBytesOf(const std::vector<Element> &elements)
{
    return {reinterpret_cast<const char *>(elements.data()),
            qsizetype(elements.size() * sizeof(Element))};
}

} // namespace

void fillTileGeometry(QQuick3DGeometry &geometry, const TileMesh &mesh)
{
    using Attribute = QQuick3DGeometry::Attribute;
    geometry.clear();
    geometry.setStride(sizeof(TileVertex));
    geometry.addAttribute(Attribute::PositionSemantic, offsetof(TileVertex, position),
                          Attribute::F32Type);
    geometry.addAttribute(Attribute::NormalSemantic, offsetof(TileVertex, normal),
                          Attribute::F32Type);
    geometry.addAttribute(Attribute::TexCoord0Semantic, offsetof(TileVertex, uv),
                          Attribute::F32Type);
    geometry.addAttribute(Attribute::IndexSemantic, 0, Attribute::U16Type);
    geometry.setVertexData(tileBytesOf(mesh.vertices));
    geometry.setIndexData(tileBytesOf(mesh.indices));
    const auto &[low, high] = mesh.bounds;
    geometry.setBounds(QVector3D(low.x, low.z, -high.y), QVector3D(high.x, high.z, -low.y));
    geometry.update();
}

std::unique_ptr<QQuick3DTextureData> makeTileTexture(const osm::TileImage &image)
{
    auto texture = std::make_unique<QQuick3DTextureData>();
    texture->setFormat(QQuick3DTextureData::RGBA8);
    texture->setSize(image.size);
    texture->setTextureData(image.pixels);
    return texture;
}

} // namespace scene
