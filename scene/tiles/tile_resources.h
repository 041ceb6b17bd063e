#pragma once

#include "osm/tiles/tile_reply.h"
#include "scene/tiles/tile_mesh.h"

#include <QQuick3DGeometry>
#include <QQuick3DTextureData>

namespace scene {

void fillTileGeometry(QQuick3DGeometry &geometry, const TileMesh &mesh);
std::unique_ptr<QQuick3DTextureData> makeTileTexture(const osm::TileImage &image);

} // namespace scene
